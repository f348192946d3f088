type: multi-choice
version: 1
credit: SWAG (Zellers et al. 2018)
licence: unknown
instruction: Finish the last sentence with what most likely happens next in the scene.
source: {hub: allenai/swag, config: regular, train: train, test: validation}
input: "{startphrase}"
output: "{label}"
options: ["{ending0}", "{ending1}", "{ending2}", "{ending3}"]
option_keys: [0, 1, 2, 3]
cleanup: unescape
bad_rows: skip
example:
  - startphrase: A man cracks an egg. He
    ending0: sails off.
    ending1: whisks it.
    ending2: paints it.
    ending3: dives in.
    label: 1
