"""The default repairer, which applies the smallest edit that makes each sentence pass."""
