"""Selecting source text: as a backbone's input, or as an extractive summary."""
