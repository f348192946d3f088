type: free-form
version: 1
credit: LAMA (Petroni et al. 2019)
licence: cc-by-4.0
instruction: Give the one word that replaces [MASK] to make the statement factually correct.
source:
  hub: facebook/lama
  config: squad
  revision: refs/convert/parquet
  data_dir: squad
  train: train
source_rows: 305
input: "{masked_sentence}"
output: "{obj_label}"
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - {masked_sentence: "Tallinn lies on the [MASK] Sea .", obj_label: Baltic}
