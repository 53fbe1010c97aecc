"""A decoding run and its directory: written incrementally, resumable, and sharded across processes."""
