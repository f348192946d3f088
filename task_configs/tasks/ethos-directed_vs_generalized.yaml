type: classification
version: 1
credit: ETHOS (Mollas et al. 2020)
licence: agpl-3.0
instruction: Say whether the hateful comment is aimed at one person or at a group.
source:
  hub: iamollas/ethos
  config: multilabel
  revision: refs/convert/parquet
  data_dir: multilabel
  train: train
source_rows: 433
input: "{text}"
output: "{directed_vs_generalized}"
labels: {0: generalized, 1: directed}
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - {text: "You are a disgrace, go away.", directed_vs_generalized: 1}
mistake: The label generalized is misspelt.
paper:
  labels: {0: generalied, 1: directed}
