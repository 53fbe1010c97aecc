"""Detect a "he" or "she" whose antecedent in the summary differs from its antecedent in the sources."""

import re
from collections.abc import Sequence
from dataclasses import replace

from fadco_core.text.lexicon import (
    GENDERED_PRONOUNS,
    GENDERED_SUBJECT_PRONOUNS,
    PERSONAL_SUBJECT_PRONOUNS,
    SPEECH_VERB_PATTERN,
    join_alternatives,
)
from fadco_core.text.normalization import extract_words
from verifier.checks.quotations import QUOTATION_PATTERN, has_open_quotation, remove_quotations
from verifier.claims import ATTRIBUTION_PREFIX
from verifier.retrieval import EvidenceIndex
from verifier.verdicts import Evidence, Sentence

_SPEECH_VERB = SPEECH_VERB_PATTERN.pattern
_LEADING_PRONOUN = re.compile(rf"\W*(?:(?:but|and|then|now|however),? )?{join_alternatives(GENDERED_PRONOUNS)}\b", re.I)
_PRONOUN_SPEAKER = re.compile(
    rf"(?:^|[,…])\W*(?:(?:but|and|then) )?({join_alternatives(GENDERED_SUBJECT_PRONOUNS)})(?: \w+)? {_SPEECH_VERB}",
    re.I,
)
_UNNAMED_SUBJECTS = PERSONAL_SUBJECT_PRONOUNS.union("i we who police officials authorities prosecutors the".split())
_UNNAMED_SPEAKER = re.compile(rf"\b(?i:{join_alternatives(_UNNAMED_SUBJECTS)})(?: [a-z-]+){{0,3}} {_SPEECH_VERB}")
_CONTEXT_CHARACTERS = 800
"""The distance before the evidence within which the source must name the antecedent."""


def check_coreference(index: EvidenceIndex, summary: Sequence[Sentence]) -> tuple[Sentence, ...]:
    """Fail each supported sentence whose pronoun follows a sentence about people whom its evidence is not about."""
    checked: list[Sentence] = []
    antecedent = None
    for sentence in summary:
        text = sentence.text.removeprefix(ATTRIBUTION_PREFIX)
        pronoun = _find_speaker_pronoun(text, _get_people(sentence))
        if QUOTATION_PATTERN.fullmatch(text):
            pass  # A bare quotation keeps the previous sentence's antecedent.
        elif not (pronoun or _LEADING_PRONOUN.match(text)):
            antecedent = sentence if _get_people(sentence) else None
        elif antecedent and sentence.evidence and sentence.verdict in ("supported", "disputed"):
            if pronoun:
                is_consistent = _is_possible_speaker(index, antecedent, sentence, pronoun)
            else:
                is_consistent = _is_named_nearby(index, antecedent, sentence)
            if not is_consistent:
                reason = f"its pronoun reads as {_get_people(antecedent)[0]}, whom the evidence is not about"
                sentence = replace(sentence, verdict="unsupported", support=0.0, reason=reason)
        checked.append(sentence)
    return tuple(checked)


def _get_people(sentence: Sentence) -> list[str]:
    return [entity.text for entity in sentence.entities if entity.kind.startswith("PER")]


def _find_speaker_pronoun(text: str, people: Sequence[str]) -> str | None:
    """Return the "he" or "she" that is the speaker of `text`, unless one of `people` precedes it outside quotations."""
    narration = remove_quotations(text)
    match = _PRONOUN_SPEAKER.search(narration)
    return match[1].lower() if match and not _mentions_person(narration[: match.start()], people) else None


def _mentions_person(text: str, people: Sequence[str]) -> bool:
    return not set(extract_words(text)).isdisjoint(extract_words(" ".join(people)))


def _get_text(index: EvidenceIndex, span: Evidence, context_characters: int = 0) -> str:
    return index.documents[span.document][max(0, span.start - context_characters) : span.end]


def _is_named_nearby(index: EvidenceIndex, antecedent: Sentence, sentence: Sentence) -> bool:
    context = " ".join(_get_text(index, span, _CONTEXT_CHARACTERS) for span in sentence.evidence)
    return _mentions_person(context, _get_people(antecedent))


def _is_possible_speaker(index: EvidenceIndex, antecedent: Sentence, sentence: Sentence, pronoun: str) -> bool:
    """Return whether the source mentions the antecedent since its last named speaker, and agrees with `pronoun`."""
    words = set(extract_words(sentence.text))
    closest = max(sentence.evidence, key=lambda span: len(words.intersection(extract_words(_get_text(index, span)))))
    closest_text = _get_text(index, closest)
    if _find_speaker_pronoun(closest_text, ()) not in (None, pronoun):
        return False
    speaker, context = _PRONOUN_SPEAKER.search(closest_text), []
    for position in reversed(index.get_document_sentences(closest.document)):
        span = index.spans[position]
        if span.start <= closest.start < span.end + _CONTEXT_CHARACTERS:
            text = closest_text[: speaker.end()] if speaker and span.start == closest.start else index.texts[position]
            context.append(text)
            narration = _UNNAMED_SPEAKER.sub("", remove_quotations(text))
            if not has_open_quotation(text) and SPEECH_VERB_PATTERN.search(narration):
                if any((cited.document, cited.start) == (span.document, span.start) for cited in antecedent.evidence):
                    return True
                break
    return _mentions_person(" ".join(context), _get_people(antecedent))
