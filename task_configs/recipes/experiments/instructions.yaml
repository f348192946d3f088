# With and without instructions, by with and without demonstrations, by plain and meta-trained.
# Each model is trained as it is tested.
split: hr_to_lr_noinst
runs:
  bare: {method: direct, k: 0}
  instructed: {method: direct, k: 0, instructions: true}
  shown: {method: direct}
  both: {method: direct, instructions: true}
results:
  plain: {method: direct, k: 0}
  plain-instructed: {method: direct, k: 0, instructions: true}
  plain-shown: {method: direct}
  plain-both: {method: direct, instructions: true}
  trained: {run: bare, k: 0}
  trained-instructed: {run: instructed, k: 0, instructions: true}
  trained-shown: {run: shown}
  trained-both: {run: both, instructions: true}
baseline: trained-shown
