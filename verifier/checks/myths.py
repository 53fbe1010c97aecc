"""Detect a statement that its source presents as a myth, by a heading, a lead-in or a label.

NLI models do not infer that what "myth" or "misconception" names is false.
"""

import re

from fadco_core.text.lexicon import BELIEF_PATTERN, CORRECTION_PATTERN, FALSITY_PATTERN, TRUTH_NOUN_PATTERN
from fadco_core.text.structure import SentenceKind
from verifier.retrieval import EvidenceIndex

_MYTH_NOUN = r"(?:myth|misconception|falsehood|fallac(?:y|ie)|false (?:claim|statement|belief|rumou?r))s?"
_MYTH_LABEL = rf"(?:(?:the|some|top|most|common|popular|biggest|\d+|three|four|five|six|seven|ten) )*{_MYTH_NOUN}"
_MYTH_HEADING = re.compile(
    rf"{_MYTH_LABEL}(?: (?:and|&) {_MYTH_NOUN})?(?: #?\d+| (?:about|around|regarding|surrounding) [^:]+)?:?", re.I
)
_MYTH_PREFIX = re.compile(rf"({_MYTH_LABEL}(?: (?:no\. |#)?\d+)?)(?::| [-–—]) ", re.I)
_MAX_SECTION_SENTENCES = 12
"""A longer text under a title such as "Five myths about bats" is an article, most of which is true."""


def find_myth_label(index: EvidenceIndex, sentence: int, claim: str) -> str | None:
    """Return the label that marks `sentence` as false, unless `claim` reports it as a belief or denies it."""
    source = index.sentences[sentence]
    if FALSITY_PATTERN.search(claim) or BELIEF_PATTERN.search(claim):
        return None
    if prefix := _MYTH_PREFIX.match(source.text):
        return prefix[1]
    label = source.lead_in or (source.headings[-1] if source.headings else "")
    if not _MYTH_HEADING.fullmatch(label) or TRUTH_NOUN_PATTERN.search(label) or _is_correction(index, sentence):
        return None
    is_article = source.kind == SentenceKind.PARAGRAPH and not source.lead_in and _is_under_title(index, sentence)
    return None if is_article else label.rstrip(":")


def _is_correction(index: EvidenceIndex, sentence: int) -> bool:
    """Return whether `sentence`, or an earlier one of its paragraph or list item, starts to correct the myth."""
    while not CORRECTION_PATTERN.match(index.texts[sentence]):
        document, start, _ = index.spans[sentence]
        if sentence - 1 not in index.get_neighbors(sentence):
            return False
        sentence -= 1
        is_new_block = "\n" in index.documents[document][index.spans[sentence].end : start]
        if is_new_block:
            return False
        if FALSITY_PATTERN.search(index.texts[sentence]):
            break
    return True


def _is_under_title(index: EvidenceIndex, sentence: int) -> bool:
    """Return whether the heading of `sentence` is its document's first line, and has a long text below it."""
    members = index.get_document_sentences(index.spans[sentence].document)
    headings = index.sentences[sentence].headings
    section_size = sum(index.sentences[member].headings == headings for member in members)
    return headings[-1] == index.texts[members[0]] and section_size > _MAX_SECTION_SENTENCES
