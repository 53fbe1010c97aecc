"""From clusters to cited summaries: search, candidate selection, repair, metrics and reports."""
