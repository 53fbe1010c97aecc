"""The ways to repair a statement of a given text. Each proposes new bodies for a batch of failures, the best first."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from decoding.content.anaphora import has_anaphor
from decoding.context.batch import BatchContext
from decoding.context.writing import WritingRequest
from decoding.repair.answers.cuts import list_cuts
from decoding.repair.answers.editing import EditableStatement
from decoding.repair.answers.substitutions import (
    NAME_SCORE,
    ScoredVariant,
    extend_names,
    list_figure_substitutions,
    list_phrase_substitutions,
    list_speaker_substitutions,
)
from decoding.repair.mending.edits import clean_sentence, swap_entities, truncate_clauses
from fadco_core.text.discourse import has_predicate
from fadco_core.text.lexicon import FIRST_PERSON_PATTERN
from fadco_core.text.normalization import extract_terms, extract_words, is_number
from fadco_core.text.premises import render_premise
from fadco_core.text.questions import parse_polar_answer
from fadco_core.text.sentences import is_complete_sentence
from fadco_core.text.source_sentence import SentenceKind, SourceSentence
from fadco_core.text.words import count_words
from verifier.answers.statements import Statement
from verifier.checks.quotations import remove_quotations
from verifier.verdicts import Sentence
lazy from verifier.premises import assemble_premise

_SOURCE_COUNT = 3
_MIN_KEPT_SHARE = 0.3
"""A cut that keeps less of a sentence leaves a remnant that says nothing."""
_MIN_REWRITE_COVERAGE = 0.15
"""The share of a failed claim's term weight that a source sentence must cover to be shown to the generator."""
_MAX_GROWTH = 3
"""How many times as many terms as the failed sentence a rewrite or a quotation may have."""
_MIN_SHARED_TERMS = 0.45
"""The share of a failed sentence's terms that a rewrite or a quotation must have."""
_MAX_REPEATED_TERMS = 0.7
"""A replacement is redundant if one other sentence of the text has more than this share of its terms."""
_OPPOSITE_ANSWERS = {
    "yes": "No",
    "no": "Yes",
    "true": "False",
    "false": "True",
    "correct": "Incorrect",
    "incorrect": "Correct",
}


class Failure(NamedTuple):
    """A statement of `text` that failed verification."""

    cluster_index: int
    text: str
    statement: Statement
    sentence: Sentence
    editable: EditableStatement
    passing_texts: Sequence[str]
    """The other sentences of `text` that passed."""

    @property
    def is_prose(self) -> bool:
        """Whether a whole other sentence could take its position, unlike that of a heading, a lead-in or a row."""
        is_sentence = self.statement.kind in (SentenceKind.PARAGRAPH, SentenceKind.LIST_ITEM)
        return is_sentence and not self.statement.text.endswith(":")


type Strategy = Callable[[Sequence[Failure], BatchContext], list[list[str]]]


def propose_swaps(failures: Sequence[Failure], batch: BatchContext) -> list[list[str]]:
    """Replace a figure, a name or a short phrase with the source's, or a yes with a no."""
    source_lists = []
    for failure in failures:
        index = batch.verification.get_evidence_index(failure.cluster_index)
        closest = index.find_closest(failure.sentence.verified_text, _SOURCE_COUNT)
        source_lists.append({index.contextual_texts[each]: index.sentences[each].speaker for each in closest})
    keys = [
        (failure.cluster_index, text)
        for failure, sources in zip(failures, source_lists, strict=True)
        for text in (failure.editable.body, *sources)
    ]
    entity_lists = batch.verification.find_entities(keys)
    names = {key: extend_names(key[1], entities) for key, entities in zip(keys, entity_lists, strict=True)}
    proposals = []
    for failure, sources in zip(failures, source_lists, strict=True):
        body, scored = failure.editable.body, list[ScoredVariant]()
        own_names = names[failure.cluster_index, body]
        for rank, (source, speaker) in enumerate(sources.items()):
            name_swaps = swap_entities(body, own_names, source, names[failure.cluster_index, source])[:2]
            variants = [
                *list_figure_substitutions(body, source),
                *list_speaker_substitutions(body, own_names, speaker or ""),
                *((NAME_SCORE, variant) for variant in name_swaps),
                *list_phrase_substitutions(body, source),
            ]
            scored += [(score - rank, variant) for score, variant in variants]
        if parse_polar_answer(body) is None:
            proposals.append([variant for _, variant in sorted(scored, key=lambda item: -item[0])])
        else:
            proposals.append([_OPPOSITE_ANSWERS[extract_words(body)[0]] + "." * body.endswith(".")])
    return proposals


