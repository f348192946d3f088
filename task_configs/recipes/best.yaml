# The best that two CPU-hours gave on the `development` split.
model: HuggingFaceTB/SmolLM2-135M
method: calibrated
loss: options
mix: even
# As in the calibrated method's prompts. Nearly every token then serves a scored example.
k: 4
queries: 12
batch_size: 4
steps: 600
learning_rate: 3.0e-4
frozen: 0.4
validate_every: 200
