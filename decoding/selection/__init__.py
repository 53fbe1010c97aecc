"""Candidate pools, the constraints on a summary, and the selectors that choose one candidate."""
