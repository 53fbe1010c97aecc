"""The LSHT generator: its model, tokenizer, checkpoint and training."""
