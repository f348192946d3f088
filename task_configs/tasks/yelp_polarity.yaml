type: classification
version: 1
credit: Yelp reviews (Zhang et al. 2015)
licence: not stated
instruction: Label the customer's review of a business negative or positive.
source: {hub: fancyzhx/yelp_polarity, config: plain_text, train: train, test: test}
input: "{text}"
output: "{label}"
labels: {0: negative, 1: positive}
cleanup: unescape
bad_rows: skip
carve_out: {test: 0.2}
example:
  - {text: Cold soup and a long wait., label: 0}
