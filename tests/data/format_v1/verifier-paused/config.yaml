format_version: 1
command: train verifier
out: verifier-paused
seed: 0
optimizer:
  learning_rate: 0.003
  weight_decay: 0.0
  warmup: 0.05
  decay: 0.4
trainer:
  max_steps: 4
  max_epochs: 1
  max_time: 00:00:00:00
  accelerator: auto
  devices: 1
  num_nodes: 1
  precision: auto
  accumulate_grad_batches: 1
  gradient_clip_val: 1.0
  val_check_interval: 1
  limit_val_batches: null
  checkpoint_every_n_steps: 200
  log_every_n_steps: 10
  enable_progress_bar: false
wandb:
  mode: null
  project: fadco
  entity: null
base: cross-encoder/nli-deberta-v3-xsmall
labels: null
entities: dslim/bert-base-NER-uncased
rank: 1
top_layers: 1
data:
  train: clusters.jsonl
  val: claims.jsonl
  clusters: 1000
  val_clusters: 50
  batch_tokens: 512
  columns:
    documents: null
    summary: null
    id: null
    claim: null
    candidates: null
    label: null
data_sha256:
  train:
  - 7acff4a9a7c7f830de51126b5bb9b4c44c54fca6bf46137cbe7a11bdbb51dd71
  val:
  - 057172ea961971ae01defe2583c40ebb2559e374f16dd28989c90daecd7d68ce
