type: classification
version: 1
credit: Yelp reviews (Zhang et al. 2015)
licence: other
instruction: 'Give the number of stars the reviewer most likely awarded the business: 1, 2, 3, 4 or
  5, where 5 is best.'
source: {hub: Yelp/yelp_review_full, config: yelp_review_full, train: train, test: test}
input: "{text}"
output: "{label}"
labels: {0: "1", 1: "2", 2: "3", 3: "4", 4: "5"}
cleanup: unescape
bad_rows: skip
example:
  - {text: Cold soup and a long wait., label: 0}
