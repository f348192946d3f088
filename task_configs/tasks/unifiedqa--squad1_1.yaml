type: free-form
version: 1
credit: SQuAD 1.1 (Rajpurkar et al. 2016), via UnifiedQA (Khashabi et al. 2020)
licence: cc-by-4.0
instruction: Copy the short stretch of the passage that answers the opening question.
source: {unifiedqa: squad1_1, train: train.tsv}
steps:
  - {step: drop_long, column: answer, words: 100}
input: "{text}"
output: "{answer}"
cleanup: none
bad_rows: skip
example:
  - text: 'Who repaired the harbour clock? \n The harbour clock was repaired by Ines Moreau.'
    answer: Ines Moreau
