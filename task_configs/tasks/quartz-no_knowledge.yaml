type: multi-choice
version: 1
credit: QuaRTz (Tafjord et al. 2019)
licence: cc-by-4.0
instruction: Answer the question or finish the statement by reasoning about how a change in one quantity
  affects another.
source: {hub: allenai/quartz, train: train, test: validation}
input: "{question}"
output: "{answerKey}"
options: choices.text
option_keys: choices.label
cleanup: unescape
bad_rows: skip
example:
  - question: A thicker coat keeps you
    choices: {text: [warmer, colder], label: [A, B]}
    answerKey: A
