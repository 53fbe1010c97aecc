"""Convert PDF files to Markdown."""

from fadco_core.corpus.documents.pdf.reading import read_pdf

__all__ = ["read_pdf"]
