type: classification
version: 1
credit: TweetEval (Barbieri et al. 2020)
licence: unknown
instruction: Say whether the tweet is offensive.
source: {hub: cardiffnlp/tweet_eval, config: offensive, train: train, test: validation}
steps:
  - {step: drop, column: text, values: [""]}
  - {step: replace, columns: [text], text: {"\n": " "}}
input: "{text}"
output: "{label}"
labels: {0: non-offensive, 1: offensive}
cleanup: unescape
bad_rows: skip
example:
  - {text: Thanks for a lovely evening, label: 0}
mistake: Offensive is labelled hate.
paper:
  labels: {0: non-offensive, 1: hate}
