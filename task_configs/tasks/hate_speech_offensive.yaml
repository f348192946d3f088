type: classification
version: 1
credit: Hate speech and offensive language (Davidson et al. 2017)
licence: unknown
instruction: Label the tweet hate speech if it attacks a group's identity, offensive language if it
  is only rude or abusive, and neither otherwise.
source: {hub: tdavidson/hate_speech_offensive, train: train}
steps:
  - {step: replace, columns: [tweet], text: {"\n": " "}}
input: "{tweet}"
output: "{class}"
labels: {0: hate speech, 1: offensive language, 2: neither}
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - {tweet: the bus is late again, class: 2}
