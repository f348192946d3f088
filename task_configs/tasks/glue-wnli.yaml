type: classification
version: 1
credit: WNLI (Levesque et al. 2012), GLUE
licence: other
instruction: Work out what the pronoun in sentence 1 refers to, then answer entailment if sentence 2
  follows, and not_entailment otherwise.
source: {hub: nyu-mll/glue, config: wnli, train: train, test: validation}
input: "sentence 1: {sentence1} [SEP] sentence 2: {sentence2}"
output: "{label}"
labels: {0: not_entailment, 1: entailment}
cleanup: unescape
bad_rows: skip
example:
  - sentence1: The vase fell off the shelf because it was tilted.
    sentence2: The shelf was tilted.
    label: 1
