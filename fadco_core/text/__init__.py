"""Sentence spans, text normalization and English word lists."""
