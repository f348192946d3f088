type: classification
version: 1
credit: BLiMP (Warstadt et al. 2020)
licence: unknown
instruction: Pick the sentence that leaves out a repeated noun in a grammatical way, answering sentence
  1 or sentence 2.
source: {hub: nyu-mll/blimp, config: ellipsis_n_bar_2, train: train}
steps:
  - {step: swap, right: sentence_good, wrong: sentence_bad}
input: "sentence 1: {first} [SEP] sentence 2: {second}"
output: "sentence {position}"
options: [sentence 1, sentence 2]
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - sentence_good: Jo has one old map and Al has two.
    sentence_bad: Jo has one map and Al has two old.
