type: classification
version: 1
credit: Medical Question Pairs (McCreery et al. 2020)
licence: unknown
instruction: Say whether the two medical questions are similar or dissimilar in what they ask.
source: {hub: curaihealth/medical_questions_pairs, train: train}
input: "question 1: {question_1} [SEP] question 2: {question_2}"
output: "{label}"
labels: {0: Dissimilar, 1: Similar}
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - {question_1: "Can I run with a cold?", question_2: "Is jogging safe during a cold?", label: 1}
mistake: The two label words are swapped.
paper:
  labels: {0: Similar, 1: Dissimilar}
