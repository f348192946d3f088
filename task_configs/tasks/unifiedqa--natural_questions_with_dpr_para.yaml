type: free-form
version: 1
credit: Natural Questions (Kwiatkowski et al. 2019), via UnifiedQA (Khashabi et al. 2020)
licence: cc-by-sa-3.0
instruction: Find the short answer to the opening search question in the encyclopedia text that follows
  it.
source: {unifiedqa: natural_questions_with_dpr_para, train: train.tsv}
steps:
  - {step: drop_long, column: answer, words: 100}
  - {step: drop_unanswered, column: text, answer: answer}
  - step: replace
    columns: [text]
    text: {" , ": ", ", "( ": "(", " )": ")", " - - ": " - ", " . ": ". "}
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
