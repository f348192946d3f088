type: classification
version: 1
credit: SICK (Marelli et al. 2014)
licence: cc-by-nc-sa-3.0
instruction: Answer entailment if sentence 2 follows from sentence 1, contradiction if the two conflict,
  and neutral otherwise.
source: {hub: RobZamp/sick, revision: refs/convert/parquet, train: train, test: validation}
source_rows: 4439
input: "sentence 1: {sentence_A} [SEP] sentence 2: {sentence_B}"
output: "{label}"
labels: {0: entailment, 1: neutral, 2: contradiction}
cleanup: unescape
bad_rows: skip
example:
  - sentence_A: A baker is kneading dough by the oven.
    sentence_B: Someone is making bread.
    label: 0
