type: free-form
version: 1
credit: Social IQa (Sap et al. 2019), via UnifiedQA (Khashabi et al. 2020)
licence: not stated
instruction: Write a short, plausible answer to the opening question about the motives, feelings or
  actions of the people in the situation.
source: {unifiedqa: social_iqa, train: train.tsv}
steps:
  - {step: drop_long, column: answer, words: 100}
  - {step: split, column: text, at: '\n', into: [question, choices, passage]}
  - {step: join, template: '{question}\n{passage}', into: text}
input: "{text}"
output: "{answer}"
bad_rows: skip
example:
  - text: 'Why did Tara take it? \n (A) to fish (B) to stay dry \n Tara saw dark clouds and took her umbrella. '
    answer: " to stay dry"
mistake: The input ends with a space, and the output starts with one.
paper:
  cleanup: none
