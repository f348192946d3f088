type: multi-choice
version: 1
credit: AI2 Science Questions (Allen Institute for AI), via UnifiedQA (Khashabi et al. 2020)
licence: unverified
instruction: Give the correct answer to this middle school science question.
source: {unifiedqa: ai2_science_middle, train: train.tsv, test: test.tsv}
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
