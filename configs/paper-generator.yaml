# train.py generator: LSHT exactly as in section 10.1 of Pandey and Singh (2026).
model:
  copy_head: false
  fold_case: false
optimizer:
  muon: false
data:
  target_tokens: 256
