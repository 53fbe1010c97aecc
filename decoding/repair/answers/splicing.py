"""Replace a range of a sentence's tokens."""

import re
from collections.abc import Sequence

from fadco_core.text.tagging import Token

CLOSING_PUNCTUATION = frozenset(",.;:!?)")
_VOWEL_SOUND = re.compile(r"[aeio8]|u(?!ni|s[eu])|hour|hon|1[18](?!\d)", re.IGNORECASE)


def splice_tokens(text: str, tokens: Sequence[Token], start: int, end: int, phrase: str = "") -> str:
    """Replace `tokens[start:end]` with `phrase`, and adjust the spaces, an indefinite article and the first letter."""
    before, after = text[: tokens[start].start], text[tokens[end - 1].end if end > start else tokens[start].start :]
    if not phrase:
        after = after.lstrip()
        before = before.rstrip() if after[:1] in CLOSING_PUNCTUATION or not after else f"{before.rstrip()} "
    rest = f"{phrase} {after}" if start == end else phrase + after
    if not before.strip():
        return rest[:1].upper() + rest[1:] if text[0].isupper() else rest
    return re.sub(r"(^A|\ba)n? $", r"\1n " if _VOWEL_SOUND.match(rest) else r"\1 ", before) + rest
