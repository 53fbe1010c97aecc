"""The two commands. Model libraries are imported only after the flags are parsed."""
