"""Selectors, which score the candidates of a pool. Equation and table numbers refer to Pandey and Singh (2026)."""

from collections.abc import Callable, Sequence
from statistics import pstdev

lazy from scipy.stats import rankdata

from decoding.candidates import Candidate
from decoding.selection.constraints import Constraints
from decoding.settings import ConstraintWeights, SelectionSettings

type Selector = Callable[[Sequence[Candidate]], Sequence[float | None]]
"""Returns one score per candidate. The first highest score wins, and `None` excludes a candidate."""


def score_by_likelihood(pool: Sequence[Candidate]) -> list[float]:
    """Score by eq. 15."""
    return [candidate.likelihood for candidate in pool]


def score_by_support(pool: Sequence[Candidate]) -> list[float]:
    """Score as the entailment baseline of Akani et al. (2023) does."""
    return [candidate.support for candidate in pool]


def score_by_repetition(weights: ConstraintWeights, pool: Sequence[Candidate]) -> list[float]:
    """Score as Rerank(Rep) in Table 4 does."""
    return [candidate.likelihood - weights.repetition * candidate.repetition for candidate in pool]


def score_by_verifier(weights: ConstraintWeights, pool: Sequence[Candidate]) -> list[float]:
    """Score as Rerank+Verifier in Table 4 does."""
    return [
        candidate.likelihood + weights.support * candidate.support - weights.contradiction * candidate.contradiction
        for candidate in pool
    ]


def score_by_borda(settings: SelectionSettings, pool: Sequence[Candidate]) -> list[float]:
    """Score by eq. 28-32. Ranks start at 0, and ties get their mean rank."""
    criteria = (
        (settings.borda_likelihood, [candidate.likelihood for candidate in pool]),
        (settings.borda.support, [candidate.support for candidate in pool]),
        (settings.borda.contradiction, [-candidate.contradiction for candidate in pool]),
        (settings.borda.repetition, [-candidate.repetition for candidate in pool]),
    )
    weighted_ranks = [(weight * (rankdata(values) - 1)).tolist() for weight, values in criteria]
    return list(map(sum, zip(*weighted_ranks, strict=True)))


def score_with_constraints(constraints: Constraints, pool: Sequence[Candidate]) -> list[float | None]:
    """Score by eq. 33: exclude the infeasible candidates, unless all are infeasible."""
    settings, is_feasible = constraints.selection, [constraints.is_feasible(candidate) for candidate in pool]
    has_feasible = any(is_feasible)
    if (settings.feasible_by if has_feasible else settings.infeasible_by) == "borda":
        scores = score_by_borda(settings, pool)
    else:  # Eq. 14.
        scores = [candidate.likelihood - constraints.compute_penalty(candidate) for candidate in pool]
    return [score if feasible == has_feasible else None for score, feasible in zip(scores, is_feasible, strict=True)]


def find_lowest_risk_indices(pool: Sequence[Candidate]) -> list[int]:
    """Return the indices of the candidates with the lowest NEHR (Akani et al. 2023, eq. 1)."""
    lowest_risk = min(candidate.risk or 0.0 for candidate in pool)
    return [index for index, candidate in enumerate(pool) if (candidate.risk or 0.0) == lowest_risk]


def compute_support_spread(pool: Sequence[Candidate]) -> float:
    """Compute the standard deviation of the candidates' mean support, which is small in a collapsed pool (eq. 21)."""
    return pstdev(candidate.support for candidate in pool)
