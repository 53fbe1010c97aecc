"""Adapt a user's `ClaimScorer` to the checker, and validate what it returns."""

import reprlib
from collections.abc import Sequence
from numbers import Integral, Real

from fadco_core.errors import raise_unless
from verifier.claims import Claim, ClaimScore, ClaimScorer
from verifier.retrieval import EvidenceIndex
from verifier.scoring.base import BaseScorer
from verifier.scoring.nli import TextPair


class PluginScorer(BaseScorer):
    """Wraps `scorer`. Errors and the run's record refer to it as `name`."""

    detects_contradictions = True

    def __init__(self, scorer: ClaimScorer, name: str) -> None:
        raise_unless(
            not isinstance(scorer, type) and callable(getattr(scorer, "score_claims", None)),
            f"verifier {name} must be an instance with a score_claims(claims) method, got {scorer!r}",
        )
        self._scorer, self.revision = scorer, name

    def score_claims(self, claims: Sequence[Claim]) -> list[ClaimScore]:
        scores = self._scorer.score_claims(tuple(claims)) if claims else []
        self._enforce_requirement(isinstance(scores, Sequence), "score_claims must return a list of ClaimScore", scores)
        self._enforce_requirement(
            len(scores) == len(claims),
            f"score_claims must return one score for each of {len(claims)} claims",
            len(scores),
        )
        return [self._complete_score(claim, score) for claim, score in zip(claims, scores, strict=True)]

    def score_contradictions(self, pairs: Sequence[TextPair]) -> list[float]:
        claims = [Claim(EvidenceIndex.from_sentences([premise]), text) for premise, text in pairs]
        return [score.contradiction for score in self.score_claims(claims)]

    def _complete_score(self, claim: Claim, score: ClaimScore) -> ClaimScore:
        """Validate `score`, convert its numbers to built-in types, and fill in the citations that it omits."""
        self._enforce_requirement(isinstance(score, ClaimScore), "each score must be a ClaimScore", score)
        for field, value in (("support", score.support), ("contradiction", score.contradiction)):
            self._enforce_requirement(
                isinstance(value, Real) and 0 <= value <= 1, f"{field} must be a number from 0 to 1", value
            )
        indices = range(len(claim.index.spans))
        for field, values in (("evidence", score.evidence), ("against", score.against)):
            is_valid = isinstance(values, Sequence) and all(
                isinstance(value, Integral) and value in indices for value in values
            )
            self._enforce_requirement(
                is_valid, f"{field} must be a list of sentence indices from 0 to {len(indices) - 1}", values
            )
        self._enforce_requirement(isinstance(score.reason, str | None), "reason must be a string or None", score.reason)
        evidence = [*map(int, score.evidence)] or claim.premise.cited
        against = [*map(int, score.against)] or evidence[:1]
        return ClaimScore(float(score.support), float(score.contradiction), evidence, against, score.reason)

    def _enforce_requirement(self, condition: bool, requirement: str, value: object) -> None:
        raise_unless(condition, f"verifier {self.revision}: {requirement}, got {reprlib.repr(value)}")
