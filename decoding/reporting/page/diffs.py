"""Word-level differences between two texts."""

import re
from difflib import SequenceMatcher
from typing import Literal

from fadco_core.text.sentences import is_complete_sentence

type Diff = list[tuple[Literal["equal", "delete", "insert"], str]]
"""Runs of text. Those that are not `delete` join to the second text."""

_WORD = re.compile(r"\S+\s*")
_MIN_EQUAL_WORDS = 3
"""A shorter match between two changes is coincidence, and would split one change into fragments."""
_MAX_EXACT_WORDS = 1000
"""Above this, frequent words cannot start a match, which avoids quadratic time."""


def diff_words(before: str, after: str) -> Diff:
    """Return the runs of words that `before` and `after` share, and those that only one has."""
    old, new = _WORD.findall(before), _WORD.findall(after)
    matcher = SequenceMatcher(None, before.split(), after.split(), autojunk=len(new) > _MAX_EXACT_WORDS)
    diff: Diff = []
    old_end = new_end = 0
    for old_start, new_start, size in matcher.get_matching_blocks():
        is_at_edge = (old_start, new_start) == (0, 0) or (old_start + size, new_start + size) == (len(old), len(new))
        if size >= _MIN_EQUAL_WORDS or is_at_edge:
            deleted, inserted = old[old_end:old_start], new[new_end:new_start]
            equal = new[new_start : new_start + size]
            shift = 0 if deleted and inserted else _find_sentence_shift(deleted or inserted, equal)
            diff += [
                ("equal", "".join(equal[:shift])),
                ("delete", "".join(deleted and deleted[shift:] + equal[:shift])),
                ("insert", "".join(inserted and inserted[shift:] + equal[:shift])),
                ("equal", "".join(equal[shift:])),
            ]
            old_end, new_end = old_start + size, new_start + size
    return [run for run in diff if run[1]]


def _find_sentence_shift(changed: list[str], following: list[str]) -> int:
    """Return by how many words an insertion or a deletion can move into `following`, so that it ends a sentence."""
    if changed and not is_complete_sentence(changed[-1].rstrip()):
        for count, (word, following_word) in enumerate(zip(changed, following, strict=False), start=1):
            if word.rstrip() != following_word.rstrip():
                break
            if is_complete_sentence(word.rstrip()):
                return count
    return 0
