"""Convert the publishers' files to the data that the benchmarks read. See docs/data.md."""
