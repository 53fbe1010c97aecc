"""Hamilton packing: fit a cluster into a token budget, recording the source offsets of each token."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fadco_core.corpus.salience import find_omitted_spans
from fadco_core.text.sentences import find_sentence_spans
from fadco_core.text.spans import Span, mask_spans
from fadco_core.text.words import count_words

TokenizeFunction = Callable[[str], tuple[list[int], list[tuple[int, int]]]]
"""Maps a text to its token ids and their character offsets."""
ContentSelector = Callable[[Sequence[str], int], Sequence[Span]]
"""Maps documents and a number of words to the spans that matter most."""

MIN_ALLOCATION_TOKENS = 32
"""With `whole_sentences`, trailing documents are dropped until the mean allocation is at least this many tokens."""

_CHARACTERS_PER_TOKEN = 12
"""Characters of each document to scan for salience, per token of budget: about three times what can be packed."""
_TOKENS_PER_SELECTED_WORD = 1.4
_SPACE_RUN = re.compile(r"\s{2,}")


@dataclass(frozen=True)
class PackedSource:
    """A generator's input (Pandey and Singh 2026, definition 2)."""

    ids: list[int]
    provenance: NDArray[np.int64]
    """A `(document, start, end)` row for each token; -1 for separators."""
    omitted: list[Span]
    """The spans that were not packed, in order."""


