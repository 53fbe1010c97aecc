"""Code that the generator, the verifier and decoding share."""
