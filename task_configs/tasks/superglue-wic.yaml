type: classification
version: 1
credit: WiC (Pilehvar and Camacho-Collados 2019), SuperGLUE
licence: other
instruction: Answer true if the given word carries one meaning across both sentences, and false if its
  meanings differ.
source: {hub: aps/super_glue, config: wic, train: train, test: validation}
input: "word: {word} [SEP] sentence 1: {sentence1} [SEP] sentence 2: {sentence2}"
output: "{label}"
labels: {0: "false", 1: "true"}
cleanup: unescape
bad_rows: skip
example:
  - {word: bank, sentence1: We sat on the river bank., sentence2: The bank lent us money., label: 0}
