type: classification
version: 1
credit: TweetEval (Barbieri et al. 2020)
licence: unknown
instruction: Answer favor if the tweet's author treats climate change as a real concern, against if
  they dismiss it, and none if no position shows.
source: {hub: cardiffnlp/tweet_eval, config: stance_climate, train: train, test: validation}
steps:
  - {step: drop, column: text, values: [""]}
  - {step: replace, columns: [text], text: {"\n": " "}}
input: "{text}"
output: "{label}"
labels: {0: none, 1: against, 2: favor}
cleanup: unescape
bad_rows: skip
example:
  - {text: Off to the beach for the weekend, label: 0}
