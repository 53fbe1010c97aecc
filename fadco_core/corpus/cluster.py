"""The data types that every stage shares, and their size limits."""

import re
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, Self

from fadco_core.corpus.documents.document import Document
from fadco_core.errors import raise_unless

MAX_DOCUMENTS = 10_000
MAX_CHARACTERS = 10_000_000
MAX_CANDIDATES = 1_000
MAX_SUMMARY_CHARACTERS = 50_000
MAX_SUMMARY_WORDS = 5_000

_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Cluster:
    """Documents about one subject. Empty documents are kept, so that a `Span` indexes the user's own list."""

    id: str
    documents: tuple[str, ...]
    summary: str | None = None
    """The first reference."""
    candidates: tuple[str, ...] = ()
    """User-supplied summaries. `check` verifies the first."""
    label: int | None = None
    """1 if the first candidate is known to be supported, 0 if it is known not to be."""
    additional_references: tuple[str, ...] = ()
    """The references after `summary`."""
    words: int | None = None
    """The requested length of the summary."""
    query: str | None = None
    """The subject that the summary must focus on."""

    def __post_init__(self) -> None:
        summaries = (self.summary or "", *self.additional_references, *self.candidates)
        raise_unless(all(isinstance(text, str) for text in summaries), "a summary must be a string")
        raise_unless(all(isinstance(text, str) for text in self.documents), "every document must be a string")
        raise_unless(any(text.strip() for text in self.documents), "there is no document with any text")
        for size, limit, unit in (
            (len(self.documents), MAX_DOCUMENTS, "documents"),
            (sum(map(len, self.documents)), MAX_CHARACTERS, "characters of documents"),
            (len(self.candidates), MAX_CANDIDATES, "candidates"),
            (max(map(len, summaries)), MAX_SUMMARY_CHARACTERS, "characters of summary"),
        ):
            raise_unless(size <= limit, f"{size:,} {unit} is over the limit of {limit:,}")
        is_valid = self.words is None or (type(self.words) is int and 1 <= self.words <= MAX_SUMMARY_WORDS)
        raise_unless(is_valid, f"words must be an integer from 1 to {MAX_SUMMARY_WORDS}, got {self.words!r}")
        raise_unless(isinstance(self.query, str | None), f"query must be a string, got {self.query!r}")
        has_surrogate = any(
            _SURROGATE.search(text) for text in (self.id, self.query or "", *summaries, *self.documents)
        )
        raise_unless(not has_surrogate, "the text is not valid UTF-8; save the file as UTF-8")

    @property
    def references(self) -> tuple[str, ...]:
        """Every non-empty reference, starting with `summary`."""
        return tuple(filter(None, (self.summary, *self.additional_references)))

    def to_row(self) -> dict[str, Any]:
        """Serialize for `clusters.jsonl`. `references` needs several references, and `sources` a named document."""
        row: dict[str, Any] = {
            "id": self.id,
            "documents": self.documents,
            "summary": self.summary,
            "candidates": self.candidates,
            "label": self.label,
        }
        row |= {name: value for name, value in (("words", self.words), ("query", self.query)) if value}
        if any(isinstance(document, Document) for document in self.documents):
            row["sources"] = [text.to_metadata() if isinstance(text, Document) else None for text in self.documents]
        return row | {"references": self.references} if self.additional_references else row

    @classmethod
    def from_row(cls, row: dict[str, Any]) -> Self:
        """Deserialize a row of `clusters.jsonl`."""
        additional_references = tuple(row.get("references", ())[1 if row["summary"] else 0 :])
        documents = tuple(
            Document.from_metadata(text, metadata) if metadata else text
            for text, metadata in zip_longest(row["documents"], row.get("sources", ()))
        )
        candidates = tuple(row["candidates"])
        words, query = row.get("words"), row.get("query")
        return cls(row["id"], documents, row["summary"], candidates, row["label"], additional_references, words, query)


@dataclass(frozen=True)
class SkippedRow:
    """A row or a file that could not be used."""

    id: str
    location: str
    reason: str

    def to_row(self) -> dict[str, str]:
        """Serialize as a row of `skipped.jsonl`."""
        return {"id": self.id, "place": self.location, "reason": self.reason}
