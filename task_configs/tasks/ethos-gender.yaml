type: classification
version: 1
credit: ETHOS (Mollas et al. 2020)
licence: agpl-3.0
instruction: Answer true if the hateful comment attacks people over their gender, and false otherwise.
source:
  hub: iamollas/ethos
  config: multilabel
  revision: refs/convert/parquet
  data_dir: multilabel
  train: train
source_rows: 433
input: "{text}"
output: "{gender}"
labels: {0: "false", 1: "true"}
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - {text: "You are a disgrace, go away.", gender: 0}
