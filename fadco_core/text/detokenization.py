"""Restore the spacing and letter case that LSHT's tokenizer normalizes away."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from fadco_core.text.english import load_word_list
from fadco_core.text.lexicon import (
    CLOSING_QUOTE_PATTERN,
    OPENING_QUOTE_PATTERN,
    QUOTE_PATTERN,
    SPEECH_VERBS,
    join_alternatives,
)
from fadco_core.text.sentences import find_sentence_spans

_WORD = re.compile(r"[^\W_]+")
_SENTENCE_START = re.compile(r"""(?:^|[.!?:\n]["'”’)]*\s|["“])[\s"'“‘(]*$""")
_SPACED_QUOTE = re.compile(r'\s*"\s*')
_SPEECH = join_alternatives(SPEECH_VERBS)
_LEADING_ATTRIBUTION = re.compile(rf"(?:\b{_SPEECH},?|:)$")
_TRAILING_ATTRIBUTION = re.compile(rf"(?:\w+ ){{0,2}}{_SPEECH}\b")
_SPACING_RULES = [
    (re.compile(r"([(\[$])\s+"), r"\1"),
    (re.compile(r"\s+([)\],;:!?%]|\.(?!\w))"), r"\1"),
    (re.compile(r"\s*—\s*"), "—"),
    (re.compile(r"(\d:) (\d\d)"), r"\1\2"),
    (re.compile(r"(?<=\w) ' (m|ll|d|re|ve|s|t)\b"), r"'\1"),
    (re.compile(r"(\ws) ' "), r"\1' "),
]


def detokenize_text(text: str, quote_index: QuoteIndex | None = None) -> str:
    """Remove the spaces that the tokenizer inserts around quotation marks, brackets and symbols."""
    is_in_quotation = False

    def format_mark(mark: re.Match[str]) -> str:
        """Alternate opening and closing marks. Models omit marks, so the adjacent words take precedence."""
        nonlocal is_in_quotation
        before = text[max(0, mark.start() - 10) : mark.start()]
        has_attribution = before.endswith(",") and _TRAILING_ATTRIBUTION.match(text, mark.end())
        is_in_quotation = mark.end() < len(text) and bool(
            _LEADING_ATTRIBUTION.search(before) or not (is_in_quotation or has_attribution)
        )
        if quote_index and (is_opening := quote_index.is_opening_mark(text, mark)) is not None:
            is_in_quotation = is_opening
        return ' "' if is_in_quotation else '" '

    text = _SPACED_QUOTE.sub(format_mark, text).replace('"  "', '" "').strip()
    for pattern, replacement in _SPACING_RULES:
        text = pattern.sub(replacement, text)
    return text


class QuoteIndex:
    """The words that start and end quotations in the sources, where the direction of the mark is unambiguous."""

    def __init__(self, sources: Iterable[str]) -> None:
        self._start_words: set[tuple[str, ...]] = set()
        self._end_words: set[tuple[str, ...]] = set()
        for text in sources:
            self._start_words.update(
                _get_adjacent_words(text, mark)[1] for mark in OPENING_QUOTE_PATTERN.finditer(text)
            )
            self._end_words.update(_get_adjacent_words(text, mark)[0] for mark in CLOSING_QUOTE_PATTERN.finditer(text))

    def is_opening_mark(self, text: str, mark: re.Match[str]) -> bool | None:
        """Return whether `mark` opens a quotation in `text`, or `None` if the sources do not determine it."""
        before, after = _get_adjacent_words(text, mark)
        is_opening, is_closing = after in self._start_words, before in self._end_words
        return None if is_opening == is_closing else is_opening


def _get_adjacent_words(text: str, mark: re.Match[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return up to two words on each side of `mark`, without crossing another quotation mark."""
    before = QUOTE_PATTERN.split(text[max(0, mark.start() - 60) : mark.start()].lower())[-1]
    after = QUOTE_PATTERN.split(text[mark.end() : mark.end() + 60].lower())[0]
    return tuple(_WORD.findall(before)[-2:]), tuple(_WORD.findall(after)[:2])


class Truecaser:
    """Counts of each word's cased forms in the sources, alone and next to each neighbor."""

    def __init__(self, sources: Iterable[str]) -> None:
        self._forms: defaultdict[tuple[str, str, str], Counter[str]] = defaultdict(Counter)
        for source in sources:
            for line in source.splitlines():
                self._count_forms(line)

    def restore_case(self, text: str) -> str:
        """Return `text` in the sources' letter case, with each sentence capitalized."""
        contexts = iter(_build_context_keys(_WORD.findall(text)))
        text = _WORD.sub(lambda word: self._select_form(word[0], next(contexts)), text)
        characters = list(text)
        for start, end in find_sentence_spans(text.lower() if len(text.lower()) == len(text) else text):
            if (first_word := _WORD.search(text, start, end)) and first_word[0].islower():
                characters[first_word.start()] = characters[first_word.start()].upper()
        return "".join(characters)

    def _count_forms(self, line: str) -> None:
        words = list(_WORD.finditer(line))
        is_headline = len(words) > 3 and sum(word[0].islower() for word in words) < len(words) / 4
        for word, contexts in zip(words, _build_context_keys([word[0] for word in words]), strict=True):
            # A capital at the start of a sentence or in a headline is weak evidence, so it has weight 0.
            is_positional = is_headline or _SENTENCE_START.search(line[max(0, word.start() - 6) : word.start()])
            for context in contexts[-1:] if is_positional else contexts:
                self._forms[context][word[0]] += 0 if is_positional else 1

    def _select_form(self, word: str, contexts: list[tuple[str, str, str]]) -> str:
        for context in contexts:
            if context in self._forms:
                form, count = self._forms[context].most_common(1)[0]
                return form if count or not _is_common_word(word) else word
        return "I" if word == "i" else word


def _build_context_keys(words: list[str]) -> list[list[tuple[str, str, str]]]:
    """Return the `(previous, word, next)` lookup keys of each word, most specific first."""
    folded = ["", *(word.lower() for word in words), ""]
    return [
        [(before, word, after), (before, word, "*"), ("*", word, after), ("*", word, "*")]
        for before, word, after in zip(folded, folded[1:], folded[2:], strict=False)
    ]


def _is_common_word(word: str) -> bool:
    return word != "i" and (
        word in load_word_list("stop_words") or word.endswith(("ing", "ed", "ly", "ers", "als", "ies"))
    )
