"""`report.html`: one self-contained page. Its templates, scripts and styles are in `data/`."""
