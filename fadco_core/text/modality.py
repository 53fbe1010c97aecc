"""Find the heading or lead-in under which a text lists statements without asserting them, such as "Allegations"."""

import re
from collections.abc import Sequence
from itertools import dropwhile, takewhile
from typing import NamedTuple

from fadco_core.text.source_sentence import SentenceKind, SourceSentence

_MAX_SECTION_SENTENCES = 2
"""A longer section of prose is an account of its subject, which also asserts facts."""


class Modality(NamedTuple):
    """A way of presenting a statement as something other than a fact."""

    label_pattern: re.Pattern[str]
    """Matches a whole heading or lead-in."""
    marker_pattern: re.Pattern[str]
    """Matches a word with which a sentence unambiguously expresses this modality by itself."""
    template: str
    """States the modality of the sentence `{}` so that an NLI model respects it."""


class ModalLabel(NamedTuple):
    """A heading or lead-in, without its colon, and its modality."""

    text: str
    modality: Modality


ALLEGED = Modality(
    re.compile(
        r"(?:(?:the|key|main|other|factual|summary of) )*(?:allegation|accusation|rumou?r)s?(?: (?:against|about) .+)?"
        r"|(?:alleged|unconfirmed|unverified|unproven|unsubstantiated)(?: \w+){0,2}",
        re.IGNORECASE,
    ),
    re.compile(r"\b(?:alleg|accus|rumou?r|reportedly|unconfirmed|unverified|unproven|unsubstantiated)", re.IGNORECASE),
    "Someone alleges that {} This has not been proven.",
)
PLANNED = Modality(
    re.compile(
        r"(?:planned|proposed|future) (?:features|work|improvements)|planned(?: changes| for .+)?|proposed|roadmap"
        r"|future plans|coming soon",
        re.IGNORECASE,
    ),
    re.compile(r"\b(?:plan(?:s to|ned)|proposed|will|future|roadmap|coming soon)\b", re.IGNORECASE),
    "The team plans this for later: {} It has not happened yet.",
)


def parse_modal_label(text: str) -> ModalLabel | None:
    """Return the label if all of `text` names a modality."""
    text = text.rstrip(":")
    return next(
        (ModalLabel(text, modality) for modality in (ALLEGED, PLANNED) if modality.label_pattern.fullmatch(text)), None
    )


def find_modal_label(sentences: Sequence[SourceSentence], index: int) -> ModalLabel | None:
    """Return the label that is the only sign that `sentences[index]` is not asserted.

    A heading applies to prose only if no sentence under it has a marker: a writer who marks some asserts the others.
    """
    sentence = sentences[index]
    if sentence.kind not in (SentenceKind.PARAGRAPH, SentenceKind.LIST_ITEM):
        return None
    # A subheading such as "Q3" or "Version 5" continues the section above it.
    heading = next(dropwhile(lambda text: any(map(str.isdigit, text)), reversed(sentence.headings)), "")
    label = parse_modal_label(sentence.lead_in or "") or parse_modal_label(heading)
    if label is None:
        return None
    scope = [sentence]
    if sentence.kind == SentenceKind.PARAGRAPH and not sentence.lead_in:
        preceding = reversed(sentences[max(0, index - _MAX_SECTION_SENTENCES) : index])
        for neighbors in (preceding, sentences[index + 1 : index + 1 + _MAX_SECTION_SENTENCES]):
            scope += takewhile(lambda neighbor: neighbor.headings == sentence.headings, neighbors)
    is_marked = any(label.modality.marker_pattern.search(member.text) for member in scope)
    return None if is_marked or len(scope) > _MAX_SECTION_SENTENCES else label
