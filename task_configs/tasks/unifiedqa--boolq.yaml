type: classification
version: 1
credit: BoolQ (Clark et al. 2019), via UnifiedQA (Khashabi et al. 2020)
licence: other
instruction: Reply yes or no to the opening question, going by the passage after it.
source: {unifiedqa: boolq, train: train.tsv}
steps:
  - {step: drop_long, column: answer, words: 100}
input: "{text}"
output: "{answer}"
options: ["no", "yes"]
cleanup: none
bad_rows: skip
example:
  - text: 'was the clock repaired? \n (Clock) The harbour clock was repaired by Ines Moreau.'
    answer: "yes"
mistake: The rows have no options.
paper:
  options: []
