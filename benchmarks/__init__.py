"""Benchmarks of FADCO against baseline implementations, in one run on the same cores. See docs/speed.md."""
