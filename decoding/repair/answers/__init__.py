"""Repairing a given text in place, so that its passing sentences and its formatting do not change."""
