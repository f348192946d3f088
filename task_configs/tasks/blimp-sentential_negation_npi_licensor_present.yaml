type: classification
version: 1
credit: BLiMP (Warstadt et al. 2020)
licence: unknown
instruction: Pick the grammatical sentence, where a word such as 'ever' has the negation it needs, answering
  sentence 1 or sentence 2.
source: {hub: nyu-mll/blimp, config: sentential_negation_npi_licensor_present, train: train}
steps:
  - {step: swap, right: sentence_good, wrong: sentence_bad}
input: "sentence 1: {first} [SEP] sentence 2: {second}"
output: "sentence {position}"
options: [sentence 1, sentence 2]
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - {sentence_good: Mina has not ever sailed., sentence_bad: Mina has really ever sailed.}
