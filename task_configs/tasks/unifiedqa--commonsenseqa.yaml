type: free-form
version: 1
credit: CommonsenseQA (Talmor et al. 2019), via UnifiedQA (Khashabi et al. 2020)
licence: mit
instruction: Use everyday knowledge to pick the best lettered option for the question, and write its
  text without the letter.
source: {unifiedqa: commonsenseqa, train: train.tsv}
steps:
  - {step: drop_long, column: answer, words: 100}
input: "{text}"
output: "{answer}"
cleanup: none
bad_rows: skip
example:
  - text: 'Which of these melts in a warm room? \n (A) a brick (B) an ice cube (C) a spoon (D) a coin'
    answer: an ice cube
