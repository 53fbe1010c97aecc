# decode.py, after paper.yaml: Table 8, No Entail Pen.
selection:
  enforce: [contradiction, repetition]
  borda: {support: 0}
healing: {min_mean_support: 0, min_support_gain: -1}
