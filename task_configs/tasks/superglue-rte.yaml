type: classification
version: 1
credit: RTE (Dagan et al. 2005 and later challenges), SuperGLUE
licence: other
instruction: Answer entailment if the hypothesis can be concluded from the premise, and not_entailment
  otherwise.
source: {hub: aps/super_glue, config: rte, train: train, test: validation}
steps:
  - {step: replace, columns: [premise, hypothesis], text: {"\n": " "}}
input: "premise: {premise} [SEP] hypothesis: {hypothesis}"
output: "{label}"
labels: {0: entailment, 1: not_entailment}
cleanup: unescape
bad_rows: skip
example:
  - premise: A baker is kneading dough by the oven.
    hypothesis: Someone is making bread.
    label: 0
