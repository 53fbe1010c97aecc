"""The state of one batch of clusters, which the systems of a run share."""
