"""Per-group maxima with early stopping, for scores that need a model call."""

from collections.abc import Callable, Sequence


def compute_group_maxima[Item](
    groups: Sequence[Sequence[Item]], score_items: Callable[[list[Item]], Sequence[float]], stop_threshold: float
) -> list[float]:
    """Compute per-group maxima, stopping once a value exceeds `stop_threshold`. An empty group gives 0.

    Each call of `score_items` receives the next item of every unfinished group, so order each group by decreasing
    expected score.
    """
    maxima, position = [0.0] * len(groups), 0
    while pending := [
        index for index, group in enumerate(groups) if position < len(group) and maxima[index] <= stop_threshold
    ]:
        for index, value in zip(pending, score_items([groups[index][position] for index in pending]), strict=True):
            maxima[index] = max(maxima[index], value)
        position += 1
    return maxima
