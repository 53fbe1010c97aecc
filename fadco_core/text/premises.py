"""Render source sentences as the text that a model reads."""

from collections.abc import Sequence

from fadco_core.text.source_sentence import SentenceKind, SourceSentence, add_full_stop


def render_premise(sentences: Sequence[SourceSentence]) -> str:
    """Join `sentences`, which are in reading order, stating the context of each run of them once."""
    sentences = [sentence for sentence in sentences if sentence.kind != SentenceKind.SEPARATOR or sentence.speaker]
    parts: list[str] = []
    stated: tuple[str, ...] = ()
    for index, sentence in enumerate(sentences):
        if index + 1 < len(sentences) and _is_context_of(sentence, sentences[index + 1]):
            continue
        context = _format_context(sentence)
        shared_count = 0
        while shared_count < len(stated) and stated[shared_count] == context[shared_count]:
            shared_count += 1
        if shared_count < len(context) and not any(context[shared_count:]):
            shared_count = 0  # An inner context ended, so restate the outer one to mark its end.
        parts += filter(None, context[shared_count:])
        is_verbatim = sentence.kind in (SentenceKind.PARAGRAPH, SentenceKind.CODE) and not sentence.lead_in
        parts.append(sentence.text if is_verbatim else add_full_stop(sentence.text))
        stated = context
    return " ".join(parts)


def _format_context(sentence: SourceSentence) -> tuple[str, ...]:
    """Return the headings, speaker, caption, units and lead-in, each empty if absent."""
    has_units = sentence.units and sentence.units not in (sentence.caption or "")
    return (
        f"{', '.join(heading.rstrip(':') for heading in sentence.headings)}:" if sentence.headings else "",
        f"{sentence.speaker}:" if sentence.speaker else "",
        " ".join(filter(None, (sentence.caption, f"({sentence.units})" if has_units else ""))),
        sentence.lead_in or "",
    )


def _is_context_of(sentence: SourceSentence, successor: SourceSentence) -> bool:
    """Whether the rendering of `successor` repeats all of `sentence`."""
    if sentence.kind == SentenceKind.HEADING:
        return successor.headings[: len(sentence.headings) + 1] == (*sentence.headings, sentence.text)
    if (sentence.headings, sentence.speaker) != (successor.headings, successor.speaker):
        return False
    if sentence.kind == SentenceKind.TABLE_HEADER:
        return successor.kind == SentenceKind.TABLE_ROW and successor.columns == sentence.columns
    _, _, caption, lead_in = _format_context(successor)
    text = " ".join(filter(None, (sentence.lead_in, sentence.text))).rstrip(":")
    return text in (caption, lead_in.rstrip(":"))
