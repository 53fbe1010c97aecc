# train.py verifier: the recipe of the `accurate` preset. `python -m benchmarks.splits` writes these files.
base: MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli
rank: 16
top_layers: 8
data:
  train:
    - runs/labels/train/cnndm.jsonl
    - runs/labels/train/xsum.jsonl
    - runs/labels/train/wice.jsonl
    - runs/labels/train/claimverify.jsonl
    - runs/labels/train/factcheck_gpt.jsonl
    - runs/labels/train/expertqa.jsonl
    - runs/labels/train/lfqa.jsonl
    - runs/labels/train/ragtruth.jsonl
    - runs/labels/train/ragtruth_qa.jsonl
    - runs/labels/train/ragtruth_data2txt.jsonl
    - runs/labels/train/faithbench.jsonl
    - runs/labels/train/summedits.jsonl
    - runs/labels/train/xent.jsonl
    - runs/labels/train/pairs_bump.jsonl
    - runs/labels/train/pairs_cg2c.jsonl
    - runs/labels/train/cnndm_train.jsonl
    - runs/labels/train/neus.jsonl
    # A second copy doubles the weight of these sets.
    - runs/labels/train/cnndm.jsonl
    - runs/labels/train/xsum.jsonl
    - runs/labels/train/wice.jsonl
    - runs/labels/train/claimverify.jsonl
    - runs/labels/train/factcheck_gpt.jsonl
    - runs/labels/train/expertqa.jsonl
    - runs/labels/train/lfqa.jsonl
    - runs/labels/train/ragtruth.jsonl
    - runs/labels/train/ragtruth_qa.jsonl
    - runs/labels/train/ragtruth_data2txt.jsonl
  val:
    - runs/labels/val/cnndm.jsonl
    - runs/labels/val/xsum.jsonl
    - runs/labels/val/wice.jsonl
    - runs/labels/val/claimverify.jsonl
    - runs/labels/val/factcheck_gpt.jsonl
    - runs/labels/val/expertqa.jsonl
    - runs/labels/val/lfqa.jsonl
    - runs/labels/val/ragtruth.jsonl
    - runs/labels/val/ragtruth_qa.jsonl
    - runs/labels/val/ragtruth_data2txt.jsonl
    - runs/labels/val/faithbench.jsonl
    - runs/labels/val/summedits.jsonl
  cases: verifier/training/written_cases
  clusters: 30
  synthetic: 8
  premise_words: 110
optimizer: {learning_rate: 0.0004, decay: 0.7}
trainer: {max_steps: 240, val_check_interval: 240, checkpoint_every_n_steps: 20}
