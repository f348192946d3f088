type: classification
version: 1
credit: Adversarial NLI, round 1 (Nie et al. 2020)
licence: cc-by-nc-4.0
instruction: Answer entailment if the premise shows the hypothesis is true, contradiction if it shows
  it is false, and neutral if it settles neither.
source: {hub: facebook/anli, config: plain_text, train: train_r1, test: dev_r1}
steps:
  - {step: replace, columns: [premise, hypothesis], text: {"\n": " "}}
input: "premise: {premise} [SEP] hypothesis: {hypothesis}"
output: "{label}"
labels: {0: entailment, 1: neutral, 2: contradiction}
cleanup: unescape
bad_rows: skip
example:
  - premise: A baker is kneading dough by the oven.
    hypothesis: Someone is making bread.
    label: 0
