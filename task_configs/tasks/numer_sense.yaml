type: classification
version: 1
credit: NumerSense (Lin et al. 2020)
licence: mit
instruction: Replace [MASK] with the number word from zero to ten, or the word 'no', that makes the
  sentence true.
source: {hub: INK-USC/numer_sense, revision: refs/convert/parquet, train: train}
source_rows: 10444
steps:
  - {step: replace, columns: [sentence], text: {"<mask>": "[MASK]"}}
input: "{sentence}"
output: "{target}"
options: [eight, five, four, nine, "no", one, seven, six, ten, three, two, zero]
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - {sentence: "A tricycle has <mask> wheels.", target: three}
