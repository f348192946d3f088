type: classification
version: 1
credit: Movie review sentences (Pang and Lee 2005)
licence: unknown
instruction: Label the critic's one-line verdict on a film negative or positive.
source: {hub: cornell-movie-review-data/rotten_tomatoes, train: train, test: validation}
input: "{text}"
output: "{label}"
labels: {0: negative, 1: positive}
cleanup: unescape
bad_rows: skip
example:
  - {text: a warm and clever little comedy ., label: 1}
