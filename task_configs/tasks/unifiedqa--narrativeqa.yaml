type: free-form
version: 1
credit: NarrativeQA (Kočiský et al. 2018), via UnifiedQA (Khashabi et al. 2020)
licence: apache-2.0
instruction: Answer the opening question in a short phrase using the plot summary that follows it.
source: {unifiedqa: narrativeqa, train: train.tsv}
steps:
  - {step: drop_long, column: answer, words: 100}
  - {step: drop_unanswered, column: text, answer: answer}
  - {step: crop, column: text, answer: answer, words: 200}
input: "{text}"
output: "{answer}"
bad_rows: skip
seed: 100
example:
  - text: 'Who repaired the harbour clock? \n The harbour clock was repaired by Ines Moreau.'
    answer: Ines Moreau
mistake: The input ends with a space, and the output starts with one.
paper:
  cleanup: none
  train_sample: 16384
