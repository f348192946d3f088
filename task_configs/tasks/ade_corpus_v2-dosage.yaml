type: free-form
version: 1
credit: ADE Corpus V2 (Gurulingappa et al. 2012)
licence: unknown
instruction: Copy from the medical sentence the dose of the drug named after [SEP].
source:
  hub: ade-benchmark-corpus/ade_corpus_v2
  config: Ade_corpus_v2_drug_dosage_relation
  train: train
input: "{text} [SEP] {drug}"
output: "{dosage}"
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - {text: He was given 75 mg of aspirin daily., drug: aspirin, dosage: "75 mg"}
