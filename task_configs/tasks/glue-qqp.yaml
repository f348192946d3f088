type: classification
version: 1
credit: Quora Question Pairs (Iyer et al. 2017), GLUE
licence: other
instruction: Label the two questions duplicate if they seek the same information, and not_duplicate
  otherwise.
source: {hub: nyu-mll/glue, config: qqp, train: train, test: validation}
input: "question 1: {question1} [SEP] question 2: {question2}"
output: "{label}"
labels: {0: not_duplicate, 1: duplicate}
cleanup: unescape
bad_rows: skip
example:
  - question1: "How long should rice soak?"
    question2: "What is the soaking time for rice?"
    label: 1
