type: free-form
version: 1
credit: Quoref (Dasigi et al. 2019)
licence: cc-by-4.0
instruction: Track who or what each mention in the context refers to, and copy the name or phrase that
  answers the question.
source: {hub: allenai/quoref, revision: refs/convert/parquet, train: train, test: validation}
source_rows: 19399
steps:
  - {step: replace, columns: [question, context], text: {"\n": " "}}
input: "question: {question} context: {context}"
output: "{answers.text.0}"
cleanup: unescape
bad_rows: skip
example:
  - question: "Who repaired the harbour clock?"
    context: The harbour clock was repaired by Ines Moreau.
    answers: {text: [Ines Moreau]}
