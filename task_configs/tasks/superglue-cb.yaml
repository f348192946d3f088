type: classification
version: 1
credit: CommitmentBank (de Marneffe et al. 2019), SuperGLUE
licence: other
instruction: Answer entailment if the premise's speaker takes the hypothesis to be true, contradiction
  if they take it to be false, and neutral if uncommitted.
source: {hub: aps/super_glue, config: cb, train: train, test: validation}
input: "premise: {premise} [SEP] hypothesis: {hypothesis}"
output: "{label}"
labels: {0: entailment, 1: contradiction, 2: neutral}
cleanup: unescape
bad_rows: skip
example:
  - premise: A baker is kneading dough by the oven.
    hypothesis: Someone is making bread.
    label: 0
