type: classification
version: 1
credit: QNLI (Rajpurkar et al. 2016; Wang et al. 2019), GLUE
licence: other
instruction: Answer entailment if the sentence supplies what the question asks for, and not_entailment
  if it does not.
source: {hub: nyu-mll/glue, config: qnli, train: train, test: validation}
input: "question: {question} [SEP] sentence: {sentence}"
output: "{label}"
labels: {0: entailment, 1: not_entailment}
cleanup: unescape
bad_rows: skip
example:
  - question: "Who repaired the harbour clock?"
    sentence: The harbour clock was repaired by Ines Moreau.
    label: 0
