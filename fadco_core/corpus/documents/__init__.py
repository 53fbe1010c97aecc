"""Read text, Markdown, HTML, PDF, Word, email and subtitle files as named documents."""
