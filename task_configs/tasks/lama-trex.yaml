type: free-form
version: 1
credit: LAMA (Petroni et al. 2019)
licence: cc-by-4.0
instruction: Give the one word that replaces [MASK] to complete the fact about the named subject.
source:
  hub: facebook/lama
  config: trex
  revision: refs/convert/parquet
  data_dir: trex
  train: train
source_rows: 1304391
steps:
  - {step: replace, columns: [template], text: {"[X]": "{sub_label}", "[Y]": "[MASK]"}}
  - {step: distinct, columns: [template, obj_label]}
input: "{template}"
output: "{obj_label}"
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8, test_from: 0.99}
example:
  - {template: "[X] is the capital of [Y] .", sub_label: Tallinn, obj_label: Estonia}
mistake: A fact is repeated for each piece of evidence, in both train and test.
paper:
  steps:
    - {step: replace, columns: [template], text: {"[X]": "{sub_label}", "[Y]": "[MASK]"}}
