type: free-form
version: 1
credit: SQuAD 1.1 (Rajpurkar et al. 2016)
licence: cc-by-4.0
instruction: Answer the question in a few words from your own knowledge, as no passage is given.
source: {hub: rajpurkar/squad, config: plain_text, train: train, test: validation}
input: "question: {question}"
output: "{answers.text.0}"
cleanup: unescape
bad_rows: skip
example:
  - {question: "Who repaired the harbour clock?", answers: {text: [Ines Moreau]}}
