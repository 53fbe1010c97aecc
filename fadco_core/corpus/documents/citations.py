"""Describe a span as a reader would look it up."""

from collections.abc import Sequence

from fadco_core.corpus.documents.document import Document
from fadco_core.text.spans import Span


class CitationFormatter:
    """Formats citations of one cluster's documents. A plain string is named by its position, counted from 1."""

    def __init__(self, documents: Sequence[str]) -> None:
        self._documents = [
            text if isinstance(text, Document) else Document(text, f"Document {number}")
            for number, text in enumerate(documents, start=1)
        ]

    def get_name(self, document: int) -> str:
        """Return the name of the document at index `document`."""
        return self._documents[document].name

    def format_span(self, span: Span) -> str:
        """Return a citation such as `report.pdf, page 3`."""
        document = self._documents[span.document]
        return f"{document.name}, {document.locate(span.start)}"
