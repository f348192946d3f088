type: free-form
version: 1
credit: QA-SRL (He et al. 2015)
licence: unknown
instruction: Answer the question about a verb's participants or circumstances by copying the matching
  phrase from the context sentence.
source:
  hub: luheng/qa_srl
  config: plain_text
  revision: refs/convert/parquet
  train: train
  test: validation
source_rows: 6414
steps:
  - {step: join, template: "{question.*}", into: question}
  - {step: replace, columns: [question], text: {" _": ""}}
input: "question: {question} context: {sentence}"
output: "{answers.0}"
cleanup: unescape
bad_rows: skip
example:
  - sentence: The harbour clock was repaired by Ines Moreau.
    question: [who, _, _, repaired, something, _, _, "?"]
    answers: [Ines Moreau]
mistake: The fillers of unused question slots stay in the question.
paper:
  steps:
    - {step: join, template: "{question.*}", into: question}
