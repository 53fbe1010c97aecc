format_version: 1
command: train generator
out: generator-paused
seed: 0
optimizer:
  learning_rate: 0.003
  weight_decay: 0.05
  warmup: 0.05
  decay: 0.4
  muon: true
trainer:
  max_steps: 6
  max_epochs: 3
  max_time: 00:00:00:00
  accelerator: auto
  devices: 1
  num_nodes: 1
  precision: auto
  accumulate_grad_batches: 1
  gradient_clip_val: 1.0
  val_check_interval: 1000
  limit_val_batches: null
  checkpoint_every_n_steps: 200
  log_every_n_steps: 10
  enable_progress_bar: false
wandb:
  mode: null
  project: fadco
  entity: null
data:
  train: clusters.jsonl
  val: clusters.jsonl
  source_tokens: 4096
  target_tokens: 320
  batch_tokens: 8192
  columns:
    documents: null
    summary: null
    id: null
    claim: null
    candidates: null
    label: null
model:
  vocabulary: 500
  fold_case: true
  width: 8
  heads: 2
  layers: 1
  feed_forward: 16
  copy_head: true
  dropout: 0.1
loss:
  repetition: 0.2
  length: 0.1
data_sha256:
  train: 7acff4a9a7c7f830de51126b5bb9b4c44c54fca6bf46137cbe7a11bdbb51dd71
  val: 7acff4a9a7c7f830de51126b5bb9b4c44c54fca6bf46137cbe7a11bdbb51dd71
