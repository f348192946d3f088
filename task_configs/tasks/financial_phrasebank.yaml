type: classification
version: 1
credit: Financial PhraseBank, all-agree (Malo et al. 2014)
licence: cc-by-nc-sa-3.0
instruction: Judge whether an investor would take the financial news sentence as negative, neutral or
  positive for the company.
source:
  hub: takala/financial_phrasebank
  config: sentences_allagree
  revision: refs/convert/parquet
  data_dir: sentences_allagree
  train: train
source_rows: 2264
input: "{sentence}"
output: "{label}"
labels: {0: negative, 1: neutral, 2: positive}
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - {sentence: Quarterly profit at the mill doubled ., label: 2}
