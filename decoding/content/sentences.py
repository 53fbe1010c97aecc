"""Turn documents into the sentences that selection chooses from."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from decoding.content.anaphora import has_anaphor
from decoding.content.cleaning import clean_prose, clean_speech
from fadco_core.text.boilerplate import is_boilerplate, is_navigation
from fadco_core.text.lexicon import (
    CLOSING_QUOTE_PATTERN,
    FIRST_PERSON_PRONOUNS,
    NONFINAL_WORDS,
    OPENING_QUOTE_PATTERN,
    PAGE_CONTROL_WORDS,
    QUOTE_PATTERN,
    SPEECH_VERB_PATTERN,
    compile_word_pattern,
    join_alternatives,
)
from fadco_core.text.modality import find_modal_label
from fadco_core.text.normalization import stem_word
from fadco_core.text.sentences import is_complete_sentence
from fadco_core.text.spans import Span
from fadco_core.text.structure import SentenceKind, SourceSentence, parse_sentences, render_premise
from fadco_core.text.words import count_words
from verifier.checks.quotations import QUOTATION_PATTERN, close_quotation, has_open_quotation

_MIN_WORDS, _MAX_WORDS = 4, 65
_MAX_ANTECEDENTS = 2
_MIN_TRANSCRIPT_RATE = 0.5
"""The share of a document's sentences that have a speaker, above which it is a transcript."""
_MIN_FIRST_PERSON_RATE = 0.25
"""The share of sentences in the first person, above which it is the authors' own voice, as in reviews."""
_WORD = re.compile(r"[^\W_]+")
_FIRST_PERSON = compile_word_pattern(FIRST_PERSON_PRONOUNS - {"us"})
_PAGE_TEXT = re.compile(
    r"https?:|www\.|pic\.twitter|[|{}»►]|&\w+;|^[,;:.()\[\]—–@#-]|\b(?:Getty|Photograph:|Credit:|Photo(?: by|:))"
    r"|^(?i:more|update|watch|video|photos?|read|editor's note|correction|source)\b[^:]{0,12}:"
    r"|^(?:Watch|Listen|Follow|Subscribe|Email|Contact) [A-Za-z@]|^(?:Updated|Published|Posted)\b|^By [A-Z]\w+ [A-Z]"
    r"|, (?:left|right|center),|\((?i:left|right|l|r|pictured[^)]*)\)|\b(?:pictured|[Cc]lick)\b"
    r"|\b[A-Z]{4,}(?: [A-Z]+){3}"
)
_PLAYER_CAPTION = re.compile(rf"(?:{join_alternatives(map(str.upper, PAGE_CONTROL_WORDS))}|JUST WATCHED) [A-Z][a-z]")
"""The start of a video's caption, which scraping joined to the label of the player's button."""
_PHOTO_CREDIT = re.compile(r" *\([^()\n]{0,80}\b(?:Photo|Getty|Images?|Associated Press)\b[^()\n]{0,80}\)")
_STRUCTURED_KINDS = (SentenceKind.LIST_ITEM, SentenceKind.TABLE_ROW, SentenceKind.RECORD)


class Eligibility(IntEnum):
    """Selection uses a level only when the levels before it cannot fill the budget."""

    STANDALONE = 0
    """A well-formed statement, given its antecedents."""
    FRAGMENT = 1
    """Content that reads badly: a fragment, a question, or a quotation without its speaker."""
    EXCLUDED = 2
    """A heading, code or page text. It is selected only if the cluster has nothing else."""


@dataclass(slots=True)
class ContentSentence:
    """A source sentence as a summary would state it."""

    span: Span
    text: str
    """The cleaned text, with its speaker or its list's lead-in."""
    position: int
    """The number of sentences before it in its document, without the excluded ones."""
    speaker: str | None
    eligibility: Eligibility
    starts_paragraph: bool
    is_first_person: bool
    is_prose: bool
    """Whether it is in a paragraph, rather than in a list, a table or a record."""
    fluency: float
    """The share of its words that cleaning kept."""
    is_structured: bool = False
    """Whether it is a list item, a table row or a record."""
    is_spoken: bool = False
    """Whether it is an utterance of a transcript. A sentence of an email has a speaker too."""
    has_implicit_subject: bool = False
    """Whether its cluster is first-person writing about one subject, as reviews are."""
    needs_quotation_marks: bool = False
    """Whether it is the opinion, or has the "I", of only one of the cluster's authors."""
    antecedent_count: int = 0
    """How many immediately preceding sentences must accompany it."""
    is_unresolved: bool = False
    """Whether it has an anaphor or a speaker that no accompanying sentence can identify."""

    @property
    def word_count(self) -> int:
        """The number of whitespace-separated words in `text`."""
        return count_words(self.text)

    @property
    def is_quotable(self) -> bool:
        """Whether `text` is only its author's words, and has no quotation of its own."""
        return self.is_prose and not self.speaker and not QUOTE_PATTERN.search(self.text)

    @property
    def summary_text(self) -> str:
        """`text`, in quotation marks if it needs them."""
        return f'"{self.text}"' if self.needs_quotation_marks else self.text


def split_words(text: str) -> list[str]:
    """Return the alphanumeric tokens of `text`."""
    return _WORD.findall(text)


def extract_stems(text: str) -> list[str]:
    """Return the stem of every token of `text`, stop words included."""
    return [stem_word(word.lower()) for word in split_words(text)]


def is_transcript(sources: Sequence[SourceSentence]) -> bool:
    """Return whether most of a document's sentences have a speaker."""
    return sum(bool(source.speaker) for source in sources) >= _MIN_TRANSCRIPT_RATE * max(1, len(sources))


