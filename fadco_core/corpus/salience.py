"""Select the text that salience-aware packing omits (Pandey and Singh 2026, section 15.5)."""

import re
from collections.abc import Sequence

from fadco_core.text.boilerplate import is_boilerplate, is_navigation, measure_leading_control
from fadco_core.text.lexicon import DEMONSTRATIVES, THIRD_PERSON_PRONOUNS
from fadco_core.text.sentences import LIST_MARKER_PATTERN, find_sentence_spans, is_complete_sentence, is_table_row
from fadco_core.text.spans import Span

_TOKEN = re.compile(r"""\w+|[^\w\s"'“”‘’]""")
"""A word or a symbol. Quotation marks are ignored, since copies of a text differ in their style."""
_ANAPHORS = THIRD_PERSON_PRONOUNS | DEMONSTRATIVES
_MIN_STANDALONE_TOKENS = 9
"""A shorter sentence, such as "The dose is 5 mg.", takes its meaning from the text before it."""


def find_omitted_spans(documents: Sequence[str], max_characters: int) -> list[Span]:
    """Return the spans of boilerplate, navigation and duplicates in the first `max_characters` of each document.

    Returns no spans if they would cover every sentence.
    """
    spans = [
        Span(index, *span) for index, text in enumerate(documents) for span in _find_sentences(text, max_characters)
    ]
    omitted: list[Span] = []
    seen_keys: set[tuple[str, ...]] = set()
    previous_tokens: list[str] = []
    for span in spans:
        text = span.get_text(documents)
        if not documents[span.document][: span.start].strip():
            previous_tokens = []
        control_length = measure_leading_control(text)
        if control_length and not is_boilerplate(text[control_length:]):
            omitted.append(Span(span.document, span.start, span.start + control_length))
            continue
        is_structured = _is_in_table(documents[span.document], span) or bool(LIST_MARKER_PATTERN.match(text))
        if not is_structured and (is_boilerplate(text) or (not is_complete_sentence(text) and is_navigation(text))):
            omitted.append(span)
            continue
        tokens = _TOKEN.findall(text.casefold())
        if not is_structured and is_complete_sentence(text):
            key = _build_duplicate_key(tokens, previous_tokens)
            if key in seen_keys:
                omitted.append(span)
            seen_keys.add(key)
        previous_tokens = tokens
    return [] if omitted == spans else omitted


def _find_sentences(text: str, max_characters: int) -> list[tuple[int, int]]:
    spans = find_sentence_spans(text[:max_characters])
    return spans[:-1] if len(text) > max_characters else spans


def _is_in_table(document: str, span: Span) -> bool:
    """Return whether `span` lies in a table row, whose cells may hold several sentences."""
    line_start, line_end = document.rfind("\n", 0, span.start) + 1, document.find("\n", span.end)
    line = document[line_start : line_end if line_end >= 0 else None].strip()
    return is_table_row(line) and (line.startswith("|") or " | " not in line)  # "Share | Tweet" is a menu.


def _build_duplicate_key(tokens: list[str], previous_tokens: list[str]) -> tuple[str, ...]:
    """Return a key that two sentences share only if they state the same thing.

    Word overlap is not enough: order, a sign or one omitted word can reverse a claim. A sentence that depends on its
    context also needs the same preceding sentence.
    """
    is_standalone = len(tokens) >= _MIN_STANDALONE_TOKENS and _ANAPHORS.isdisjoint(tokens[:3])
    return tuple(tokens) if is_standalone else (*previous_tokens, "\n", *tokens)
