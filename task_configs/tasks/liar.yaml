type: classification
version: 1
credit: LIAR (Wang 2017)
licence: unknown
instruction: Rate the speaker's statement, from least to most truthful, as pants-fire, false, barely-true,
  half-true, mostly-true or true.
source: {hub: ucsbai/liar, revision: refs/convert/parquet, train: train, test: validation}
source_rows: 10269
steps:
  - {step: replace, columns: [statement, speaker, context], text: {"\n": " ", "\r": " ", "\t": " "}}
input: "statement: {statement} [SEP] speaker: {speaker} [SEP] context: {context}"
output: "{label}"
labels: {0: "false", 1: half-true, 2: mostly-true, 3: "true", 4: barely-true, 5: pants-fire}
cleanup: unescape
bad_rows: skip
example:
  - {statement: Our town has no potholes., speaker: the-mayor, context: a debate, label: 0}
