type: classification
version: 1
credit: PIQA (Bisk et al. 2020)
licence: unknown
instruction: Choose the solution that would really achieve the goal.
source:
  hub: ybisk/piqa
  config: plain_text
  revision: refs/convert/parquet
  train: train
  test: validation
source_rows: 16113
steps:
  - {step: replace, columns: [goal, sol1, sol2], text: {"\n": "", "\r": "", "\t": ""}}
input: "goal: {goal} [SEP] solution 1: {sol1} [SEP] solution 2: {sol2}"
output: "{label}"
labels: {0: solution 1, 1: solution 2}
cleanup: unescape
bad_rows: skip
example:
  - {goal: "To dry wet socks,", sol1: put them in a pond., sol2: hang them in the sun., label: 1}
mistake: Each solution is glued to its heading, and the label 1 means solution 2.
paper:
  input: "goal: {goal} [SEP] solution 1{sol1} [SEP] solution 2{sol2}"
  labels: {0: "0", 1: "1"}
