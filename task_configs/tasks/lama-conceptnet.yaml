type: free-form
version: 1
credit: LAMA (Petroni et al. 2019)
licence: cc-by-4.0
instruction: Give the one word that replaces [MASK] to make a true statement of everyday knowledge.
source:
  hub: facebook/lama
  config: conceptnet
  revision: refs/convert/parquet
  data_dir: conceptnet
  train: train
source_rows: 29774
input: "{masked_sentence}"
output: "{obj_label}"
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - {masked_sentence: "A kettle is for heating [MASK].", obj_label: water}
