"""Find statements of different documents that conflict."""
