# decode.py, after paper.yaml: Table 8, No Rank Agg.: eq. 14 chooses
selection: {feasible_by: objective, infeasible_by: objective}
