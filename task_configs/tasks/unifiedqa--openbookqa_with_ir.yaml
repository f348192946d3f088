type: multi-choice
version: 1
credit: OpenBookQA (Mihaylov et al. 2018), via UnifiedQA (Khashabi et al. 2020)
licence: unknown
instruction: Answer the opening science question or finish the opening statement, using the facts after
  it where they help.
source: {unifiedqa: openbookqa_with_ir, train: train.tsv, test: test.tsv}
steps:
  - {step: split, column: text, at: '\n', into: [question, choices, passage]}
  - {step: lettered, column: choices, into: options}
input: "{question}   {passage} "
output: "{answer}"
options: options
cleanup: none
bad_rows: skip
example:
  - text: 'Which of these melts in a warm room? \n (A) a brick (B) an ice cube (C) a spoon (D) a coin \n Warmth turns an ice cube to water.'
    answer: an ice cube
