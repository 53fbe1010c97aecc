"""Remove from a source sentence what belongs to its page or its delivery rather than to its statement."""

import re

from fadco_core.text.boilerplate import measure_leading_control
from fadco_core.text.lexicon import DISCOURSE_MARKERS, FILLER_WORDS, join_alternatives
from fadco_core.text.openings import find_statement_start

_ANNOTATION = re.compile(r"\{\w+\}|\[(?i:inaudible|laughter|crosstalk|applause|music)\]")
_FILLER = re.compile(
    rf"(?:, )?(?<![\w'-])(?<!\d )(?:{join_alternatives(FILLER_WORDS, map(str.capitalize, FILLER_WORDS))}"
    r"|(?:[Yy]ou know|I mean)(?= ?,))(?![\w'-])(?: ?,)?"
)
_REPETITION = re.compile(r"(?<![\w'])((?:[^\W\d]+(?:'\w+)? ){1,3}?)(?:,? ?\1)+", re.IGNORECASE)
_DISCOURSE_MARKERS = re.compile(
    rf"^[ ,]*(?:{join_alternatives(DISCOURSE_MARKERS)} ?, |(?:so|and|but|okay|yeah) (?!far|for|much|many))*", re.I
)
_FALSE_START = re.compile(r"(?<!\S)([b-df-hj-np-tv-z]{1,3}|i) (?=\1)")
_DETACHED_CLITIC = re.compile(r" (?=n't\b|'(?:s|d|m|ll|re|ve)\b)")
_SPACE_BEFORE_PUNCTUATION = re.compile(r"[ ,]* ([,.?!;:])(?!\w)")
_SPELLED_ACRONYM = re.compile(r"\b(?:[A-Z]_)+")


def clean_prose(text: str) -> str:
    """Remove a leading page control, dateline or connective, and normalize TeX-style quotation marks."""
    text = text[measure_leading_control(text) :].replace("``", '"').replace("''", '"')
    return capitalize_first_word(text[start:]) if (start := find_statement_start(text)) else text


def clean_speech(text: str) -> str:
    """Remove a transcript's annotations, fillers, repeated words and opening discourse markers."""
    text = " ".join(_FILLER.sub(" ", _ANNOTATION.sub(" ", text)).split())
    text = _FALSE_START.sub("", _DETACHED_CLITIC.sub("", text))
    text = _DISCOURSE_MARKERS.sub("", _REPETITION.sub(r"\1", text))
    text = _SPELLED_ACRONYM.sub(lambda acronym: acronym[0].replace("_", ""), text)
    return capitalize_first_word(_SPACE_BEFORE_PUNCTUATION.sub(r"\1", text).strip(" ,"))


def capitalize_first_word(text: str) -> str:
    """Capitalize the first word, unless it has a capital already, as "iPhone" does."""
    return text[:1].upper() + text[1:] if text.partition(" ")[0].islower() else text
