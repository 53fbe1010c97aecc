"""Parse and check the quotations in a sentence, which may continue in adjacent sentences."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from fadco_core.text.lexicon import (
    CLOSING_QUOTE_PATTERN,
    OPENING_QUOTE_PATTERN,
    PERSONAL_SUBJECT_PRONOUNS,
    QUOTE_PATTERN,
    SPEECH_VERB_PATTERN,
    compile_word_pattern,
)
from fadco_core.text.normalization import extract_terms, extract_words

QUOTATION_PATTERN = re.compile('["“]([^"“”]*)["”]')
_SINGLE_QUOTATION = re.compile(r"(?<!\w)['‘].*['’](?!\w)")
_TRAILING_ATTRIBUTION = re.compile(rf"{SPEECH_VERB_PATTERN.pattern}(?: \S+){{0,4}}\.$")
_PRONOUN_SUBJECT = compile_word_pattern(PERSONAL_SUBJECT_PRONOUNS)
_ELISION = re.compile(r"\.\s?\.\s?\.|…|\[.*?\]")


def has_open_quotation(text: str) -> bool:
    """Return whether a quotation starts before `text` or ends after it."""
    return len(_find_quote_marks(text)) % 2 == 1 and len(QUOTE_PATTERN.findall(text)) % 2 == 1


def close_quotation(text: str) -> str:
    """Add the mark that an open quotation in `text` lacks, if its position is unambiguous."""
    if not has_open_quotation(text):
        return text
    marks = _find_quote_marks(text)
    first, last = marks[0], marks[-1]
    opening, closing = ('"', '"') if first[0] == '"' else ("“", "”")
    if not (first[0] == "“" or (first[0] == '"' and text[: first.start()][-1:] in ("", " "))):
        return opening + text
    return text if _TRAILING_ATTRIBUTION.search(text, last.end()) else text + closing


def remove_quotations(text: str) -> str:
    """Replace each quotation in `text` with an ellipsis."""
    return QUOTATION_PATTERN.sub("…", _SINGLE_QUOTATION.sub("…", text))


def has_misquotation(text: str, evidence: str) -> bool:
    """Return whether `text` quotes words that `evidence` does not quote in that order."""
    parts = (part for quotation in QUOTATION_PATTERN.findall(text) for part in _ELISION.split(quotation))
    return not all(is_quoted(part, evidence) for part in parts if extract_words(part))


def has_misattribution(text: str, evidence: Sequence[str], passages: Sequence[str]) -> bool:
    """Return whether `text` attributes a quotation to the wrong speaker.

    The speaker is wrong if `evidence` names another, or if the quotation's `passages` have under half of their terms.
    """
    if not (speaker := _extract_speaker_terms(text)):
        return False
    for quotation in QUOTATION_PATTERN.findall(text):
        speakers = [
            terms
            for sentence in evidence
            if is_quoted(quotation, sentence) and (terms := _extract_speaker_terms(sentence))
        ]
        context = " ".join(passage for passage in passages if is_quoted(quotation, passage))
        if speakers and all(map(speaker.isdisjoint, speakers)):
            return True
        if context and 2 * len(speaker.intersection(extract_terms(extract_words(context)))) < len(speaker):
            return True
    return False


def is_quoted(text: str, evidence: str) -> bool:
    """Return whether `evidence` has the words of `text` inside quotation marks."""
    return (
        f" {' '.join(extract_words(text))} "
        in f" {' '.join(extract_words(' '.join(_extract_quoted_spans(evidence))))} "
    )


def _extract_speaker_terms(text: str) -> set[str]:
    """Return the terms that identify the speaker of `text`, or none if the speaker is a pronoun."""
    narration = remove_quotations(text)
    is_named = SPEECH_VERB_PATTERN.search(narration) and not _PRONOUN_SUBJECT.search(narration)
    return set(extract_terms(extract_words(SPEECH_VERB_PATTERN.sub("", narration)))) if is_named else set()


def _find_quote_marks(text: str) -> list[re.Match[str]]:
    return [mark for mark in QUOTE_PATTERN.finditer(text) if not text[: mark.start()][-1:].isdigit()]  # Not inch marks.


def _extract_quoted_spans(passage: str) -> Iterator[str]:
    """Yield the possibly quoted parts of `passage`, which can start or end inside a quotation."""
    yield from _SINGLE_QUOTATION.findall(passage)
    marks = list(QUOTE_PATTERN.finditer(passage))
    for before, after in pairwise([None, *marks, None]) if marks else ():
        boundary_pattern, mark = (CLOSING_QUOTE_PATTERN, before) if before else (OPENING_QUOTE_PATTERN, marks[0])
        if not boundary_pattern.match(passage, mark.start()):
            yield passage[before.end() if before else 0 : after.start() if after else None]
