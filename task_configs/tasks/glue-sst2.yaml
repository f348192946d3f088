type: classification
version: 1
credit: SST-2 (Socher et al. 2013), GLUE
licence: other
instruction: Label the opinion in this snippet of a film review negative or positive.
source: {hub: nyu-mll/glue, config: sst2, train: train, test: validation}
input: "sentence: {sentence}"
output: "{label}"
labels: {0: negative, 1: positive}
cleanup: unescape
bad_rows: skip
example:
  - {sentence: a warm and clever little comedy, label: 1}
