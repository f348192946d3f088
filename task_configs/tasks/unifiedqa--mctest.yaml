type: multi-choice
version: 1
credit: MCTest (Richardson et al. 2013), via UnifiedQA (Khashabi et al. 2020)
licence: other (Microsoft Research licence)
instruction: Answer the opening question from the children's story that follows it.
source: {unifiedqa: mctest_corrected_the_separator, train: train.tsv, test: dev.tsv}
steps:
  - {step: split, column: text, at: '\n', into: [question, choices, passage]}
  - {step: lettered, column: choices, into: options}
input: "{question}   {passage} "
output: "{answer}"
options: options
cleanup: none
bad_rows: skip
example:
  - text: 'Which of these melts in a warm room? \n (A) a brick (B) an ice cube (C) a spoon (D) a coin \n Warmth turns an ice cube to water.'
    answer: an ice cube
