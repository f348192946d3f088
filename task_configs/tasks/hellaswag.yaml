type: multi-choice
version: 1
credit: HellaSwag (Zellers et al. 2019)
licence: not stated
instruction: Continue the description of the activity with what most plausibly comes next.
source: {hub: Rowan/hellaswag, train: train, test: validation}
input: "{ctx}"
output: "{label}"
options: endings
option_keys: [0, 1, 2, 3]
cleanup: unescape
bad_rows: skip
example:
  - ctx: A man cracks an egg into a bowl. He
    endings: [sails off., whisks it., paints it., dives in.]
    label: 1
