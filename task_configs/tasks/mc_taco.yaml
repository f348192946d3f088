type: classification
version: 1
credit: MC-TACO (Zhou et al. 2019)
licence: unknown
instruction: Given a sentence, a question about time and a proposed answer, reply yes if that answer
  is plausible, and no otherwise.
source:
  hub: CogComp/mc_taco
  config: plain_text
  revision: refs/convert/parquet
  train: validation
source_rows: 3783
input: "{sentence} [SEP] {question} [SEP] {answer}"
output: "{label}"
labels: {0: "no", 1: "yes"}
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - sentence: Omar boiled an egg.
    question: "How long did it take?"
    answer: three years
    label: 0
