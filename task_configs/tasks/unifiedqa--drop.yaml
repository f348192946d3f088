type: free-form
version: 1
credit: DROP (Dua et al. 2019), via UnifiedQA (Khashabi et al. 2020)
licence: cc-by-sa-4.0
instruction: Answer the opening question from the passage with a number, date or short phrase, counting,
  calculating or comparing where needed.
source: {unifiedqa: drop, train: train.tsv}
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
