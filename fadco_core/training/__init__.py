"""Batching, checkpointing and the Lightning loop that the generator's and the verifier's trainers share."""
