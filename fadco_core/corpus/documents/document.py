"""A document's text, with its name and the means to cite a position in it."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from operator import itemgetter
from typing import Any, Self

_LINE_END = re.compile(r"\r\n?|\n")


class Document(str):
    """The text that citations index. String operations on it return plain strings."""

    name: str
    page_starts: tuple[int, ...]
    """The offset at which each page starts. Empty if the format has no pages."""
    locations: tuple[tuple[int, str], ...]
    """Ordered `(offset, description)` pairs, for formats whose extracted lines the user cannot see."""
    omissions: tuple[str, ...]
    """A description of each part of the file that could not be read, such as a scanned page."""

    def __new__(
        cls,
        text: str,
        name: str = "",
        *,
        page_starts: Iterable[int] = (),
        locations: Iterable[tuple[int, str]] = (),
        omissions: Iterable[str] = (),
    ) -> Self:
        document = super().__new__(cls, text)
        document.name = name
        document.page_starts = tuple(page_starts)
        document.locations = tuple(locations)
        document.omissions = tuple(omissions)
        return document

    @classmethod
    def from_metadata(cls, text: str, metadata: dict[str, Any]) -> Self:
        """Rebuild a document from its text and the result of `to_metadata`."""
        return cls(text, metadata["name"], page_starts=metadata["page_starts"], locations=metadata["locations"])

    def to_metadata(self) -> dict[str, Any]:
        """Serialize what a citation needs beside the text."""
        return {"name": self.name, "page_starts": self.page_starts, "locations": self.locations}

    def locate(self, offset: int) -> str:
        """Describe `offset` as the user would find it: `page 3`, `line 12`, `paragraph 4` or `00:01:05`."""
        if not 0 <= offset <= len(self):
            raise ValueError(f"offset must be between 0 and {len(self)}, got {offset}")
        if self.page_starts:
            return f"page {max(1, bisect_right(self.page_starts, offset))}"
        if self.locations:
            return self.locations[max(0, bisect_right(self.locations, offset, key=itemgetter(0)) - 1)][1]
        return f"line {bisect_right(self._line_starts, offset)}"

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in _LINE_END.finditer(self))]
