"""Recover the characters behind a generated `<unk>`, such as the "ñ" and "<" that T5's vocabulary lacks."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import takewhile
from typing import Any

from fadco_core.runtime import hub

_CONTEXT_TOKENS = 8
_UNRESOLVED = "\N{REPLACEMENT CHARACTER}"


class UnknownTokenResolver:
    """Map each `<unk>` of a summary to the source text of the `<unk>` with the most similar neighboring tokens."""

    def __init__(self, documents: Sequence[str], tokenizer: Any) -> None:
        self._documents, self._tokenizer = documents, tokenizer

    def resolve_token(self, ids: Sequence[int], index: int) -> str:
        """Return the text of the `<unk>` at `ids[index]`, or U+FFFD if the documents do not determine it."""
        before, after = _slice_context(ids, index)
        matches = [
            (_count_common_prefix(before, source_before) + _count_common_prefix(after, source_after), text)
            for text, source_before, source_after in self._occurrences
        ]
        best_length = max((length for length, _ in matches), default=0)
        texts = {text for length, text in matches if length == best_length}
        return texts.pop() if best_length and len(texts) == 1 else _UNRESOLVED

    @cached_property
    def _occurrences(self) -> list[tuple[str, Sequence[int], Sequence[int]]]:
        """The text and context of every `<unk>` in the documents."""
        occurrences = []
        for document in self._documents:
            ids, offsets = hub.tokenize_with_offsets(document, self._tokenizer)
            occurrences += [
                (document[start:end].strip(), *_slice_context(ids, index))
                for index, (start, end) in enumerate(offsets)
                if ids[index] == self._tokenizer.unk_token_id
            ]
        return occurrences


def _slice_context(ids: Sequence[int], index: int) -> tuple[Sequence[int], Sequence[int]]:
    """Return the ids before and after `index`, each ordered from the nearest."""
    return ids[max(0, index - _CONTEXT_TOKENS) : index][::-1], ids[index + 1 : index + 1 + _CONTEXT_TOKENS]


def _count_common_prefix(first: Iterable[int], second: Iterable[int]) -> int:
    return sum(takewhile(bool, (left == right for left, right in zip(first, second, strict=False))))
