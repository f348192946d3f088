type: multi-choice
version: 1
credit: MultiRC (Khashabi et al. 2018), SuperGLUE
licence: other
instruction: Give a correct answer to the question, drawing on several sentences of the context.
source: {hub: aps/super_glue, config: multirc, train: train, test: validation}
steps:
  - {step: replace, columns: [paragraph, question, answer], text: {"\n": " ", "\r": " ", "\t": " "}}
  - {step: trim, columns: [paragraph], keep_indent: true}
  - {step: trim, columns: [question]}
  - {step: group, by: idx.question, candidate: answer, correct: label, into: answers}
input: "context: {paragraph} question: {question}"
output: "{answer}"
options: answers
cleanup: unescape
bad_rows: skip
example:
  - paragraph: The harbour clock was repaired by Ines Moreau.
    question: "Who repaired the harbour clock?"
    answer: Ines Moreau
    label: 1
    idx: {question: 0}
  - paragraph: The harbour clock was repaired by Ines Moreau.
    question: "Who repaired the harbour clock?"
    answer: Omar
    label: 0
    idx: {question: 0}
mistake: The question is glued to the passage, and other correct answers count as wrong options.
paper:
  steps:
    - step: replace
      columns: [paragraph, question, answer]
      text: {"\n": " ", "\r": " ", "\t": " "}
    - {step: trim, columns: [paragraph], keep_indent: true}
    - {step: trim, columns: [question]}
    - step: group
      by: idx.question
      candidate: answer
      correct: label
      keep_other_correct: true
      into: answers
  input: " context: {paragraph}question: {question}"