def propose_cuts(failures: Sequence[Failure], batch: BatchContext) -> list[list[str]]:
    """Remove clauses or phrases that the evidence lacks."""
    proposals = []
    for failure in failures:
        index, body = batch.verification.get_evidence_index(failure.cluster_index), failure.editable.body
        evidence = index.join_sentences(assemble_premise(index, failure.sentence.verified_text, 0).cited)
        cuts = list_cuts(body, set(extract_terms(extract_words(evidence))))
        cuts = sorted([*truncate_clauses(body, evidence)[:1], *cuts], key=len, reverse=True)
        proposals.append([cut for cut in cuts if failure.is_prose and len(cut) >= _MIN_KEPT_SHARE * len(body)])
    return proposals


def propose_rewrites(failures: Sequence[Failure], batch: BatchContext) -> list[list[str]]:
    """Ask the generator to correct each sentence from the closest source sentences."""
    requests = {}
    for position, failure in enumerate(failures):
        index, body = batch.verification.get_evidence_index(failure.cluster_index), failure.editable.body
        closest = index.find_closest(failure.sentence.verified_text, _SOURCE_COUNT, _MIN_REWRITE_COVERAGE)
        if closest and failure.is_prose:
            passages = tuple(index.contextual_texts[sentence] for sentence in closest)
            requests[position] = WritingRequest(failure.cluster_index, passages, count_words(body), draft=body, count=2)
    rewrites = dict(zip(requests, batch.writer.write_texts(list(requests.values())), strict=True))
    return [
        [text for text in rewrites.get(position, ()) if _is_replacement(text, failure)]
        for position, failure in enumerate(failures)
    ]


def propose_quotes(failures: Sequence[Failure], batch: BatchContext) -> list[list[str]]:
    """Use the closest source sentences that can stand alone."""
    proposals = []
    for failure in failures:
        index = batch.verification.get_evidence_index(failure.cluster_index)
        closest = index.find_closest(failure.sentence.verified_text, _SOURCE_COUNT) if failure.is_prose else []
        sources = (index.sentences[sentence] for sentence in closest if _is_replacement(index.texts[sentence], failure))
        proposals.append(list(filter(None, map(_format_quote, sources))))
    return proposals


def _is_replacement(text: str, failure: Failure) -> bool:
    """Return whether `text` is about what the failed sentence was about, and does not repeat a passing sentence."""
    terms, failed_terms = _extract_term_set(text), _extract_term_set(failure.editable.body)
    subject_terms = {term for term in failed_terms if not is_number(term)}
    is_related = len(terms & subject_terms) >= max(
        min(2, len(subject_terms)), _MIN_SHARED_TERMS * len(subject_terms), 1
    )
    is_short = len(terms) <= _MAX_GROWTH * max(4, len(failed_terms))
    repeated_counts = (len(terms & _extract_term_set(other)) for other in failure.passing_texts)
    return is_related and is_short and all(count <= _MAX_REPEATED_TERMS * len(terms) for count in repeated_counts)


def _extract_term_set(text: str) -> set[str]:
    return set(extract_terms(extract_words(text)))


def _format_quote(source: SourceSentence) -> str | None:
    """Return `source` as a sentence that can be read without its document, or `None` if there is no such form."""
    if source.kind == SentenceKind.LIST_ITEM:
        return render_premise([source._replace(headings=source.headings[-1:])])
    if source.kind in (SentenceKind.TABLE_ROW, SentenceKind.RECORD):
        return f"{source.text.removesuffix('.')} ({source.units})." if source.units else source.text
    text = clean_sentence(source.text)
    narration = remove_quotations(text)
    is_sentence = source.kind == SentenceKind.PARAGRAPH and is_complete_sentence(text) and not text.endswith("?")
    if not is_sentence or not has_predicate(narration) or has_anaphor(narration):
        return None
    if source.speaker:
        return f'{source.speaker.partition(" (")[0]} said, "{text}"'
    return None if FIRST_PERSON_PATTERN.search(narration) else text
