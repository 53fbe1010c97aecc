"""Decide whether a hyphen at the end of a line belongs to the word."""

import re
from functools import cached_property

from fadco_core.text.lexicon import COMPOUND_ENDS, COMPOUND_STARTS, SUSPENDED_HYPHEN_CONJUNCTIONS

_LINE_END_HYPHEN = re.compile(r"(?<![\w-])([\w-]*\w)([-‐\xad])[ \t]*\n\s*(?=(\w+))")


class HyphenationResolver:
    """Joins words that line breaks divide, using the spellings elsewhere in `document` as evidence."""

    def __init__(self, document: str) -> None:
        self._document = document

    @cached_property
    def _vocabulary(self) -> frozenset[str]:
        unbroken = re.sub(r"(?<![\w-])[\w-]+[-‐\xad][ \t]*\n\s*\w+", " ", self._document).lower()
        return frozenset(word for token in set(unbroken.split()) for word in re.findall(r"\w+(?:-\w+)*", token))

    def join_lines(self, text: str) -> str:
        """Return `text` on one line, with single spaces and without soft hyphens."""
        if "\n" in text and ("-" in text or not text.isascii()):
            text = _LINE_END_HYPHEN.sub(lambda match: match[1] + self.choose_joiner(*match.groups()), text)
        elif text.isprintable() and "  " not in text:
            return text.strip()
        return " ".join(text.replace("\xad", "").split())

    def choose_joiner(self, before: str, hyphen: str, after: str) -> str:
        """Return the text that replaces `hyphen` and the line break between the fragments `before` and `after`."""
        if hyphen == "\xad":
            return ""
        if not (before[-1].isalpha() and after.isalpha()) or (after[0].isupper() and not before.isupper()):
            return "-"
        before, after = before.lower(), after.lower()
        if f"{before}-{after}" in self._vocabulary:
            return "-"
        if before + after in self._vocabulary:
            return ""
        if after in SUSPENDED_HYPHEN_CONJUNCTIONS:  # As in "pre- and post-war".
            return "- "
        are_words = all(len(part) > 3 and part in self._vocabulary for part in (before, after))
        is_compound = "-" in before or len(before) == 1 or before in COMPOUND_STARTS or after in COMPOUND_ENDS
        return "-" if are_words or is_compound else ""
