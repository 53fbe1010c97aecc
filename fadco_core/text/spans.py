"""Character spans in a cluster's documents."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Span(NamedTuple):
    """The characters `documents[document][start:end]`."""

    document: int
    start: int
    end: int

    def get_text(self, documents: Sequence[str]) -> str:
        """Return the spanned text with whitespace collapsed to single spaces."""
        return " ".join(documents[self.document][self.start : self.end].split())


def mask_spans(documents: Sequence[str], spans: Iterable[Span]) -> tuple[str, ...]:
    """Replace each character in `spans` with a line break, which preserves all offsets."""
    pieces: list[list[str]] = [[] for _ in documents]
    offsets = [0] * len(documents)
    for document, start, end in sorted(spans):
        pieces[document] += [documents[document][offsets[document] : start], "\n" * (end - start)]
        offsets[document] = end
    return tuple("".join([*parts, text[end:]]) for parts, text, end in zip(pieces, documents, offsets, strict=True))
