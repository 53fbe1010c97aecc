# decode.py, after paper.yaml: Table 8, No Con Check
selection:
  enforce: [support, repetition]
  borda: {contradiction: 0}
healing: {max_contradiction_gain: 1}
