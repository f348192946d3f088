type: classification
version: 1
credit: OneStopEnglish (Vajjala and Lucic 2018)
licence: cc-by-sa-4.0
instruction: Give the level of the learners of English for whom the article was written.
source: {hub: iastate/onestop_english, train: train}
steps:
  - {step: replace, columns: [text], text: {"\n": " "}}
  - {step: trim, columns: [text], prefix: "Intermediate  "}
input: "{text}"
output: "{label}"
labels: {0: elementary, 1: intermediate, 2: advanced}
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - {text: Bees make honey. They live in big groups., label: 0}
mistake: The label advanced is misspelt.
paper:
  labels: {0: elementary, 1: intermediate, 2: advance}
