type: classification
version: 1
credit: PUBHEALTH (Kotonya and Toni 2020)
licence: mit
instruction: Rate the public health claim true, false, mixture if it is partly right, or unproven if
  evidence is lacking.
source:
  hub: ImperialCollegeLondon/health_fact
  revision: refs/convert/parquet
  train: train
  test: validation
source_rows: 9832
steps:
  - {step: drop, column: label, values: [-1]}
  - {step: replace, columns: [claim], text: {"\n": " ", "\r": " ", "\t": " "}}
input: "{claim}"
output: "{label}"
labels: {0: "false", 1: mixture, 2: "true", 3: unproven}
cleanup: unescape
bad_rows: skip
example:
  - {claim: Cold showers cure measles., label: 0}
