type: free-form
version: 1
credit: RACE (Lai et al. 2017), via UnifiedQA (Khashabi et al. 2020)
licence: other
instruction: Answer the opening exam question, or fill its blank, using words from the reading passage
  that follows it.
source: {unifiedqa: race_string, train: train.tsv}
steps:
  - {step: drop_long, column: answer, words: 100}
  - {step: drop_unanswered, column: text, answer: answer}
  - {step: split, column: text, at: '\n', into: [question, choices, passage]}
  - {step: join, template: '{question}\n{passage}', into: text}
  - {step: crop, column: text, answer: answer, words: 200}
input: "{text}"
output: "{answer}"
cleanup: none
bad_rows: skip
seed: 100
example:
  - text: 'Which of these melts in a warm room? \n (A) a brick (B) an ice cube (C) a spoon (D) a coin \n Warmth turns an ice cube to water.'
    answer: an ice cube
paper:
  train_sample: 16384
