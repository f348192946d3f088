type: classification
version: 1
credit: EmoContext (Chatterjee et al. 2019)
licence: unknown
instruction: Label the feeling in the last turn of this three-turn chat as happy, sad or angry, or as
  others if none of these fits.
source:
  hub: SemEvalWorkshop/emo
  config: emo2019
  revision: refs/convert/parquet
  train: train
  test: test
source_rows: 30160
input: "{text}"
output: "{label}"
labels: {0: others, 1: happy, 2: sad, 3: angry}
cleanup: unescape
bad_rows: skip
example:
  - {text: i passed my exam well done best day ever, label: 1}
