type: classification
version: 1
credit: TweetEval (Barbieri et al. 2020)
licence: unknown
instruction: Say whether the tweet is ironic.
source: {hub: cardiffnlp/tweet_eval, config: irony, train: train, test: validation}
steps:
  - {step: drop, column: text, values: [""]}
  - {step: replace, columns: [text], text: {"\n": " "}}
input: "{text}"
output: "{label}"
labels: {0: non-irony, 1: irony}
cleanup: unescape
bad_rows: skip
example:
  - {text: Love it when my train is an hour late, label: 1}
mistake: Irony is labelled hate, and 0 and 1 are among the options.
paper:
  labels: {0: non-irony, 1: hate}
  options: ["0", "1", hate, non-irony]
