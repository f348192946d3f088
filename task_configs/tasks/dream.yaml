type: multi-choice
version: 1
credit: DREAM (Sun et al. 2019)
licence: unknown
instruction: Answer the question from what the speakers say or imply in the dialogue that follows it.
source:
  hub: dataset-org/dream
  config: plain_text
  revision: refs/convert/parquet
  data_dir: plain_text
  train: train
  test: validation
source_rows: 6116
input: "{question} [SEP] {dialogue.*}"
output: "{answer}"
options: choice
cleanup: unescape
bad_rows: skip
example:
  - dialogue: ["W: Tea or coffee?", "M: Tea, please."]
    question: "What does the man want?"
    choice: [Tea., Coffee., Milk.]
    answer: Tea.
mistake: A stray [SEP] ends the input.
paper:
  input: "{question} [SEP] {dialogue.*} [SEP]"
