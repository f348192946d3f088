type: free-form
version: 1
credit: LAMA (Petroni et al. 2019)
licence: cc-by-4.0
instruction: Give the place or year that replaces [MASK] in the statement about a person's birth or
  death.
source:
  hub: facebook/lama
  config: google_re
  revision: refs/convert/parquet
  data_dir: google_re
  train: train
source_rows: 6106
steps:
  - {step: replace, columns: [template], text: {"[X]": "{sub_label}", "[Y]": "[MASK]"}}
input: "{template}"
output: "{obj_label}"
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - {template: "[X] was born in [Y] .", sub_label: Ines Moreau, obj_label: Lyon}
