# decode.py, after paper.yaml: one of the three pools of section 14.1
systems: constrained
pool: {kind: diverse}
