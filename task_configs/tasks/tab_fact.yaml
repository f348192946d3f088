type: classification
version: 1
credit: TabFact (Chen et al. 2020)
licence: cc-by-4.0
instruction: Check the statement against the table, answering entailed if the table bears it out and
  refuted if the table contradicts it.
source:
  hub: wenhu/tab_fact
  config: tab_fact
  revision: refs/convert/parquet
  data_dir: tab_fact
  train: train
  test: validation
source_rows: 92283
steps:
  - {step: replace, columns: [table_text], text: {"\n": " [n] "}}
input: "statement: {statement} [SEP] table_caption: {table_caption} [SEP] table_text: {table_text}"
output: "{label}"
labels: {0: refuted, 1: entailed}
cleanup: unescape
bad_rows: skip
example:
  - {statement: elm have 3 win, table_caption: rowing, table_text: "team#wins\nelm#3\n", label: 1}
