"""One search implementation for every backbone: greedy decoding, sampling, beam search and teacher forcing."""
