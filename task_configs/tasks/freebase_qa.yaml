type: free-form
version: 1
credit: FreebaseQA (Jiang et al. 2019)
licence: unknown
instruction: Answer the trivia question with the name of the person, place or thing it asks for, in
  lower case.
source:
  hub: KelvinJiang/freebase_qa
  revision: refs/convert/parquet
  train: train
  test: validation
source_rows: 20358
steps:
  - {step: first, column: Parses.Answers.AnswersName, into: answer}
input: "{RawQuestion}"
output: "{answer}"
cleanup: unescape
bad_rows: skip
example:
  - RawQuestion: "What is the capital of Estonia?"
    Parses: {Answers: [{AnswersName: [[tallinn, reval]]}]}
mistake: The answer is the first in alphabetical order, not the primary one.
paper:
  steps:
    - {step: first, column: Parses.Answers.AnswersName, alphabetical: true, into: answer}
