type: classification
version: 1
credit: SciTail (Khot et al. 2018)
licence: not stated
instruction: Answer entailment if sentence 1 supports the science statement in sentence 2, and neutral
  if it does not.
source: {hub: allenai/scitail, config: snli_format, train: train, test: validation}
input: "sentence 1: {sentence1} [SEP] sentence 2: {sentence2}"
output: "{gold_label}"
options: [entailment, neutral]
cleanup: unescape
bad_rows: skip
example:
  - sentence1: A baker is kneading dough by the oven.
    sentence2: Someone is making bread.
    gold_label: entailment
