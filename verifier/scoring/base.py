"""What the checker needs of a scorer, beyond the `ClaimScorer` protocol."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from verifier.claims import Claim, ClaimScore
from verifier.scoring.nli import TextPair


class BaseScorer(ABC):
    """By default, a scorer accepts claims of any length and detects no contradiction."""

    revision: str | None = None
    """Identifies the model or the plug-in in a run's record."""
    tuning_revision: str | None = None
    """Identifies the adapter and the calibration."""
    detects_contradictions = False

    @abstractmethod
    def score_claims(self, claims: Sequence[Claim]) -> list[ClaimScore]:
        """Return one score for each of `claims`, with its evidence."""

    def score_contradictions(self, pairs: Sequence[TextPair]) -> list[float]:
        """Return the probability that each premise contradicts its claim."""
        return [0.0] * len(pairs)

    def fits_claim(self, claim: str) -> bool:
        """Return whether `claim` leaves room for a premise in the model's input."""
        return True
