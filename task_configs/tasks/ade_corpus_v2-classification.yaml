type: classification
version: 1
credit: ADE Corpus V2 (Gurulingappa et al. 2012)
licence: unknown
instruction: Label the medical sentence Related if it reports a harmful effect caused by a drug, and
  Not Related otherwise.
source:
  hub: ade-benchmark-corpus/ade_corpus_v2
  config: Ade_corpus_v2_classification
  train: train
input: "{text}"
output: "{label}"
labels: {0: Not Related, 1: Related}
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - {text: She developed a rash after starting the antibiotic., label: 1}
