type: multi-choice
version: 1
credit: SciQ (Welbl et al. 2017)
licence: cc-by-nc-3.0
instruction: Answer the science question at the end using the explanation that comes before it.
source: {hub: allenai/sciq, train: train, test: validation}
steps:
  - {step: drop, column: support, values: [""]}
  - {step: shuffle, columns: [distractor1, distractor2, distractor3, correct_answer], into: choices}
  - {step: replace, columns: [support, question], text: {"\n": " "}}
  - {step: trim, columns: [support], keep_indent: true}
  - {step: trim, columns: [question]}
input: "{support} {question}"
output: "{correct_answer}"
options: choices
cleanup: unescape
bad_rows: skip
example:
  - support: Ice melts above zero degrees.
    question: "Which of these melts in a warm room?"
    correct_answer: an ice cube
    distractor1: a brick
    distractor2: a spoon
    distractor3: a coin
mistake: The question is glued to the passage, and the input starts with a space.
paper:
  input: " {support}{question}"
