type: multi-choice
version: 1
credit: QuaRel (Tafjord et al. 2019)
licence: not stated
instruction: Reason about how the physical quantities compare, and give the text of the correct alternative,
  (A) or (B).
source: {hub: community-datasets/quarel, train: train, test: validation}
steps:
  - {step: lettered, column: question, into: choices}
  - {step: trim, columns: [choices], suffixes: [" or", "."]}
input: "{question}"
output: "{answer_index}"
options: choices
option_keys: [0, 1]
cleanup: unescape
bad_rows: skip
example:
  - {question: A sledge slides farther on (A) ice or (B) gravel., answer_index: 0}
