"""Build training pairs from clusters or labeled rows (Pandey and Singh 2026, section 9.2).

Every premise is assembled as it is at inference time.
"""

from collections.abc import Iterable, Sequence
from math import inf
from random import Random
from typing import NamedTuple

from fadco_core.corpus.cluster import Cluster
from verifier.checker import Checker
from verifier.premises import assemble_premise, build_model_input
from verifier.retrieval import EvidenceIndex
from verifier.scoring.calibration import compute_entity_flags
from verifier.settings import VerifierDataConfig
from verifier.training.claim_sampling import (
    LabeledClaim,
    add_entities,
    is_plain_sentence,
    label_references,
    sample_claims,
)
from verifier.training.sentence_pairs import sample_sentence_pairs
from verifier.training.synthetic import GENERATORS, sample_synthetic_pairs
from verifier.training.synthetic.pair import ENTAILED, NOT_ENTAILED

LABELED_KIND = "labelled"
"""The kind of a pair whose label comes from the input file."""

_PREMISE_SCALES = (0.5, 1.0, 1.0, 1.5)
_CASE_PREMISE_SCALES = (0.75, 1.0, 2.0)
"""Cases are few and their labels are reliable, so each claim is repeated."""
_LEAD_SENTENCE_COUNT = 25


class Example(NamedTuple):
    """A training pair. Its fields are the keys of a row in the prepared files."""

    premise: str
    claim: str
    allowed: tuple[int, ...]
    """The NLI labels that are correct."""
    kind: str
    checks: list[bool]
    """The result of `compute_entity_flags`."""


def build_examples(
    clusters: Sequence[Cluster], checker: Checker, data: VerifierDataConfig, random: Random, *, is_validation: bool
) -> list[Example]:
    """Build one pair for each labeled row, and several for each other cluster.

    Training pairs have varied premise sizes. Only validation pairs need entity flags, which the calibration reads.
    """
    claims = [
        LabeledClaim(EvidenceIndex(row.documents), text, ENTAILED if row.label else NOT_ENTAILED, LABELED_KIND)
        for row in clusters
        if row.label is not None and (text := " ".join(row.candidates[0].split()))
    ]
    indexes = {cluster: EvidenceIndex(cluster.documents) for cluster in clusters if cluster.label is None}
    all_references = label_references(indexes, checker)
    examples = []
    for index in indexes.values():
        sentences = [text for text in index.texts[:_LEAD_SENTENCE_COUNT] if is_plain_sentence(text)]
        references = [claim for claim in all_references if claim.sources is index]
        claims += sample_claims(index, sentences, references, list(indexes.values()), checker, random)
        claims += [
            LabeledClaim(EvidenceIndex([pair.document]), pair.claim, pair.allowed, kind)
            for kind, pair in sample_synthetic_pairs(sentences, data.synthetic, random)
        ]
        if not is_validation:  # Most of these allow both a passing and a failing label.
            examples += [Example(*pair, kind, [False, False]) for kind, pair in sample_sentence_pairs(index, random)]
    for claim in add_entities(claims, checker) if is_validation else claims:
        scale = 1.0 if is_validation else random.choice(_PREMISE_SCALES)
        if claim.kind in GENERATORS:  # A template's label holds only for its whole document.
            scale = inf
        examples.append(_build_example(claim, scale * data.premise_words))
    return [example for example in examples if checker.scorer.fits_claim(example.claim)]


def build_case_examples(claims: Iterable[LabeledClaim], checker: Checker, data: VerifierDataConfig) -> list[Example]:
    """Build a pair for each of `claims` at each of `_CASE_PREMISE_SCALES`."""
    return [
        _build_example(claim, scale * data.premise_words)
        for claim in claims
        if checker.scorer.fits_claim(claim.text)
        for scale in _CASE_PREMISE_SCALES
    ]


def _build_example(claim: LabeledClaim, word_budget: float) -> Example:
    premise = assemble_premise(claim.sources, claim.text, word_budget)
    pair = build_model_input(claim.sources, claim.text, premise)
    return Example(pair.premise, pair.claim, claim.allowed, claim.kind, compute_entity_flags(claim.entities or ()))
