type: classification
version: 1
credit: TweetEval (Barbieri et al. 2020)
licence: unknown
instruction: 'Name the main feeling the tweet conveys: anger, joy, optimism or sadness.'
source: {hub: cardiffnlp/tweet_eval, config: emotion, train: train, test: validation}
steps:
  - {step: drop, column: text, values: [""]}
  - {step: replace, columns: [text], text: {"\n": " "}}
input: "{text}"
output: "{label}"
labels: {0: anger, 1: joy, 2: optimism, 3: sadness}
cleanup: unescape
bad_rows: skip
example:
  - {text: "Best day of the whole year!", label: 1}
