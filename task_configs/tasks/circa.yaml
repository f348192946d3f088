type: classification
version: 1
credit: Circa (Louis et al. 2020)
licence: cc-by-4.0
instruction: Interpret Y's indirect answer to X as 'Yes', 'No', 'In the middle, neither yes nor no',
  'Yes, subject to some conditions' or 'Other'.
source: {hub: google-research-datasets/circa, train: train}
steps:
  - {step: drop, column: goldstandard2, values: [-1]}
input: "context: {context} [SEP] question X: {question-X} [SEP] answer Y: {answer-Y}"
output: "{goldstandard2}"
labels:
  0: "Yes"
  1: "No"
  2: "In the middle, neither yes nor no"
  3: "Yes, subject to some conditions"
  4: Other
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - context: X and Y are neighbours.
    question-X: "Do you like jazz?"
    answer-Y: I play it all day.
    goldstandard2: 0
