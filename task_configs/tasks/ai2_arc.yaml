type: multi-choice
version: 1
credit: ARC-Challenge (Clark et al. 2018)
licence: cc-by-sa-4.0
instruction: Give the correct answer to this school science exam question.
source: {hub: allenai/ai2_arc, config: ARC-Challenge, train: train, test: validation}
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
