type: multi-choice
version: 1
credit: OpenBookQA (Mihaylov et al. 2018)
licence: unknown
instruction: Use basic science and everyday knowledge to answer the question or finish the statement.
source: {hub: allenai/openbookqa, config: main, train: train, test: validation}
input: "{question_stem}"
output: "{answerKey}"
options: choices.text
option_keys: choices.label
cleanup: unescape
bad_rows: skip
example:
  - question_stem: "Which of these melts in a warm room?"
    choices: {text: [a brick, an ice cube, a spoon, a coin], label: [A, B, C, D]}
    answerKey: B
