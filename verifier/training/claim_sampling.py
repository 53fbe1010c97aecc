"""Sample labeled claims from clusters: reference sentences, shortened source sentences, and edits of both."""

import re
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from fadco_core.corpus.cluster import Cluster
from fadco_core.softmax import softmax
from fadco_core.text.lexicon import RELATIVE_PRONOUNS, WEEKDAYS, join_alternatives
from fadco_core.text.normalization import extract_terms, extract_words
from fadco_core.text.sentences import is_complete_sentence, split_sentences
from fadco_core.text.words import count_words
from verifier.checker import Checker
from verifier.premises import assemble_premise
from verifier.retrieval import EvidenceIndex
from verifier.scoring.nli import CONTRADICTION, ENTAILMENT
from verifier.training.corruptions import CORRUPTIONS, CorruptionInput, splice_sentences
from verifier.training.synthetic.pair import CONTRADICTED, ENTAILED, NOT_ENTAILED, UNRELATED, embed_clause
from verifier.verdicts import Entity

_TRUE_CLAIM_COUNT = 3
"""The maximum for each cluster from its reference, and again from its sources."""
_OPTIONAL_PHRASES = [
    re.compile(pattern)
    for pattern in (
        r"^(?:But|And|However|Meanwhile|Still|Yet|Also|So),? ",
        r" \([^()]*\)",
        rf", (?:{join_alternatives(RELATIVE_PRONOUNS)}|a|an|\d\d)\b[^,]*,(?= (?:is|was|has|had|said|will|\w+ed) )",
        r", (?:which|who|where|but|while|according to|including|[a-z]{3,}ing)\b.*(?=\.$)",
        r", [^,]{0,30}(?:police|officials?|authorities|spokes\w+)[^,]{0,30} (?:said|says|reported|reports)(?=\.$)",
        rf"(?i) (?:on {join_alternatives(WEEKDAYS)}|last (?:week|month|year))(?=[.,]| (?:in|at|that) )",
    )
]


class LabeledClaim(NamedTuple):
    """A claim with the NLI labels that are correct for it. `entities` is `None` until they are computed."""

    sources: EvidenceIndex
    text: str
    allowed: tuple[int, ...]
    kind: str
    entities: tuple[Entity, ...] | None = None


def add_entities(claims: Sequence[LabeledClaim], checker: Checker) -> list[LabeledClaim]:
    """Return `claims` with their `entities` computed."""
    entities = iter(checker.find_entities([(claim.sources, claim.text) for claim in claims if claim.entities is None]))
    return [claim._replace(entities=next(entities)) if claim.entities is None else claim for claim in claims]


def is_plain_sentence(sentence: str) -> bool:
    """Return whether `sentence` is a complete statement of 8 to 45 words, with no quotation."""
    return 8 <= count_words(sentence) <= 45 and is_complete_sentence(sentence) and not re.search(r'["“”?|]', sentence)


def label_references(indexes: dict[Cluster, EvidenceIndex], checker: Checker) -> list[LabeledClaim]:
    """Return the reference sentences that are clearly entailed or clearly not. Most are neither.

    References state much that their sources do not, so labeling them all as entailed teaches a verifier to accept all.
    """
    claims = [
        LabeledClaim(index, text, ENTAILED, "reference")
        for cluster, index in indexes.items()
        for text in (" ".join(sentence.split()) for sentence in split_sentences(cluster.summary or ""))
        if 5 <= count_words(text) <= 45 and checker.scorer.fits_claim(text)
    ]
    labeled, candidates = [], []
    for claim in add_entities(claims, checker):
        premise = assemble_premise(claim.sources, claim.text)
        premise_terms, weights = (
            set(extract_terms(extract_words(premise.text))),
            claim.sources.compute_term_weights(claim.text),
        )
        coverage = sum(weight for term, weight in weights.items() if term in premise_terms)
        is_grounded = all(entity.grounded for entity in claim.entities or ())
        if is_grounded and coverage >= 0.6:
            candidates.append((claim, claim.sources.join_sentences(premise.cited), coverage))
        elif not is_grounded and 0.3 <= coverage < 0.75:
            labeled.append(claim._replace(allowed=NOT_ENTAILED, kind="unsupported"))
    probabilities = softmax(checker.nli.compute_logits([(evidence, claim.text) for claim, evidence, _ in candidates]))
    return labeled + [
        claim
        for (claim, _, coverage), row in zip(candidates, probabilities, strict=True)
        if row[ENTAILMENT] >= 0.8 or (coverage >= 0.95 and row[CONTRADICTION] < 0.1)
    ]


