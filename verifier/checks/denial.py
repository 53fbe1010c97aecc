"""Detect a source that states a claim only to deny it: in the next sentence, or in the lead-in of its list.

An NLI model passes such a claim for its word overlap. Given the denial alone, it does recognize what that says.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from fadco_core.softmax import softmax
from fadco_core.text.lexicon import (
    BELIEF_PATTERN,
    FALSITY_PATTERN,
    NEGATION_PATTERN,
    NONFACTUAL_PATTERN,
    SPEECH_VERB_PATTERN,
    STATEMENT_ANAPHOR_PATTERN,
    TRUTH_NOUN_PATTERN,
)
from fadco_core.text.structure import SentenceKind
from verifier.checks.myths import find_myth_label
from verifier.checks.quotations import remove_quotations
from verifier.claims import Claim, ClaimScore
from verifier.differences import get_terms
from verifier.reasons import describe_label
from verifier.retrieval import EvidenceIndex
from verifier.scoring.nli import ENTAILMENT, NLIModel

_DOUBT_PATTERNS = NEGATION_PATTERN, BELIEF_PATTERN
_MAX_COMMENT_TERMS = 4
"""A sentence with more new terms makes a statement of its own, unlike "An inquiry found no evidence of this"."""
_HYPOTHESIS = "It is not true."


class _PossibleDenial(NamedTuple):
    premise: str
    sentence: int
    """The source sentence to cite against the claim."""
    reason: str


def may_be_qualified(index: EvidenceIndex, sentence: int) -> bool:
    """Return whether the context of `sentence` may deny or qualify it, so that a copy of it needs the model."""
    source, neighbors = index.sentences[sentence], index.get_neighbors(sentence)
    labels = " ".join(filter(None, (*source.headings, source.caption, source.lead_in)))
    if any(pattern.search(labels) for pattern in (FALSITY_PATTERN, NONFACTUAL_PATTERN, *_DOUBT_PATTERNS)):
        return True
    if any(FALSITY_PATTERN.search(index.texts[other]) for other in neighbors):
        return True
    following = index.texts[sentence + 1] if sentence + 1 in neighbors else ""
    is_comment = len(get_terms(following) - get_terms(source.text)) <= _MAX_COMMENT_TERMS
    return is_comment and any(pattern.search(following) for pattern in _DOUBT_PATTERNS)


def apply_denials(model: NLIModel, claims: Sequence[Claim], scores: Sequence[ClaimScore]) -> list[ClaimScore]:
    """Return `scores`, with a contradiction for each claim whose closest evidence its source denies."""
    candidates = [
        (position, denial)
        for position, (claim, score) in enumerate(zip(claims, scores, strict=True))
        for denial in _find_possible_denials(claim, score.evidence[0])
    ]
    logits = model.compute_logits([(denial.premise, _HYPOTHESIS) for _, denial in candidates])
    revised = [_apply_myth_label(claim, score, model.is_binary) for claim, score in zip(claims, scores, strict=True)]
    for (position, denial), probability in zip(candidates, softmax(logits)[:, ENTAILMENT].tolist(), strict=True):
        score = revised[position]
        if probability > 0.5 and score.support > 1 - probability:
            contradiction = 0.0 if model.is_binary else probability
            revised[position] = ClaimScore(
                1 - probability, contradiction, score.evidence, [denial.sentence], denial.reason
            )
    return revised


def _apply_myth_label(claim: Claim, score: ClaimScore, is_binary: bool) -> ClaimScore:
    """Return `score`, as a contradiction if the model accepts a claim that its source labels as a myth."""
    sentence = score.evidence[0]
    if score.support < 0.5 or not (label := find_myth_label(claim.index, sentence, claim.text)):
        return score
    contradiction = 0.0 if is_binary else score.support
    return ClaimScore(1 - score.support, contradiction, score.evidence, [sentence], describe_label(label))


def _find_possible_denials(claim: Claim, sentence: int) -> list[_PossibleDenial]:
    """Return the context of `sentence` that has a word for falsity, unless `claim` itself reports the denial."""
    index, source, denials = claim.index, claim.index.sentences[sentence], []
    if FALSITY_PATTERN.search(claim.text) and not FALSITY_PATTERN.search(source.text):
        return []
    is_continued = (
        sentence + 1 in index.get_neighbors(sentence) and index.sentences[sentence + 1].speaker == source.speaker
    )
    if is_continued and not SPEECH_VERB_PATTERN.search(claim.text):  # A false statement was still made.
        narration = remove_quotations(index.texts[sentence + 1])
        if FALSITY_PATTERN.search(narration) and STATEMENT_ANAPHOR_PATTERN.search(narration):
            denials.append(_PossibleDenial(narration, sentence + 1, "the source goes on to deny it"))
    heading = source.headings[-1] if source.headings and source.kind == SentenceKind.LIST_ITEM else ""
    label = (source.lead_in or heading).rstrip(":")
    if FALSITY_PATTERN.search(label) and not TRUTH_NOUN_PATTERN.search(label):
        premise = re.sub(r"(?i)\b(?:myth|misconception)s?\b", "false claims", label)
        denials.append(_PossibleDenial(f"{premise}.", sentence, describe_label(label)))
    return denials
