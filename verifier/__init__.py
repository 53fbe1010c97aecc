"""Verify sentences against sources: claims, evidence retrieval, scoring and entity grounding."""
