"""Detect a claim that states as a fact what its source only lists as alleged or planned.

An NLI model accepts a statement whatever its heading, so the claim is tested again with the modality in words.
"""

from collections.abc import Sequence

from fadco_core.softmax import softmax
from fadco_core.text.modality import PLANNED, ModalLabel, find_modal_label
from fadco_core.text.source_sentence import add_full_stop
from fadco_core.text.tagging import tag_words
from verifier.claims import Claim, ClaimScore
from verifier.differences import get_terms
from verifier.reasons import describe_label
from verifier.retrieval import EvidenceIndex
from verifier.scoring.nli import ENTAILMENT, NLIModel

_MIN_ENTAILMENT = 0.4


def apply_modalities(model: NLIModel, claims: Sequence[Claim], scores: Sequence[ClaimScore]) -> list[ClaimScore]:
    """Return `scores`, with a failure for each passing claim that asserts more than its evidence's label allows."""
    revised = list(scores)
    labels = {
        position: label
        for position, (claim, score) in enumerate(zip(claims, scores, strict=True))
        if score.support >= 0.5 and (label := find_omitted_modality(claim.index, score.evidence[0], claim.text))
    }
    pairs = [
        (_build_premise(claims[position].index, scores[position].evidence, label), claims[position].text)
        for position, label in labels.items()
    ]
    probabilities = softmax(model.compute_logits(pairs))[:, ENTAILMENT].tolist()
    for (position, label), probability in zip(labels.items(), probabilities, strict=True):
        claim, score = claims[position], scores[position]
        is_bare_copy = claim.text.rstrip(".") == claim.index.texts[score.evidence[0]].rstrip(".")
        if is_bare_copy or probability < _MIN_ENTAILMENT:
            support = min(probability, _MIN_ENTAILMENT)
            revised[position] = score._replace(support=support, reason=describe_label(label.text))
    return revised


def find_omitted_modality(index: EvidenceIndex, sentence: int, claim: str) -> ModalLabel | None:
    """Return the modal label of the evidence `sentence`, unless `claim` marks it or another sentence asserts it."""
    label = find_modal_label(index.sentences, sentence)
    if label is None or label.modality.marker_pattern.search(claim):
        return None
    if label.modality is PLANNED and _is_completed(index.texts[sentence]):
        return None
    shared_counts = index.term_index.sum_weights(dict.fromkeys(get_terms(claim), 1.0))
    alternatives = (shared_counts >= shared_counts[sentence]).nonzero()[0].tolist()
    return label if all(find_modal_label(index.sentences, other) for other in alternatives) else None


def _is_completed(text: str) -> bool:
    """Return whether `text` is a checked task or a past event, such as "Work started in May"."""
    return text.lower().startswith("[x]") or any(token.tag == "VBD" for token in tag_words(text))


def _build_premise(index: EvidenceIndex, evidence: Sequence[int], label: ModalLabel) -> str:
    statement = label.modality.template.format(add_full_stop(index.texts[evidence[0]]))
    return f"{index.join_sentences(evidence[1:])} {statement}".strip()
