type: free-form
version: 1
credit: WinoGrande (Sakaguchi et al. 2020), via UnifiedQA (Khashabi et al. 2020)
licence: not stated
instruction: Pick the lettered option that sensibly fills the blank marked _ in the sentence, and write
  its text without the letter.
source: {unifiedqa: winogrande_xl, train: train.tsv}
steps:
  - {step: drop_long, column: answer, words: 100}
input: "{text}"
output: "{answer}"
bad_rows: skip
example:
  - {text: 'The vase fell as the _ was tilted. \n (A) shelf (B) floor ', answer: " shelf"}
mistake: The input ends with a space, and the output starts with one.
paper:
  cleanup: none
