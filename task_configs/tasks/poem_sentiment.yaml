type: classification
version: 1
credit: Poem Sentiment (Sheng and Uthus 2020)
licence: cc-by-4.0
instruction: Label the feeling of the line of verse negative or positive, or no_impact if it conveys
  neither.
source: {hub: google-research-datasets/poem_sentiment, train: train, test: validation}
steps:
  - {step: drop, column: label, values: [3]}
input: "{verse_text}"
output: "{label}"
labels: {0: negative, 1: positive, 2: no_impact}
cleanup: unescape
bad_rows: skip
example:
  - {verse_text: and golden morning blessed the hill, label: 1}
