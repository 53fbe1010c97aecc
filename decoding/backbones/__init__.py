"""Generator models, behind the token-level protocol that search uses."""
