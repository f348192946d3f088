type: classification
version: 1
credit: Hate speech from a white supremacy forum (de Gibert et al. 2018)
licence: cc-by-sa-3.0
instruction: Label the forum sentence hate if it attacks people over their group identity, and noHate
  otherwise.
source: {hub: odegiber/hate_speech18, revision: refs/convert/parquet, train: train}
source_rows: 10944
steps:
  - {step: drop, column: label, values: [2, 3]}
input: "{text}"
output: "{label}"
labels: {0: noHate, 1: hate}
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - {text: The meeting has moved to Friday ., label: 0}
