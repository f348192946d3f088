type: multi-choice
version: 1
credit: CommonsenseQA (Talmor et al. 2019)
licence: mit
instruction: Draw on everyday knowledge to give the most sensible answer to the question.
source: {hub: tau/commonsense_qa, train: train, test: validation}
steps:
  - {step: replace, columns: [question], text: {"\n": " ", "\t": " "}}
input: "{question}"
output: "{answerKey}"
options: choices.text
option_keys: choices.label
cleanup: unescape
bad_rows: skip
example:
  - question: "Which of these melts in a warm room?"
    choices: {text: [a brick, an ice cube, a spoon, a coin], label: [A, B, C, D]}
    answerKey: B
