type: classification
version: 1
credit: Large Movie Review Dataset (Maas et al. 2011)
licence: other
instruction: Label the film review negative if the reviewer disliked the film, or positive if they liked
  it.
source: {hub: stanfordnlp/imdb, config: plain_text, train: train, test: test}
steps:
  - {step: replace, columns: [text], text: {"\n": "", "\t": ""}}
input: "{text}"
output: "{label}"
labels: {0: negative, 1: positive}
cleanup: unescape
bad_rows: skip
example:
  - {text: Two slow hours with nothing to say., label: 0}
