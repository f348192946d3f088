type: classification
version: 1
credit: WikiQA (Yang et al. 2015)
licence: other
instruction: Reply true if the sentence offered as the answer really answers the question, and false
  otherwise.
source: {hub: microsoft/wiki_qa, train: train, test: validation}
input: "question: {question} [SEP] answer: {answer}"
output: "{label}"
labels: {0: "false", 1: "true"}
cleanup: unescape
bad_rows: skip
example:
  - question: "Who repaired the harbour clock?"
    answer: The harbour clock was repaired by Ines Moreau.
    label: 1
