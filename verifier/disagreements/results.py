"""A pair of conflicting source spans, as plain data. Importing this loads no model library."""

from dataclasses import asdict, dataclass
from typing import Any

from verifier.verdicts import Evidence


@dataclass(frozen=True)
class Disagreement:
    """Sentences of two documents that conflict. `first` is in the earlier document."""

    first: Evidence
    second: Evidence
    score: float
    """The strength of the conflict, from 0 to 1."""
    reason: str
    """What differs, such as `"$4 million" against "$9 million"`."""
    texts: tuple[str, str]
    """The text of `first` and of `second`, each on one line and without markup."""

    def to_row(self, cluster_id: str) -> dict[str, Any]:
        """Serialize as a row of `disagreements.jsonl`."""
        first, second = (
            asdict(span) | {"text": text} for span, text in zip((self.first, self.second), self.texts, strict=True)
        )
        return {"id": cluster_id, "score": self.score, "reason": self.reason, "first": first, "second": second}
