# decode.py, after paper.yaml: Table 8, No Nucleus: the pool is plain beams
pool: {kind: beam}
