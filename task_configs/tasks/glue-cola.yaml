type: classification
version: 1
credit: CoLA (Warstadt et al. 2019), GLUE
licence: other
instruction: Label the sentence acceptable if it is grammatical English, and unacceptable if it is not.
source: {hub: nyu-mll/glue, config: cola, train: train, test: validation}
input: "{sentence}"
output: "{label}"
labels: {0: unacceptable, 1: acceptable}
cleanup: unescape
bad_rows: skip
example:
  - {sentence: The kettle boiled the., label: 0}
