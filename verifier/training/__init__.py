"""Fine-tune an NLI model as a verifier: training pairs, corruptions, and the Lightning run."""
