type: classification
version: 1
credit: BIOMRC (Pappas et al. 2020)
licence: not stated
instruction: Use the biomedical abstract given as context to work out which @entity placeholder is hidden
  by XXXX in the question.
source:
  hub: nlpaueb/biomrc
  config: biomrc_large_B
  revision: refs/convert/parquet
  data_dir: biomrc_large_B
  train: train
  test: validation
source_rows: 700000
steps:
  - {step: replace, columns: [title, abstract], text: {"\n": " "}}
input: "question: {title} context: {abstract}"
output: "{answer}"
options: entities_list
cleanup: unescape
bad_rows: skip
carve_out: {test: 0.1}
example:
  - title: "XXXX relieves @entity1 ."
    abstract: "Patients given @entity0 had less @entity1 ."
    entities_list: ["@entity0", "@entity1"]
    answer: "@entity0"
mistake: Every row gets all 19 placeholders as options, not the row's own candidates.
paper:
  options: [
    "@entity0", "@entity1", "@entity10", "@entity11", "@entity12", "@entity13", "@entity14",
    "@entity15", "@entity16", "@entity17", "@entity18", "@entity2", "@entity3", "@entity4",
    "@entity5", "@entity6", "@entity7", "@entity8", "@entity9",
  ]
