type: classification
version: 1
credit: CLIMATE-FEVER (Diggelmann et al. 2020)
licence: unknown
instruction: 'Say how the evidence bears on the climate claim: Supports, Refutes, Not enough info, or
  Disputed when it points both ways.'
source: {hub: tdiggelm/climate_fever, train: test}
input: "{claim}"
output: "{claim_label}"
labels: {0: Supports, 1: Refutes, 2: Not enough info, 3: Disputed}
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - {claim: Most mountain glaciers have shrunk since 1950., claim_label: 0}
