"""Repairers: the paper's healing, the default mending, and deletion."""