def sample_claims(
    index: EvidenceIndex,
    sentences: list[str],
    references: list[LabeledClaim],
    all_indexes: list[EvidenceIndex],
    checker: Checker,
    random: Random,
) -> list[LabeledClaim]:
    """Sample true and false claims about `index`, from its plain `sentences` and its labeled `references`."""
    true_claims = [claim for claim in references if claim.allowed == ENTAILED][:_TRUE_CLAIM_COUNT]
    true_claims += [LabeledClaim(index, text, ENTAILED, "source") for text in _shorten_sentences(sentences, random)]
    true_claims = add_entities(true_claims, checker)
    unsupported = [claim for claim in references if claim.allowed != ENTAILED]
    return [
        *true_claims,
        *random.sample(unsupported, min(1, len(unsupported))),
        *_corrupt_claims(index, true_claims, random),
        *_sample_splice(index, sentences, random),
        *(_remove_evidence(random.choice(true_claims), random.choice(all_indexes), random) if true_claims else ()),
        *_join_claims(true_claims, random.choice(all_indexes), random),
    ]


def _shorten_sentences(sentences: list[str], random: Random) -> list[str]:
    """Sample sentences without their optional phrases, which makes them entailed but not verbatim."""
    claims = []
    for sentence in sentences:
        claim = sentence
        for pattern in _OPTIONAL_PHRASES:
            claim = pattern.sub("", claim, count=1)
        if claim != sentence and count_words(claim) >= 6:
            claims.append(claim[0].upper() + claim[1:])
    return random.sample(claims, min(_TRUE_CLAIM_COUNT, len(claims)))


def _corrupt_claims(index: EvidenceIndex, true_claims: list[LabeledClaim], random: Random) -> list[LabeledClaim]:
    """Return at most one corruption of each kind."""
    cluster_entities = [entity for claim in true_claims for entity in claim.entities or ()]
    inputs = [
        CorruptionInput(
            text, entities or (), index.join_sentences(assemble_premise(index, text).cited), cluster_entities
        )
        for _, text, _, _, entities in true_claims
    ]
    claims = []
    for kind, corrupt in CORRUPTIONS.items():
        options = [text for original in inputs if (text := corrupt(original, random))]
        # Nearly any claim can be negated, and a model trained mostly on negations would learn to detect "not".
        if options and (kind != "negation" or random.random() < 0.4):
            claims.append(LabeledClaim(index, random.choice(options), CONTRADICTED, kind))
    return claims


def _sample_splice(index: EvidenceIndex, sentences: list[str], random: Random) -> list[LabeledClaim]:
    neighbors = [
        (first, second)
        for position, first in enumerate(sentences)
        for second in sentences[max(0, position - 3) : position + 4]
        if first != second
    ]
    splices = (splice_sentences(*pair, random) for pair in random.sample(neighbors, min(12, len(neighbors))))
    return [LabeledClaim(index, text, NOT_ENTAILED, "splice") for text in splices if text][:1]


def _join_claims(true_claims: list[LabeledClaim], other: EvidenceIndex, random: Random) -> list[LabeledClaim]:
    """Join a true claim to another true one, and to either a clause from the `other` cluster or an invented cause."""
    if len(true_claims) < 2 or other is true_claims[0].sources:
        return []
    first, second = random.sample(true_claims, 2)
    prefix, conjunction = first.text.removesuffix("."), random.choice((", and", ", and", ";", ", while"))
    distractors = [text for text in other.texts if is_plain_sentence(text) and len(text) < 120]
    if len(prefix) + len(second.text) > 400 or not distractors:
        return []
    false_suffix = f"{conjunction} {embed_clause(random.choice(distractors))}."
    positions = [first.sources.find_closest(claim.text, 1)[0] for claim in (first, second)]
    if abs(positions[0] - positions[1]) > 3 and random.random() < 0.25:
        false_suffix = f" because {embed_clause(second.text)}."
    return [
        LabeledClaim(first.sources, f"{prefix}{conjunction} {embed_clause(second.text)}.", ENTAILED, "fusion"),
        LabeledClaim(first.sources, prefix + false_suffix, NOT_ENTAILED, "addition"),
    ]


def _remove_evidence(claim: LabeledClaim, other: EvidenceIndex, random: Random) -> list[LabeledClaim]:
    """Pair a true `claim` with the `other` cluster, or with its own cluster minus the closest sentences."""
    index = claim.sources
    if other is index or random.random() < 0.7:
        removed = {*assemble_premise(index, claim.text).cited, *index.find_closest(claim.text, 2)}
        remaining = [text for sentence, text in enumerate(index.texts) if sentence not in removed]
        other = EvidenceIndex.from_sentences(remaining)
    is_unrelated = other.spans and assemble_premise(other, claim.text).closest_coverage < 0.4
    return [LabeledClaim(other, claim.text, UNRELATED, "unrelated")] if is_unrelated else []
