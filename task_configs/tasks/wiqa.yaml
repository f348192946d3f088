type: multi-choice
version: 1
credit: WIQA (Tandon et al. 2019)
licence: not stated
instruction: 'Use the steps of the process to say how the supposed change affects the outcome asked
  about: more, less or no effect.'
source:
  hub: allenai/wiqa
  revision: refs/convert/parquet
  data_dir: default
  train: train
  test: validation
source_rows: 29808
steps:
  - {step: join, template: "{question_para_step.*}", into: steps}
  - {step: replace, columns: [question_stem], text: {"\n": " "}}
  - {step: trim, columns: [steps], keep_indent: true}
  - {step: trim, columns: [question_stem]}
input: "{steps} {question_stem}"
output: "{answer_label_as_choice}"
options: choices.text
option_keys: [A, B, C]
cleanup: unescape
bad_rows: skip
example:
  - question_para_step: [Rain falls., Rivers rise.]
    question_stem: "suppose more rain falls, how will it affect floods."
    choices: {text: [more, less, no effect]}
    answer_label_as_choice: A
mistake: The question is glued to the passage, and the input starts with a space.
paper:
  input: " {steps}{question_stem}"
