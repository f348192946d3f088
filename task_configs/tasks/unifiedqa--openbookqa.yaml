type: multi-choice
version: 1
credit: OpenBookQA (Mihaylov et al. 2018), via UnifiedQA (Khashabi et al. 2020)
licence: unknown
instruction: Answer the question or finish the statement by applying elementary science to everyday
  life.
source: {unifiedqa: openbookqa, train: train.tsv, test: test.tsv}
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
