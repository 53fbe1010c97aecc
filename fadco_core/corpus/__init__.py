"""Read clusters of documents, and pack them into a token budget."""
