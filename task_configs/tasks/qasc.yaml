type: multi-choice
version: 1
credit: QASC (Khot et al. 2020)
licence: cc-by-4.0
instruction: Put together basic science facts you know to answer the question.
source: {hub: allenai/qasc, train: train, test: validation}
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
