type: classification
version: 1
credit: ART / Abductive NLI (Bhagavatula et al. 2020)
licence: unknown
instruction: Decide what more plausibly happened between observation 1 and observation 2, answering
  hypothesis 1 or hypothesis 2.
source: {hub: allenai/art, config: anli, train: train, test: validation}
steps:
  - step: replace
    columns: [observation_1, observation_2, hypothesis_1, hypothesis_2]
    text: {"\n": " ", "\t": " "}
input: "observation 1: {observation_1} [SEP] observation 2: {observation_2} [SEP] hypothesis 1: {hypothesis_1} [SEP] hypothesis 2: {hypothesis_2}"
output: "{label}"
labels: {1: hypothesis 1, 2: hypothesis 2}
cleanup: unescape
bad_rows: skip
example:
  - observation_1: Omar left his bike outside.
    observation_2: Its seat was wet.
    hypothesis_1: It rained.
    hypothesis_2: He sold it.
    label: 1
