"""A system's result for one cluster, which is one row of `summaries.jsonl`."""

from dataclasses import asdict, dataclass, field
from difflib import unified_diff
from typing import Any, Self

from decoding.markdown import escape_markdown, format_cited_summary
from fadco_core.text.spans import Span
from verifier.verdicts import Entity, Evidence, Sentence, compute_entity_risk

_OPTIONAL_SENTENCE_FIELDS = ("start", "end", "claim", "cited", "miscited")


@dataclass(frozen=True)
class Repair:
    """One entry of the repair log. `sentence` is the sentence's index at the time of the action."""

    action: str
    sentence: int
    before: str
    after: str | None
    reason: str | None = None

    @property
    def is_edit(self) -> bool:
        """Whether the action changed, added or removed one sentence."""
        return self.action not in ("rejected", "redraft", "reorder")


@dataclass(frozen=True)
class CandidateRecord:
    """The scores of one candidate in a pool. A score that the system did not compute is `None`."""

    text: str
    origin: str
    likelihood: float
    repetition: float
    risk: float | None
    support: float | None
    contradiction: float | None
    shortfall: dict[str, float] | None
    """The violation of each constraint (Pandey and Singh 2026, eq. 11-13)."""
    score: float | None
    """The selector's score, or `None` if the candidate was excluded."""
    chosen: bool


@dataclass(frozen=True)
class Summary:
    """A summary with its verdicts, citations, candidate pool and repair log."""

    id: str
    system: str
    summary: str
    sentences: tuple[Sentence, ...]
    feasible: bool
    """Whether it satisfies the support, contradiction and repetition constraints."""
    rejected: bool = False
    """Whether it is infeasible and its system rejects infeasible summaries."""
    candidates: tuple[CandidateRecord, ...] = ()
    support_spread: float | None = None
    collapsed: bool | None = None
    repairs: tuple[Repair, ...] = ()
    omitted: tuple[Span, ...] = ()
    """The source spans that packing omitted from the generator's input."""
    seconds: dict[str, float] = field(default_factory=dict, compare=False)
    """By stage, the time per cluster that the system would take if it ran alone."""
    warning: str | None = None
    """Set if the sources do not address the query. A row has this field only if it is set."""
    draft: str | None = None
    """The selected text before repair. It is set, and a row has this field, only if there are repairs."""

    @property
    def claims(self) -> tuple[Sentence, ...]:
        """The sentences that assert something."""
        return tuple(sentence for sentence in self.sentences if sentence.is_claim)

    @property
    def supported(self) -> bool:
        """Whether it has claims, and all of them are supported."""
        return bool(self.claims) and all(sentence.verdict == "supported" for sentence in self.claims)

    @property
    def citation_precision(self) -> float | None:
        """The fraction of its own citations that help to support their sentence, or `None` if it has none."""
        citation_count = sum(len(sentence.cited) for sentence in self.claims)
        return 1 - sum(len(sentence.miscited) for sentence in self.claims) / citation_count if citation_count else None

    @property
    def nehr(self) -> float:
        """The fraction of its entities that are ungrounded, or 1 if the summary is empty."""
        entities = (entity for sentence in self.sentences for entity in sentence.entities)
        return compute_entity_risk(entities) if self.sentences else 1.0

    def __str__(self) -> str:
        return self.summary

    def describe_failures(self) -> str:
        """Return a line for each failed claim, with its verdict and reason. It is empty if `supported` is true."""
        lines = (
            f"[{sentence.verdict}] {sentence.verified_text}" + (f" ({sentence.reason})" if sentence.reason else "")
            for sentence in self.claims
            if sentence.verdict != "supported"
        )
        return "\n".join(lines) if self.claims else "the text makes no claim"

    def to_diff(self) -> str:
        """Return the unified diff from `draft` to `summary`, which is empty if nothing was repaired."""
        before, after = (self.summary if self.draft is None else self.draft).splitlines(), self.summary.splitlines()
        return "".join(f"{line}\n" for line in unified_diff(before, after, "given", "repaired", n=1, lineterm=""))

    def to_markdown(self) -> str:
        """Return the summary with numbered citations, failed sentences marked, and a list of its sources."""
        warning = f"**Warning:** {escape_markdown(self.warning)}.\n\n" if self.warning else ""
        return warning + format_cited_summary(self.sentences)

    def _repr_markdown_(self) -> str:
        """IPython's hook for rich display in a notebook."""
        return self.to_markdown()

    def to_row(self) -> dict[str, Any]:
        """Serialize as a row of `summaries.jsonl`."""
        row = asdict(self) | {"omitted": [span._asdict() for span in self.omitted]}
        row["sentences"] = [_omit_unset(sentence, _OPTIONAL_SENTENCE_FIELDS) for sentence in row["sentences"]]
        return _omit_unset(row, ("warning", "draft"))

    @classmethod
    def from_row(cls, row: dict[str, Any]) -> Self:
        """Deserialize a row of `summaries.jsonl`."""
        fields = _deserialize_lists(row, candidates=CandidateRecord, repairs=Repair, omitted=Span)
        fields["sentences"] = tuple(map(_deserialize_sentence, row["sentences"]))
        return cls(**fields)


def _omit_unset(row: dict[str, Any], names: tuple[str, ...]) -> dict[str, Any]:
    return {name: value for name, value in row.items() if name not in names or value not in (None, ())}


def _deserialize_sentence(row: dict[str, Any]) -> Sentence:
    fields = _deserialize_lists(row, entities=Entity, evidence=Evidence, against=Evidence)
    fields |= {name: tuple(row.get(name, ())) for name in ("cited", "miscited")}
    return Sentence(**fields)


def _deserialize_lists(row: dict[str, Any], **item_types: type) -> dict[str, Any]:
    return row | {name: tuple(item_type(**item) for item in row[name]) for name, item_type in item_types.items()}
