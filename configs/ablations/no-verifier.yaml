# decode.py, after paper.yaml: Table 8, No Verifier: lexical controls only
selection:
  enforce: [repetition]
  borda: {support: 0, contradiction: 0}
healing: {retries: 0, min_mean_support: 0}
