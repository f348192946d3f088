# What `metaicl demo` trains: the `best` recipe's loss and k, on a smaller model.
model: distilbert/distilgpt2
method: calibrated
loss: options
k: 4
queries: 12
batch_size: 4
steps: 100
