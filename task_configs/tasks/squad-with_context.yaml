type: free-form
version: 1
credit: SQuAD 1.1 (Rajpurkar et al. 2016)
licence: cc-by-4.0
instruction: Copy the short stretch of the context that answers the question.
source: {hub: rajpurkar/squad, config: plain_text, train: train, test: validation}
steps:
  - {step: replace, columns: [context], text: {"\n": " ", "\t": " "}}
input: "question: {question} context: {context}"
output: "{answers.text.0}"
cleanup: unescape
bad_rows: skip
example:
  - question: "Who repaired the harbour clock?"
    context: The harbour clock was repaired by Ines Moreau.
    answers: {text: [Ines Moreau]}
