format_version: 1
command: check
input: claims.jsonl
out: check-finished
limit: null
batch_size: 64
devices: 1
num_nodes: 1
show: 3
columns:
  documents: null
  summary: null
  id: null
  claim: null
  candidates: null
  label: null
verifier: verifier
device: cpu
precision: fp32
verification:
  rule: assembled
  min_support: 0.5
  max_contradiction: 0.5
  retrieved: 7
  entities: dslim/bert-base-NER-uncased
  labels: null
generator: facebook/bart-large-cnn
seed: 0
packing:
  budget: null
  whole_sentences: true
  salient: true
  verify_packed_only: false
search:
  max_tokens: null
  min_tokens: null
  beams: 4
  length_exponent: 0.7
  block: 3
  trim: true
  prompt: null
pool:
  kind: mixed
  size: 4
  temperature: 0.85
  top_p: 0.92
  cut_first: false
  block: 6
  diversity: 1.0
  collapse_spread: 0.005
selection:
  enforce:
  - support
  - contradiction
  - repetition
  max_repetition: 0.15
  penalty:
    support: 0.8
    contradiction: 1.2
    repetition: 0.6
  borda:
    support: 2.0
    contradiction: 1.5
    repetition: 0.5
  borda_likelihood: 1.0
  feasible_by: borda
  infeasible_by: borda
healing:
  trigger: any-failure
  retries: 3
  min_confidence: 0.35
  min_mean_support: 0.4
  violation:
    support: 1.0
    contradiction: 0.8
    repetition: 0.3
  proposals: 4
  context_tokens: 80
  extra_tokens: 20
  edit_penalty: 0.2
  min_rewrite_support: 0.8
  min_improvement: 0.02
  min_support_gain: 0.03
  max_contradiction_gain: 0.05
mending:
  min_support: 0.8
  repairs:
  - clean
  - swap
  - cut
  - rewrite
  - quote
  tries: 2
  searches: 6
metrics:
- rouge1
- rouge2
- rougeL
- rougeLsum
- supported
- entail
- con_rate
- nehr
- hall_sum
- dup4
- copy_rate
- words
- empty
- evidence_coverage
- document_coverage
- support_spread
- collapsed
- repairs
- seconds
judge: google/flan-t5-base
baseline: null
models:
  minicheck: lytang/MiniCheck-Flan-T5-Large
  question_writer: valhalla/t5-base-qg-hl
  question_answerer: deepset/roberta-base-squad2
  bertscore: FacebookAI/roberta-large
  bertscore_layer: 17
cache: null
wandb:
  mode: null
  project: fadco
  entity: null
systems:
- given
strata:
  enabled: false
  sample: null
  medium: 0.2
  high: 0.35
input_sha256: 057172ea961971ae01defe2583c40ebb2559e374f16dd28989c90daecd7d68ce
revisions:
  verifier: a150876415327c80daeff35ca6f68f5ed8cf5c24
  verifier_tuning: 49c2d315a9bd2871f8c240ab904fe316bfb2be18d8380b23db84fc6a0e5c2f21
  entities: 301540b48433e31000058882c971ddd7bc726547
resolved:
  device: cpu
  dtype: torch.float32
