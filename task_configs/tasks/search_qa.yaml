type: free-form
version: 1
credit: SearchQA (Dunn et al. 2017)
licence: unknown
instruction: Name what the quiz clue describes, using its category as a hint.
source:
  hub: kyunghyuncho/search_qa
  config: train_test_val
  revision: refs/convert/parquet
  data_dir: train_test_val
  columns: [question, category, answer]
  train: train
  test: validation
source_rows: 151295
input: "question: {question} category: {category}"
output: "{answer}"
cleanup: unescape
bad_rows: skip
example:
  - {question: This Baltic city was once called Reval, category: CAPITALS, answer: Tallinn}
mistake: The category is glued to the question.
paper:
  input: "question: {question}category: {category}"
