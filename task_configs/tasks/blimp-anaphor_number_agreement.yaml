type: classification
version: 1
credit: BLiMP (Warstadt et al. 2020)
licence: unknown
instruction: Pick the sentence whose reflexive pronoun agrees in number with the noun it refers to,
  answering sentence 1 or sentence 2.
source: {hub: nyu-mll/blimp, config: anaphor_number_agreement, train: train}
steps:
  - {step: swap, right: sentence_good, wrong: sentence_bad}
input: "sentence 1: {first} [SEP] sentence 2: {second}"
output: "sentence {position}"
options: [sentence 1, sentence 2]
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - {sentence_good: The pilots blamed themselves., sentence_bad: The pilots blamed himself.}
