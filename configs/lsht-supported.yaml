# train.py generator --init DIR, after lsht-multinews.yaml has trained DIR: the second stage of models/lsht-multinews.
model:
  dropout: 0.0
  selects_content: true
data:
  targets: supported
optimizer:
  learning_rate: 0.001
  decay: 0.7
trainer:
  max_steps: 340
  val_check_interval: 340
  checkpoint_every_n_steps: 40
