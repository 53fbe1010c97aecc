# train.py generator: the first stage of models/lsht-multinews.
model:
  dropout: 0.0  # It sees no example more than twice.
data:
  batch_tokens: 16384
optimizer:
  warmup: 0.0254
  decay: 0.35
trainer:
  max_steps: 2600
  val_check_interval: 520
  limit_val_batches: 10
  checkpoint_every_n_steps: 52
