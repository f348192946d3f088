type: classification
version: 1
credit: BoolQ (Clark et al. 2019)
licence: cc-by-sa-3.0
instruction: Reply yes or no to the question, going by what the context says.
source: {hub: google/boolq, train: train, test: validation}
input: "question: {question} [SEP] context: {passage}"
output: "{answer}"
labels: {"false": "no", "true": "yes"}
cleanup: unescape
bad_rows: skip
example:
  - question: was the harbour clock repaired
    passage: The harbour clock was repaired by Ines Moreau.
    answer: true
