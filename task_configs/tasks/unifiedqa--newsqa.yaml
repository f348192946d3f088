type: free-form
version: 1
credit: NewsQA (Trischler et al. 2017), via UnifiedQA (Khashabi et al. 2020)
licence: not stated on this card; the card of Maluuba/newsqa says mit
instruction: Copy the words of the news extract that answer the opening question.
source: {unifiedqa: newsqa, train: train.tsv}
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
