# decode.py, after paper.yaml: the sweep of section 14.3
verification: {min_support: 0.30}
