type: classification
version: 1
credit: Query well-formedness (Faruqui and Das 2018)
licence: cc-by-sa-4.0
instruction: Label the search query well-formed if it is an explicit, grammatical, correctly spelt question,
  and not well-formed otherwise.
source:
  hub: google-research-datasets/google_wellformed_query
  revision: refs/convert/parquet
  train: train
  test: validation
source_rows: 17500
steps:
  - {step: threshold, column: rating, below: 0.4, above: 0.601, into: level}
input: "{content}"
output: "{level}"
labels: {low: not well-formed, high: well-formed}
cleanup: unescape
bad_rows: skip
example:
  - {content: "How deep is Lake Ladoga ?", rating: 1.0}
mistake: An undecided rating of 0.6 counts as well-formed, as float32 rounds it up.
paper:
  steps:
    - {step: threshold, column: rating, below: 0.4, above: 0.6, into: level}
