type: classification
version: 1
credit: TweetEval (Barbieri et al. 2020)
licence: unknown
instruction: Label the overall tone of the tweet negative, neutral or positive.
source: {hub: cardiffnlp/tweet_eval, config: sentiment, train: train, test: validation}
steps:
  - {step: drop, column: text, values: [""]}
  - {step: replace, columns: [text], text: {"\n": " "}}
input: "{text}"
output: "{label}"
labels: {0: negative, 1: neutral, 2: positive}
cleanup: unescape
bad_rows: skip
example:
  - {text: Thanks for a lovely evening, label: 2}
