type: classification
version: 1
credit: PAWS (Zhang et al. 2019)
licence: other
instruction: Label the two similarly worded sentences duplicate if their meaning is the same, and not_duplicate
  if it differs.
source: {hub: google-research-datasets/paws, config: labeled_final, train: train, test: validation}
input: "sentence 1: {sentence1} [SEP] sentence 2: {sentence2}"
output: "{label}"
labels: {0: not_duplicate, 1: duplicate}
cleanup: unescape
bad_rows: skip
example:
  - {sentence1: The ferry leaves Oban at noon., sentence2: At noon the ferry leaves Oban., label: 1}
