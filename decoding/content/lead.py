"""The lead baseline's sentence selection."""

from collections.abc import Sequence

from decoding.candidates import Candidate
from fadco_core.text.sentences import split_sentences
from fadco_core.text.structure import parse_sentences, render_premise
from fadco_core.text.words import count_words
lazy from decoding.content.sentences import is_transcript

LEAD_WORD_COUNT = 220


def extract_lead(documents: Sequence[str], words: int = LEAD_WORD_COUNT) -> Candidate:
    """Take about `words` words of opening sentences, always from the document that has contributed least."""
    queues = [_split_statements(text[: 30 * max(words, LEAD_WORD_COUNT)]) for text in documents[:words] if text.strip()]
    queues = queues or [split_sentences(next(text for text in documents if text.strip()))]
    selected: list[list[str]] = [[] for _ in queues]
    seen_sentences, word_count = set(), 0
    while word_count < words and any(queues):
        index = min((i for i, queue in enumerate(queues) if queue), key=lambda i: len(" ".join(selected[i])))
        sentence = " ".join(queues[index].pop(0).split())
        if word_count and word_count + count_words(sentence) / 2 > words:
            break
        if sentence not in seen_sentences:
            seen_sentences.add(sentence)
            selected[index].append(sentence)
            word_count += count_words(sentence)
    return Candidate.from_sentences([sentence for sentences in selected for sentence in sentences], "lead")


def _split_statements(text: str) -> list[str]:
    """Return the sentences of `text`. In a transcript, each has its speaker."""
    sentences = parse_sentences(text)
    if not is_transcript(sentences):
        return split_sentences(text)
    return [render_premise([sentence._replace(headings=())]) for sentence in sentences if sentence.speaker]
