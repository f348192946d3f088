# For two CPU cores that have no native bf16: about a quarter of the work of `small`.
model: distilbert/distilgpt2
train: {steps: 40, mix: even}
evaluate: {limit: 64, seeds: [100, 13, 21]}
finetune: {seeds: [100]}
