"""Per-summary metrics."""
