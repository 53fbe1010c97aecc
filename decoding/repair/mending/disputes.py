"""Attribute a summary's disputed sentences to their documents, and add the versions that dispute them."""

from collections.abc import Sequence

from decoding.repair.mending.edits import add_attribution, clean_sentence
from decoding.repair.mending.style import is_redundant
from decoding.repair.mending.validation import SentenceValidator
from decoding.repair.protocol import RepairResult
from fadco_core.text.discourse import has_predicate
from fadco_core.text.normalization import extract_terms, extract_words
from fadco_core.text.spans import Span
from verifier.claims import ATTRIBUTION_PREFIX, COUNTERPART_PREFIX, find_claim_start
from verifier.verdicts import Evidence, Sentence

_MIN_SHARED_TERMS = 0.6
"""The share of its terms that a conflicting sentence must have in common with a disputed one to stand beside it."""


def attribute_disputes(result: RepairResult, cluster_index: int, validator: SentenceValidator) -> None:
    """Edit each disputed sentence of `result` that has no attribution or speaker."""
    verification = validator.verification
    documents, evidence = verification.clusters[cluster_index].documents, verification.get_evidence_index(cluster_index)
    for sentence in result.summary.verdicts:
        source = validator.find_source(cluster_index, sentence.text)
        if sentence.verdict != "disputed" or find_claim_start(evidence, sentence.text) or (source and source.speaker):
            continue
        index, opposed = result.summary.sentences.index(sentence.text), sentence.against[0]
        stating = [i for i, other in enumerate(result.summary.verdicts) if i != index and _states_span(other, opposed)]
        document = next((span.document for span in sentence.evidence if span.document != opposed.document), None)
        is_second = bool(stating) and stating[0] < index
        prefix = _format_prefix(documents, document, COUNTERPART_PREFIX if is_second else ATTRIBUTION_PREFIX)
        [entities] = verification.find_entities([(cluster_index, sentence.text)])
        text = add_attribution(sentence.text, entities, prefix)
        if text == sentence.text or not (attributed := validator.verify_edit(cluster_index, text)):
            continue
        result.replace_sentence("attribute", index, attributed, sentence.reason or "another document disputes it")
        other_texts = [other for other in result.summary.sentences if other != text]
        if not stating and (counterpart := _build_counterpart(sentence, other_texts, cluster_index, validator)):
            result.log_repair("quote", "", counterpart.text, "it disputes the previous sentence", index + 1)
            result.summary = result.summary.insert_sentence(index + 1, counterpart)


def _states_span(sentence: Sentence, span: Evidence) -> bool:
    return sentence.verdict == "disputed" and span in sentence.evidence and span not in sentence.against


def _format_prefix(documents: Sequence[str], document: int | None, default: str) -> str:
    name = None if document is None else getattr(documents[document], "name", None)
    return f"According to {name}, " if name else default


def _build_counterpart(
    sentence: Sentence, other_texts: Sequence[str], cluster_index: int, validator: SentenceValidator
) -> Sentence | None:
    """Return the attributed source sentence that disputes `sentence`, if it is a new, standalone version of it."""
    documents, span = validator.verification.clusters[cluster_index].documents, sentence.against[0]
    sources = validator.contents[cluster_index].sentences
    source = next((each for each in sources if each.span == (span.document, span.start, span.end)), None)
    text = source.text if source else clean_sentence(Span(span.document, span.start, span.end).get_text(documents))
    terms, disputed_terms = (set(extract_terms(extract_words(each))) for each in (text, sentence.text))
    is_related = len(terms & disputed_terms) >= _MIN_SHARED_TERMS * len(terms)
    is_standalone = has_predicate(text) and not validator.needs_antecedent(cluster_index, text)
    if not (is_related and is_standalone) or is_redundant(text, other_texts):
        return None
    [entities] = validator.verification.find_entities([(cluster_index, text)])
    prefix = _format_prefix(documents, span.document, COUNTERPART_PREFIX)
    return validator.verify_edit(cluster_index, add_attribution(text, entities, prefix))
