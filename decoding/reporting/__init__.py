"""Statistics, tables and the HTML page, built from saved runs."""
