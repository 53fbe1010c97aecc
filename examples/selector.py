"""A selector: `python decode.py --systems beam,examples.selector:system`."""

from collections.abc import Sequence

import fadco


def score_by_weakest_sentence(pool: Sequence[fadco.Candidate]) -> list[float]:
    """Prefer the candidate whose least supported sentence has the most support."""
    return [min((sentence.support for sentence in candidate.verdicts), default=0.0) for candidate in pool]


system = fadco.System(pool="beam", selector=score_by_weakest_sentence)
