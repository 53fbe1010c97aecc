"""Prompt lookup decoding (Saxena 2023): draft a continuation from the source, and verify it in one step."""

from collections.abc import Sequence

MAX_DRAFT_TOKENS = 7
_MAX_MATCH_TOKENS = 4


def find_draft(source: Sequence[int], generated: Sequence[int]) -> list[int]:
    """Return the tokens that follow the longest match of the end of `generated` in `source`.

    A longer match is more likely to continue, so it yields a longer draft.
    """
    # The first source token is a control token, which a model that repeats it must not continue from.
    ends, draft = list(range(2, len(source))), list[int]()
    for length, token in enumerate(reversed(generated[-_MAX_MATCH_TOKENS:]), start=1):
        ends = [end for end in ends if end >= length and source[end - length] == token]
        if not ends:
            break
        draft = list(source[ends[0] : ends[0] + min(MAX_DRAFT_TOKENS, 2 * length)])
    return draft
