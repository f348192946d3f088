# About one CPU-hour. Chosen on the `development` split, in runs of eight minutes.
model: HuggingFaceTB/SmolLM2-135M
method: calibrated
loss: options
mix: even
# As in the calibrated method's prompts. Nearly every token then serves a scored example.
k: 4
queries: 12
batch_size: 4
steps: 450
learning_rate: 2.0e-4
frozen: 0.4
validate_every: 150
