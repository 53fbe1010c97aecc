# decode.py, after paper.yaml and tables-500.yaml: the same on all 5,622 test clusters
limit: null
devices: 8
