# Omniglot 5-way 1-shot, by Proto-MAML. Chosen on the validation characters.
dataset: omniglot
algorithm: fomaml
head: means
normalisation: group
training_ways: 32
queries: 3
jitter: 0.06
inner_rate: 0.01
batch_size: 2
steps: 7000
learning_rate: 5.0e-3
decay: cosine
warmup: 0.03
validate_every: 3500
validation_episodes: 300
