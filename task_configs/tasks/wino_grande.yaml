type: multi-choice
version: 1
credit: WinoGrande (Sakaguchi et al. 2020)
licence: not stated
instruction: Give the person or thing from the sentence that sensibly fills the blank marked _.
source: {hub: allenai/winogrande, config: winogrande_xl, train: train, test: validation}
input: "{sentence}"
output: "{answer}"
options: ["{option1}", "{option2}"]
option_keys: [1, 2]
cleanup: unescape
bad_rows: skip
example:
  - sentence: The vase fell off the shelf because the _ was tilted.
    option1: shelf
    option2: floor
    answer: 1
