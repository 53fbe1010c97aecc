# decode.py, after paper.yaml: Table 8, No Heal
systems: constrained
