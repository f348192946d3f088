type: classification
version: 1
credit: RTE (Dagan et al. 2005 and later challenges), GLUE
licence: other
instruction: Answer entailment if sentence 2 can be concluded from sentence 1, and not_entailment otherwise.
source: {hub: nyu-mll/glue, config: rte, train: train, test: validation}
input: "sentence 1: {sentence1} [SEP] sentence 2: {sentence2}"
output: "{label}"
labels: {0: entailment, 1: not_entailment}
cleanup: unescape
bad_rows: skip
example:
  - sentence1: A baker is kneading dough by the oven.
    sentence2: Someone is making bread.
    label: 0
