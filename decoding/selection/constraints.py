"""Penalty, feasibility and confidence of a verified candidate. Equation numbers refer to Pandey and Singh (2026)."""

from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from decoding.candidates import Candidate
from decoding.ngrams import compute_overlap
from decoding.settings import ConstraintWeights, SelectionSettings
from verifier.settings import VerificationConfig
from verifier.verdicts import Sentence


class Shortfall(NamedTuple):
    """The violation of each constraint, which is 0 if the constraint is satisfied."""

    support: float
    contradiction: float
    repetition: float

    def compute_weighted_sum(self, weights: ConstraintWeights) -> float:
        """Compute the dot product with `weights`."""
        return (
            weights.support * self.support
            + weights.contradiction * self.contradiction
            + weights.repetition * self.repetition
        )


@dataclass(frozen=True)
class Constraints:
    """The support, contradiction and repetition constraints (eq. 18-20). Search and repair enforce eq. 17."""

    verification: VerificationConfig = field(default_factory=VerificationConfig)
    selection: SelectionSettings = field(default_factory=SelectionSettings)

    def compute_shortfall(self, candidate: Candidate) -> Shortfall:
        """Compute the hinge terms of eq. 11-13. An empty summary has the maximum support and contradiction terms."""
        hinges = [self._compute_hinges(sentence) for sentence in candidate.claims] or [self._max_shortfall[:2]]
        return self._mask_unenforced(
            fmean(support for support, _ in hinges),
            fmean(contradiction for _, contradiction in hinges),
            max(0.0, candidate.repetition - self.selection.max_repetition),
        )

    def compute_sentence_shortfalls(self, candidate: Candidate) -> list[Shortfall]:
        """Compute the terms of eq. 35. Repetition is attributed to the later sentence."""
        texts = candidate.sentences
        return [
            self._mask_unenforced(*self._compute_hinges(sentence), compute_overlap(sentence.text, texts[:index]))
            for index, sentence in enumerate(candidate.verdicts)
        ]

    def is_feasible(self, candidate: Candidate) -> bool:
        """Return whether `candidate` satisfies every enforced constraint."""
        return not any(self.compute_shortfall(candidate))

    def compute_penalty(self, candidate: Candidate) -> float:
        """Compute eq. 10."""
        return self.compute_shortfall(candidate).compute_weighted_sum(self.selection.penalty)

    def compute_confidence(self, candidate: Candidate) -> float:
        """Compute eq. 34, dividing each term by its maximum. It is not clipped at 0, so poor summaries are ordered."""
        terms = zip(self.compute_shortfall(candidate), self._max_shortfall, strict=True)
        return 1 - sum(term / maximum for term, maximum in terms if maximum)

    @property
    def _max_shortfall(self) -> Shortfall:
        limits = self.verification
        return Shortfall(limits.min_support, 1 - limits.max_contradiction, 1 - self.selection.max_repetition)

    def _compute_hinges(self, sentence: Sentence) -> tuple[float, float]:
        return (
            max(0.0, self.verification.min_support - sentence.support),
            max(0.0, sentence.contradiction - self.verification.max_contradiction),
        )

    def _mask_unenforced(self, *terms: float) -> Shortfall:
        named_terms = zip(Shortfall._fields, terms, strict=True)
        return Shortfall(*(term * (name in self.selection.enforce) for name, term in named_terms))
