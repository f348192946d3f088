type: classification
version: 1
credit: MRPC (Dolan and Brockett 2005), GLUE
licence: other
instruction: Label the two news sentences equivalent if they report essentially the same information,
  and not_equivalent otherwise.
source: {hub: nyu-mll/glue, config: mrpc, train: train, test: validation}
input: "sentence 1: {sentence1} [SEP] sentence 2: {sentence2}"
output: "{label}"
labels: {0: not_equivalent, 1: equivalent}
cleanup: unescape
bad_rows: skip
example:
  - {sentence1: The ferry leaves Oban at noon., sentence2: At noon the ferry leaves Oban., label: 1}
