type: multi-choice
version: 1
credit: QASC (Khot et al. 2020), via UnifiedQA (Khashabi et al. 2020)
licence: cc-by-4.0
instruction: Answer the school science question by linking facts you already know.
source: {unifiedqa: qasc, train: train.tsv, test: dev.tsv}
steps:
  - {step: split, column: text, at: '\n', into: [question, choices]}
  - {step: lettered, column: choices, into: options}
input: "{question}"
output: "{answer}"
options: options
cleanup: none
bad_rows: skip
example:
  - text: 'Which of these melts in a warm room? \n (A) a brick (B) an ice cube (C) a spoon (D) a coin'
    answer: an ice cube
