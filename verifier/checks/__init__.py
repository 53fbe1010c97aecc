"""Checks that complement the claim scorer: entities, figures, quotations, coreference and language."""
