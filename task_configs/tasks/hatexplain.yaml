type: classification
version: 1
credit: HateXplain (Mathew et al. 2021)
licence: cc-by-4.0
instruction: Label the post hatespeech if it attacks a group's identity, offensive if it is abusive
  without being hateful, and normal otherwise.
source:
  hub: Hate-speech-CNERG/hatexplain
  config: plain_text
  revision: refs/convert/parquet
  data_dir: plain_text
  train: train
  test: validation
source_rows: 15383
steps:
  - {step: vote, column: annotators.label, into: label}
input: "{post_tokens.*}"
output: "{label}"
labels: {0: hatespeech, 1: normal, 2: offensive}
cleanup: unescape
bad_rows: skip
example:
  - {post_tokens: [the, bus, is, late], annotators: {label: [1, 1, 2]}}