def apportion_budget(lengths: Sequence[int], budget: int) -> list[int]:
    """Divide `budget` in proportion to `lengths`, by largest remainder (Pandey and Singh 2026, eq. 8)."""
    total = sum(lengths)
    if total <= budget:
        return list(lengths)
    allocations = [budget * length // total for length in lengths]
    by_remainder = sorted(range(len(lengths)), key=lambda index: -(budget * lengths[index] % total))
    for index in by_remainder[: budget - sum(allocations)]:
        allocations[index] += 1
    return allocations


def pack_documents(
    documents: Sequence[str],
    tokenize: TokenizeFunction,
    budget: int,
    separator: Sequence[int] = (),
    whole_sentences: bool = True,
    salient: bool = False,
    select_content: ContentSelector | None = None,
) -> PackedSource:
    """Concatenate a prefix of each document into at most `budget` tokens, including separators.

    With `whole_sentences`, each prefix ends at a sentence boundary, and its unused tokens go to the next document. With
    `salient`, the spans from `find_omitted_spans` are removed first. If the documents exceed `budget`,
    `select_content` chooses the text to pack instead.
    """
    if select_content and (
        sum(map(count_words, documents)) > budget  # A word has at least one token, so a long cluster is not tokenized.
        or sum(len(tokenize(text)[0]) + len(separator) for text in documents) > budget
    ):
        kept_spans = select_content(documents, max(1, int(budget / _TOKENS_PER_SELECTED_WORD)))
        return _pack_spans(
            documents, _invert_spans(documents, kept_spans), tokenize, budget, separator, whole_sentences
        )
    max_characters = _CHARACTERS_PER_TOKEN * max(MIN_ALLOCATION_TOKENS, budget)
    max_documents = budget // MIN_ALLOCATION_TOKENS * 2 + 2
    filtered_spans = find_omitted_spans(documents[:max_documents], max_characters) if salient else []
    return _pack_spans(documents, filtered_spans, tokenize, budget, separator, whole_sentences)


def _invert_spans(documents: Sequence[str], spans: Sequence[Span]) -> list[Span]:
    """Return the spans of `documents` that are outside `spans` and not blank."""
    gaps, starts = [], [0] * len(documents)
    ends = [Span(index, len(text), len(text)) for index, text in enumerate(documents)]
    for document, start, end in sorted([*spans, *ends]):
        if documents[document][starts[document] : start].strip():
            gaps.append(Span(document, starts[document], start))
        starts[document] = max(starts[document], end)
    return gaps


def _pack_spans(
    documents: Sequence[str],
    filtered_spans: Sequence[Span],
    tokenize: TokenizeFunction,
    budget: int,
    separator: Sequence[int],
    whole_sentences: bool,
) -> PackedSource:
    """Pack the text outside `filtered_spans`."""
    original_documents, documents = documents, mask_spans(documents, filtered_spans)
    tokens = {index: _tokenize_collapsed(text, tokenize) for index, text in enumerate(documents) if text.strip()}
    lengths = {index: len(ids) for index, (ids, _) in tokens.items() if ids}
    allocations = _allocate_tokens(lengths, budget, len(separator), MIN_ALLOCATION_TOKENS if whole_sentences else 1)
    if whole_sentences and allocations != lengths:
        boundaries = {
            index: _find_token_boundaries(documents[index], tokens[index][1], budget) for index in allocations
        }
        allocations = _round_to_boundaries(allocations, boundaries)

    packed_ids: list[int] = []
    provenance, ends = [np.empty((0, 3), dtype=np.int64)], [0] * len(documents)
    for index, (ids, offsets) in tokens.items():
        if allocation := allocations.get(index, 0):
            separator_ids = list(separator) if packed_ids else []
            packed_ids += separator_ids + ids[:allocation]
            provenance += [
                np.full((len(separator_ids), 3), -1),
                np.column_stack([np.full(allocation, index), offsets[:allocation]]),
            ]
            ends[index] = int(offsets[allocation - 1, 1]) if allocation < len(ids) else len(documents[index])
    truncated_spans = [
        Span(index, end, len(original_documents[index]))
        for index, end in enumerate(ends)
        if original_documents[index][end:].strip()
    ]
    omitted = sorted([*truncated_spans, *(span for span in filtered_spans if span.end <= ends[span.document])])
    return PackedSource(packed_ids, np.concatenate(provenance), omitted)


def _tokenize_collapsed(text: str, tokenize: TokenizeFunction) -> tuple[list[int], NDArray[np.int64]]:
    """Tokenize `text` with whitespace collapsed, as in training, and return offsets into the original `text`."""
    ids, offsets = tokenize(" ".join(text.split()))
    keep_mask = np.ones(len(text) + 1, dtype=bool)
    keep_mask[: len(text) - len(text.lstrip())] = False
    for run in _SPACE_RUN.finditer(text):
        keep_mask[run.start() + 1 : run.end()] = False
    return ids, np.flatnonzero(keep_mask)[np.array(offsets, dtype=np.int64).reshape(-1, 2)]


def _allocate_tokens(
    lengths: dict[int, int], budget: int, separator_length: int, min_allocation: int
) -> dict[int, int]:
    """Apportion `budget` among the leading documents that can each have `min_allocation` tokens on average."""
    indices = list(lengths)
    if sum(lengths.values()) + separator_length * (len(indices) - 1) > budget:
        indices = indices[: max(1, (budget + separator_length) // (min_allocation + separator_length))]
    allocations = apportion_budget(
        [lengths[index] for index in indices], budget - separator_length * max(0, len(indices) - 1)
    )
    return dict(zip(indices, allocations, strict=True))


def _find_token_boundaries(text: str, offsets: NDArray[np.int64], budget: int) -> list[int]:
    """Return the token offsets of the sentence boundaries of `text`, up to `budget`."""
    max_characters = int(offsets[budget + 1, 1]) if len(offsets) > budget + 1 else len(text)
    ends = [end for _, end in find_sentence_spans(text[:max_characters])]
    return [0, *np.searchsorted(offsets[:, 1], ends, side="right").tolist()]


def _round_to_boundaries(quotas: dict[int, int], boundaries: dict[int, list[int]]) -> dict[int, int]:
    """Round each quota down to a sentence boundary, and carry the remainder to the next document."""
    allocations, remainder = dict.fromkeys(quotas, 0), 0
    for increments in (quotas, dict.fromkeys(quotas, 0)):  # The second pass redistributes the last remainder.
        for index in quotas:
            limit = allocations[index] + increments[index] + remainder
            allocations[index] = boundaries[index][bisect_right(boundaries[index], limit) - 1]
            remainder = limit - allocations[index]
    return allocations if any(allocations.values()) else quotas
