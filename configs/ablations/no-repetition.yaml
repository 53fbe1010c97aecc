# decode.py, after paper.yaml: Table 8, No Rep Pen.
selection:
  enforce: [support, contradiction]
  borda: {repetition: 0}
