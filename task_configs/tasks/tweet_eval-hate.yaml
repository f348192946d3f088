type: classification
version: 1
credit: TweetEval (Barbieri et al. 2020)
licence: unknown
instruction: Label the tweet hate if it expresses hatred of immigrants or women, and non-hate otherwise.
source: {hub: cardiffnlp/tweet_eval, config: hate, train: train, test: validation}
steps:
  - {step: drop, column: text, values: [""]}
  - {step: replace, columns: [text], text: {"\n": " "}}
input: "{text}"
output: "{label}"
labels: {0: non-hate, 1: hate}
cleanup: unescape
bad_rows: skip
example:
  - {text: Welcome to our new neighbours, label: 0}
