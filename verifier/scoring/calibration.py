"""Map NLI logits and entity flags to the probability that a claim is supported."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
lazy from sklearn.linear_model import LogisticRegression

from verifier.scoring.nli import CONTRADICTION, ENTAILMENT, NEUTRAL
from verifier.settings import DEFAULT_PREMISE_WORDS
from verifier.verdicts import DATE, NUMBER, Entity

FEATURES = ("margin", "missing_name", "missing_quantity", "bias")
_L2_PENALTY = 1e-3


def compute_entity_flags(entities: Sequence[Entity]) -> list[bool]:
    """Return whether `entities` has an ungrounded name, and whether it has an ungrounded number or date."""
    is_quantity = [entity.kind in (NUMBER, DATE) for entity in entities if not entity.grounded]
    return [False in is_quantity, True in is_quantity]


def build_features(logits: NDArray[np.floating], entity_flags: ArrayLike) -> NDArray[np.float64]:
    """Return the `(claims, FEATURES)` matrix."""
    # Neutral and contradiction share a weight. Fitted separately, neutral's can reach 0, and invented claims pass.
    margins = logits[:, ENTAILMENT] - logits[:, [NEUTRAL, CONTRADICTION]].mean(1)
    return np.column_stack([margins, np.reshape(entity_flags, (len(logits), 2)), np.ones(len(logits))])


@dataclass(frozen=True)
class Calibration:
    """A logistic model over `FEATURES`: temperature scaling (Pandey and Singh 2026, section 15.2), with more inputs."""

    weights: dict[str, float]
    filled_premise: bool = True
    """Whether premises include context, which helps a fine-tuned model and misleads an untuned one."""
    premise_words: int = DEFAULT_PREMISE_WORDS
    """The word budget of a premise with context."""

    @classmethod
    def fit(cls, features: NDArray[np.float64], labels: ArrayLike, sample_weights: ArrayLike) -> Self:
        """Fit by L2-regularized logistic regression. `sample_weights` must sum to 1."""
        model = LogisticRegression(alpha=_L2_PENALTY, fit_intercept=False, solver="newton-cholesky", tol=1e-10)
        [weights] = model.fit(features, labels, sample_weights).coef_
        return cls(dict(zip(FEATURES, weights.round(4).tolist(), strict=True)))

    def predict_support(self, features: NDArray[np.float64]) -> NDArray[np.float64]:
        """Return the probability of support for each row of `features`."""
        logits = features @ np.array([self.weights[name] for name in FEATURES])
        return (1 + np.tanh(logits / 2)) / 2  # A sigmoid that cannot overflow.
