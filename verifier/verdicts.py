"""The verifier's results, as plain data. Importing this loads no model library."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

Verdict = Literal["supported", "unsupported", "contradicted", "disputed", "no-claim"]
"""`no-claim` marks a heading, greeting, question or refusal that asserts nothing. It counts in no rate."""
NUMBER, DATE = "NUMBER", "DATE"
"""The kinds of entity that are not names."""


@dataclass(frozen=True)
class Entity:
    """A name, number or date in a summary, and whether the sources contain it."""

    text: str
    grounded: bool
    kind: str
    start: int
    """Its offset in the sentence's `verified_text`."""


@dataclass(frozen=True)
class Evidence:
    """The span `documents[document][start:end]`, and whether it was in the generator's input."""

    document: int
    start: int
    end: int
    packed: bool
    source: str | None = None
    """The document's name with the page or line. Rows of format version 1 lack it."""

    def describe_source(self) -> str:
        """Return `source`, or the document's number if there is none."""
        return self.source or f"Document {self.document + 1}"


@dataclass(frozen=True)
class Sentence:
    """A sentence with its verdict, scores and citations."""

    text: str
    verdict: Verdict
    support: float
    contradiction: float
    entities: tuple[Entity, ...]
    evidence: tuple[Evidence, ...]
    """The spans that support the sentence or, if none does, the closest ones."""
    against: tuple[Evidence, ...] = ()
    """The spans that contradict it, if it is contradicted or disputed."""
    inconsistent: bool = False
    """Whether another sentence of its summary contradicts it (Pandey and Singh 2026, eq. 3)."""
    reason: str | None = None
    """Why it failed, or a note that only text outside the generator's input supports it."""
    start: int | None = None
    end: int | None = None
    """In a given text, `summary[start:end]` is the sentence with the markup and citation markers that `text` omits."""
    claim: str | None = None
    """What was verified, if it differs from `text`: a list item with its lead-in, or an answer with its question."""
    cited: tuple[int, ...] = ()
    """The documents that its own citation markers name, counted from 0."""
    miscited: tuple[int, ...] = ()
    """Those of `cited` that do not help to support it."""

    @property
    def is_claim(self) -> bool:
        """Whether it asserts something, and so counts in rates."""
        return self.verdict != "no-claim"

    @property
    def verified_text(self) -> str:
        """The text that the verdict and the entities refer to."""
        return self.claim or self.text


def compute_entity_risk(entities: Iterable[Entity]) -> float:
    """Return the NEHR (Akani et al. 2023): the share of `entities` that is ungrounded, or 0 if it is empty."""
    missing = [not entity.grounded for entity in entities]
    return sum(missing) / max(1, len(missing))


def describe_missing_entities(entities: Iterable[Entity]) -> str | None:
    """Return a failure reason that lists the ungrounded `entities`, or `None` if all are grounded."""
    missing = ", ".join(entity.text for entity in entities if not entity.grounded)
    return f"not in the sources: {missing}" if missing else None
