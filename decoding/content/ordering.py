"""Put selected sentences in reading order."""

from collections.abc import Sequence

from decoding.content.anaphora import find_full_names, find_single_names
from decoding.content.readability import compute_negativity
from decoding.content.sentences import ContentSentence


def order_sentences(sentences: Sequence[ContentSentence], selected: Sequence[int]) -> list[int]:
    """Order `selected`, whose first entry states the main event.

    Its run of consecutive sentences comes first, and then one document at a time in source order, which keeps each
    sentence near the context that it was written for. Transcripts and first-person threads stay chronological.
    """
    if 2 * sum(bool(sentences[i].speaker) or sentences[i].has_implicit_subject for i in selected) > len(selected):
        return sorted(selected)
    passages = _group_passages(sentences, selected)
    first_positions = {sentences[selected[0]].span.document: -1}
    for passage in passages:
        first_positions.setdefault(sentences[passage[0]].span.document, sentences[passage[0]].position)

    def get_sort_key(passage: list[int]) -> tuple[bool, int, int]:
        document = sentences[passage[0]].span.document
        return selected[0] not in passage, first_positions[document], document

    passages.sort(key=get_sort_key)
    texts = [" ".join(sentences[index].text for index in passage) for passage in passages]
    return [index for rank in _order_by_introduction(texts) for index in passages[rank]]


def order_opinions(sentences: Sequence[ContentSentence], selected: Sequence[int]) -> list[int]:
    """Order sentences of reviews: those that agree with the first of `selected`, then those that disagree."""
    passages: list[list[int]] = []
    for index in selected:
        antecedents = [passage for passage in passages if passage[-1] == index - 1]
        if sentences[index].antecedent_count and antecedents:
            antecedents[0].append(index)
        else:
            passages.append([index])
    is_negative = [compute_negativity(" ".join(sentences[each].text for each in passage)) > 0.5 for passage in passages]
    ranks = sorted(range(len(passages)), key=lambda rank: is_negative[rank] != is_negative[0])
    return [index for rank in ranks for index in passages[rank]]


def _group_passages(sentences: Sequence[ContentSentence], selected: Sequence[int]) -> list[list[int]]:
    """Return the runs of consecutive sentences, in source order."""
    passages: list[list[int]] = []
    for index in sorted(selected):
        if passages and passages[-1][-1] == index - 1 and sentences[index].position:
            passages[-1].append(index)
        else:
            passages.append([index])
    return passages


def _order_by_introduction(texts: Sequence[str]) -> list[int]:
    """Keep the order of `texts`, but defer each after the first until its surnames have been given in full."""
    full_names = [find_full_names(text) for text in texts]
    single_names = [find_single_names(text) - names for text, names in zip(texts, full_names, strict=True)]
    pending_names = set().union(*full_names) - full_names[0]
    order, remaining = [0], list(range(1, len(texts)))
    while remaining:
        rank = next((rank for rank in remaining if pending_names.isdisjoint(single_names[rank])), remaining[0])
        remaining.remove(rank)
        order.append(rank)
        pending_names -= full_names[rank]
    return order
