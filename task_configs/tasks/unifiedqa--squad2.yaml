type: free-form
version: 1
credit: SQuAD 2.0 (Rajpurkar et al. 2018), via UnifiedQA (Khashabi et al. 2020)
licence: cc-by-sa-4.0
instruction: Copy the short stretch of the passage that answers the opening question, or say there is
  no answer if the passage gives none.
source: {unifiedqa: squad2, train: train.tsv}
steps:
  - {step: drop_long, column: answer, words: 100}
input: "{text}"
output: "{answer}"
cleanup: none
bad_rows: skip
example:
  - text: 'Who repaired the harbour clock? \n The harbour clock was repaired by Ines Moreau.'
    answer: Ines Moreau
