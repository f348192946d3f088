type: classification
version: 1
credit: TREC question classification (Li and Roth 2002)
licence: unknown
instruction: 'Label the kind of answer the question seeks: ABBR (abbreviation), ENTY (entity), DESC
  (description), HUM (person or group), LOC (place) or NUM (number).'
source: {hub: CogComp/trec, revision: refs/convert/parquet, train: train}
source_rows: 5452
input: "{text}"
output: "{coarse_label}"
labels: {0: ABBR, 1: ENTY, 2: DESC, 3: HUM, 4: LOC, 5: NUM}
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - {text: "Where is Lake Ladoga ?", coarse_label: 4}
