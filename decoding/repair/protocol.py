"""The interface of a repairer, and the edits and the log that all repairers share."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

from decoding.candidates import Candidate
from decoding.context.batch import BatchContext
from decoding.results import Repair
from verifier.verdicts import Sentence


@dataclass
class RepairResult:
    """A summary and the log of the repairs applied to it."""

    summary: Candidate
    repairs: list[Repair] = field(default_factory=list)

    def replace_sentence(self, action: str, index: int, sentence: Sentence | None, reason: str | None = None) -> None:
        """Replace sentence `index`, or remove it if `sentence` is `None`, and log the edit as `action`."""
        self.log_repair(action, self.summary.sentences[index], sentence.text if sentence else None, reason, index)
        self.summary = self.summary.replace_sentence(index, sentence)

    def log_repair(
        self, action: str, before: str, after: str | None, reason: str | None = None, index: int | None = None
    ) -> None:
        """Log an action on sentence `index`, which defaults to the position after the last sentence."""
        self.repairs.append(Repair(action, len(self.summary.spans) if index is None else index, before, after, reason))


@runtime_checkable
class Repairer(Protocol):
    """Edits selected summaries. One that uses `batch.generation` must have `uses_backbone = True`."""

    def repair_summaries(self, summaries: Sequence[Candidate], batch: BatchContext) -> list[RepairResult]:
        """Return one result per cluster.

        `summaries` may be unverified; `batch.verification.verify_summaries` adds their verdicts. The pipeline
        verifies the results.
        """
