# decode.py: the method as Pandey and Singh (2026) wrote it. Its other constants are already the defaults.
systems: constrained-heal
verifier: cross-encoder/nli-deberta-v3-base
verification:
  rule: paper
  min_support: 0.45
  max_contradiction: 0.35
packing:
  whole_sentences: false
  salient: false
  verify_packed_only: true
search:
  min_tokens: 1
  max_tokens: 256
  trim: false
pool:
  cut_first: true
  block: 0
selection:
  infeasible_by: objective
healing:
  trigger: confidence
