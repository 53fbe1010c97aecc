"""A logistic model of whether two statements conflict. `python -m benchmarks.conflict_fitting` fits it."""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from fadco_core.files import read_versioned_json
from fadco_core.text.normalization import is_number
from fadco_core.text.tagging import is_common_word
from verifier.checks.grounding import CAPITALIZED_RUN
from verifier.differences import find_value_differences, get_terms
from verifier.disagreements.comparisons import Comparison
from verifier.scoring.base import BaseScorer

type Features = dict[str, float]

WEIGHTS_PATH = Path(__file__).parent.parent / "data" / "conflicts.json"
FORMAT_VERSION = 1
_MIN_CONTRADICTION = 0.25
"""Below this probability in the first direction, the second is not scored."""
_PROBABILITY_MARGIN = 0.007
"""Probabilities are kept this far from 0 and 1, which bounds their log-odds by about 5."""
_MIN_SENTENCE_COUNT, _MAX_SENTENCE_COUNT = 3, 20
"""A document's length is clipped to this range, so that it alone neither causes nor hides a conflict."""


def compute_features(scorer: BaseScorer, comparisons: Sequence[Comparison]) -> list[Features | None]:
    """Return the features of each comparison, or `None` if its counterpart is far from contradicting it."""
    forward = scorer.score_contradictions([(each.counterpart_text, each.text) for each in comparisons])
    rows = [row for row, probability in enumerate(forward) if probability >= _MIN_CONTRADICTION]
    backward = scorer.score_contradictions([(comparisons[row].text, comparisons[row].counterpart_text) for row in rows])
    features = {
        row: _build_features(comparisons[row], forward[row], probability)
        for row, probability in zip(rows, backward, strict=True)
    }
    return [features.get(row) for row in range(len(comparisons))]


def predict_conflict(features: Features) -> float:
    """Return the probability that the statements with `features` conflict."""
    weights = _load_weights()
    return 1 / (1 + math.exp(-sum(weights[name] * value for name, value in features.items())))


def _build_features(comparison: Comparison, forward: float, backward: float) -> Features:
    terms, other_terms = get_terms(comparison.text), get_terms(comparison.counterpart_text)
    has_value_difference = bool(find_value_differences(comparison.text, comparison.counterpart_text))
    has_word_difference = not any(
        all(map(is_number, unshared)) for unshared in (terms - other_terms, other_terms - terms)
    )
    return {
        "contradiction": (_compute_log_odds(forward) + _compute_log_odds(backward)) / 2,
        "value_difference": has_value_difference,
        # With other words, the values more often measure different things.
        "value_and_word_difference": has_value_difference and has_word_difference,
        # The model finds some contradiction even where both can be true, as in "Kim attended" and "Lee attended".
        "rival_subjects": _has_own_subject(comparison.text, other_terms)
        and _has_own_subject(comparison.counterpart_text, terms),
        "shared_terms": math.log1p(len(terms & other_terms)),
        # Longer documents have more counterparts by coincidence.
        "document_length": math.log(min(max(comparison.sentence_count, _MIN_SENTENCE_COUNT), _MAX_SENTENCE_COUNT)),
        "bias": 1.0,
    }


def _has_own_subject(text: str, other_terms: set[str]) -> bool:
    """Return whether `text` starts with a name that has none of `other_terms`."""
    run = CAPITALIZED_RUN.match(text)
    name_terms = get_terms(run[0]) if run and not is_common_word(run[0]) else set()
    return bool(name_terms) and name_terms.isdisjoint(other_terms)


def _compute_log_odds(probability: float) -> float:
    probability = min(max(probability, _PROBABILITY_MARGIN), 1 - _PROBABILITY_MARGIN)
    return math.log(probability / (1 - probability))


@cache
def _load_weights() -> Features:
    return read_versioned_json(WEIGHTS_PATH, FORMAT_VERSION)["weights"]
