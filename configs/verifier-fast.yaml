# train.py verifier, after verifier.yaml: the recipe of the `fast` preset, on that run's pairs.
base: cross-encoder/nli-deberta-v3-xsmall
top_layers: null
data: {train: runs/verifier/data, val: null, cases: null}
optimizer: {learning_rate: 0.0008}
trainer: {max_steps: 220, val_check_interval: 220}
