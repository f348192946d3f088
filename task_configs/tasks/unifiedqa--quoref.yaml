type: free-form
version: 1
credit: Quoref (Dasigi et al. 2019), via UnifiedQA (Khashabi et al. 2020)
licence: cc-by-4.0
instruction: Track who or what each mention in the passage refers to, and copy the name or phrase that
  answers the opening question.
source: {unifiedqa: quoref, train: train.tsv}
steps:
  - {step: drop_long, column: answer, words: 100}
  - {step: drop_unanswered, column: text, answer: answer}
  - {step: crop, column: text, answer: answer, words: 200}
input: "{text}"
output: "{answer}"
cleanup: none
bad_rows: skip
seed: 100
example:
  - text: 'Who repaired the harbour clock? \n The harbour clock was repaired by Ines Moreau.'
    answer: Ines Moreau
paper:
  train_sample: 16384
