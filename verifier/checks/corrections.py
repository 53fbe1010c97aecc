"""Detect a claim that its source states and later corrects, as with "Correction: it started at 5 am".

Retrieval prefers the sentence that has the claim's words, so the correction is tested separately.
"""

from bisect import bisect_right
from collections.abc import Sequence

from fadco_core.softmax import softmax
from fadco_core.text.corrections import Correction
from verifier.claims import Claim, ClaimScore
from verifier.differences import get_terms
from verifier.scoring.nli import CONTRADICTION, NLIModel

_MAX_SHORT_TERMS = 2
"""A sentence with at most this many terms is too short to share two with another."""
_MAX_TESTED_CORRECTIONS = 3
_MIN_CONTRADICTION = 0.8


def apply_corrections(model: NLIModel, claims: Sequence[Claim], scores: Sequence[ClaimScore]) -> list[ClaimScore]:
    """Return `scores`, with a contradiction for each passing claim that a later correction in its source denies."""
    revised = list(scores)
    candidates = [
        (position, correction)
        for position, (claim, score) in enumerate(zip(claims, scores, strict=True))
        if score.support >= 0.5 and not model.is_binary
        for correction in find_later_corrections(claim, score.evidence[0])
    ]
    logits = model.compute_logits([(correction.text, claims[position].text) for position, correction in candidates])
    probabilities = softmax(logits)[:, CONTRADICTION].tolist()
    for (position, correction), probability in zip(candidates, probabilities, strict=True):
        if probability >= _MIN_CONTRADICTION:
            reason = f"the source corrects it in {claims[position].index.describe_source(correction.sentence)}"
            revised[position] = ClaimScore(
                1 - probability, probability, scores[position].evidence, [correction.sentence], reason
            )
    return revised


def find_later_corrections(claim: Claim, sentence: int) -> list[Correction]:
    """Return the first corrections on the subject of `claim` after its evidence `sentence`, in the same document."""
    index = claim.index
    start = bisect_right(index.corrections, sentence, key=lambda correction: correction.sentence)
    return [
        correction
        for correction in index.corrections[start:]
        if index.spans[correction.sentence].document == index.spans[sentence].document
        and _has_same_subject(claim.text, correction.text, is_adjacent=correction.sentence == sentence + 1)
    ][:_MAX_TESTED_CORRECTIONS]


def _has_same_subject(claim: str, correction: str, *, is_adjacent: bool) -> bool:
    """An elliptical correction, such as "It is in room 7", is about the sentence before it."""
    claim_terms, correction_terms = get_terms(claim), get_terms(correction)
    if is_adjacent and len(correction_terms) <= _MAX_SHORT_TERMS:
        return True
    return len(claim_terms & correction_terms) >= (1 if len(claim_terms) <= _MAX_SHORT_TERMS else 2)