def read_sentences(documents: Sequence[str]) -> list[ContentSentence]:
    """Return every sentence of `documents`, in order."""
    sentences = [sentence for index, text in enumerate(documents) for sentence in _read_document(index, text)]
    prose = [sentence for sentence in sentences if not sentence.speaker]
    is_personal = sum(sentence.is_first_person for sentence in prose) >= _MIN_FIRST_PERSON_RATE * len(prose)
    has_several_authors = len({sentence.span.document for sentence in prose}) > 1
    for sentence in prose if is_personal else ():
        sentence.has_implicit_subject = True
        sentence.needs_quotation_marks = has_several_authors and sentence.is_first_person and sentence.is_quotable
    for index, sentence in enumerate(sentences):
        if sentence.eligibility != Eligibility.STANDALONE:
            continue
        previous = sentences[index - 1] if sentence.position else None
        if sentence.is_first_person and not (is_personal or sentence.speaker) and "I" in split_words(sentence.text):
            sentence.eligibility, sentence.is_unresolved = Eligibility.FRAGMENT, True
        else:
            _link_antecedent(sentence, previous)
    return sentences


def _link_antecedent(sentence: ContentSentence, previous: ContentSentence | None) -> None:
    """Set `antecedent_count`, or demote `sentence` if its antecedent cannot accompany it."""
    unquoted_text = QUOTATION_PATTERN.sub("", sentence.text.removeprefix(f"{sentence.speaker}: ")).strip()
    is_bare_quotation = len(split_words(unquoted_text)) < 2
    if not is_bare_quotation and not has_anaphor(unquoted_text, has_implicit_subject=sentence.has_implicit_subject):
        return
    if (
        previous
        and previous.eligibility == Eligibility.STANDALONE
        and previous.antecedent_count < _MAX_ANTECEDENTS
        and (not is_bare_quotation or (not sentence.starts_paragraph and SPEECH_VERB_PATTERN.search(previous.text)))
    ):
        sentence.antecedent_count = previous.antecedent_count + 1
    else:
        sentence.eligibility, sentence.is_unresolved = Eligibility.FRAGMENT, True


def _read_document(document_index: int, document: str) -> Iterator[ContentSentence]:
    sources = parse_sentences(document)
    is_speech = is_transcript(sources)
    is_email = any(source.kind == SentenceKind.MESSAGE_HEADER for source in sources)
    position, previous_end, is_in_quotation = 0, 0, False
    for index, source in enumerate(sources):
        starts_paragraph = not previous_end or "\n" in document[previous_end : source.start]
        text = clean_speech(source.text) if source.speaker and is_speech else clean_prose(source.text)
        is_in_quotation = is_in_quotation and not starts_paragraph
        has_quotation_mark = bool(QUOTE_PATTERN.search(text))
        if is_in_quotation and not has_quotation_mark:
            text = f'"{text}"'
        elif has_quotation_mark:
            is_in_quotation = _ends_in_quotation(text)
            text = close_quotation(text)
        is_caption = _PHOTO_CREDIT.match(document, source.end) or _PLAYER_CAPTION.match(source.text)
        eligibility = Eligibility.EXCLUDED if is_caption else _classify_sentence(source, text)
        is_first_person = bool(_FIRST_PERSON.search(QUOTATION_PATTERN.sub("", text)))
        fluency = min(1.0, len(split_words(text)) / max(1, len(split_words(source.text)))) if source.speaker else 1.0
        if source.kind in _STRUCTURED_KINDS or find_modal_label(sources, index):
            text = render_premise([source._replace(text=text, headings=source.headings[-1:])])
        elif source.speaker or source.lead_in:
            text = render_premise([source._replace(text=text, headings=())])
        yield ContentSentence(
            span=Span(document_index, source.start, source.end),
            text=text or source.text,
            position=position,
            speaker=source.speaker,
            eligibility=eligibility,
            starts_paragraph=starts_paragraph,
            is_first_person=is_first_person,
            is_prose=source.kind == SentenceKind.PARAGRAPH and not source.lead_in,
            fluency=fluency,
            is_structured=source.kind in _STRUCTURED_KINDS,
            is_spoken=bool(source.speaker) and is_speech and not is_email,
        )
        position += eligibility != Eligibility.EXCLUDED
        previous_end = source.end


def _ends_in_quotation(text: str) -> bool:
    last_opening, last_closing = (
        max((mark.start() for mark in pattern.finditer(text)), default=-1)
        for pattern in (OPENING_QUOTE_PATTERN, CLOSING_QUOTE_PATTERN)
    )
    return last_opening > last_closing


def _classify_sentence(source: SourceSentence, text: str) -> Eligibility:
    words = text.split()
    if not _WORD.search(text) or source.kind not in (SentenceKind.PARAGRAPH, *_STRUCTURED_KINDS):
        return Eligibility.EXCLUDED
    if source.kind in (SentenceKind.TABLE_ROW, SentenceKind.RECORD):
        return Eligibility.STANDALONE
    if is_boilerplate(text) or is_navigation(text) or _PAGE_TEXT.search(text):
        return Eligibility.EXCLUDED
    if source.kind == SentenceKind.LIST_ITEM and (source.lead_in or source.headings):
        return Eligibility.STANDALONE
    is_well_formed = (
        _MIN_WORDS <= len(words) <= _MAX_WORDS
        and is_complete_sentence(text)
        and not words[0].islower()
        and not text.endswith(("..", "…", ". .", "—."))
        and (source.speaker or not text.endswith("?"))
        and words[-1].rstrip(".") not in NONFINAL_WORDS - {"that"}
        and not has_open_quotation(text)
        and text.count("(") == text.count(")")
    )
    return Eligibility.STANDALONE if is_well_formed else Eligibility.FRAGMENT
