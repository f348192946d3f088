type: free-form
version: 1
credit: PIQA (Bisk et al. 2020), via UnifiedQA (Khashabi et al. 2020)
licence: unknown
instruction: Pick the lettered option that would work better in practice for the stated goal, and write
  its text without the letter.
source: {unifiedqa: physical_iqa, train: train.tsv}
steps:
  - {step: drop_long, column: answer, words: 100}
input: "{text}"
output: "{answer}"
bad_rows: skip
example:
  - {text: 'To dry wet socks, \n (A) soak them (B) hang them up ', answer: " hang them up"}
mistake: The input ends with a space, and the output starts with one.
paper:
  cleanup: none
