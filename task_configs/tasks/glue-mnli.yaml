type: classification
version: 1
credit: MultiNLI (Williams et al. 2018), GLUE
licence: other
instruction: Answer entailment if the hypothesis follows from the premise, contradiction if the premise
  rules it out, and neutral otherwise.
source: {hub: nyu-mll/glue, config: mnli, train: train, test: validation_matched}
input: "premise: {premise} [SEP] hypothesis: {hypothesis}"
output: "{label}"
labels: {0: entailment, 1: neutral, 2: contradiction}
cleanup: unescape
bad_rows: skip
example:
  - premise: A baker is kneading dough by the oven.
    hypothesis: Someone is making bread.
    label: 0
