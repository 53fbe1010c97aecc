"""The prompts for a model that follows instructions, and the parsing of its replies."""

from collections.abc import Sequence

from decoding.backbones.text_model import Completion
from fadco_core.text.citation_markers import find_citation_markers
from fadco_core.text.discourse import extract_assertion
from fadco_core.text.sentences import is_complete_sentence
from fadco_core.text.source_sentence import add_full_stop
from fadco_core.text.structure import SentenceKind, parse_sentences

_SUMMARY_INSTRUCTION = (
    "Summarize the text above in one paragraph of plain prose. Open with the main event or conclusion. Use only facts "
    "that it states, and keep its names, figures and hedges. Write in the third person, say who said what, and give a "
    "person's full name first. Where sources disagree, give each version in its own sentence. Reply with the summary "
    "alone."
)


def build_summary_prompt(passages: Sequence[str], words: int, query: str | None, instruction: str | None) -> str:
    """Return the prompt for a summary. `instruction` replaces the default one, but not the length or the query."""
    focus = f" Include only what concerns this request: {query}" if query else ""
    return build_prompt(passages, f"{instruction or _SUMMARY_INSTRUCTION} Write about {words} words.{focus}")


def build_correction_prompt(passages: Sequence[str], draft: str) -> str:
    """Return the prompt for a version of the sentence `draft` that `passages` support."""
    return build_prompt(
        passages,
        f"The text above does not support this sentence:\n\n{draft}\n\nRewrite the sentence so that it states only "
        "what the text does. Change as little as possible. Reply with the one sentence alone.",
    )


def build_prompt(passages: Sequence[str], instruction: str) -> str:
    """Return `passages`, separated by rules, followed by `instruction`."""
    return "\n\n---\n\n".join([*passages, instruction])


def parse_reply(completion: Completion) -> list[str]:
    """Return the plain sentences of a reply that assert something, without citation markers or a truncated ending."""
    text = completion.text
    for marker in reversed(list(find_citation_markers(text))):
        text = text[: marker.start].rstrip(" ") + text[marker.end :]
    sentences = [
        sentence
        for sentence in parse_sentences(text)
        if sentence.kind in (SentenceKind.PARAGRAPH, SentenceKind.LIST_ITEM) and not sentence.text.endswith(":")
    ]
    if sentences and not completion.is_finished and not is_complete_sentence(sentences[-1].text):
        sentences.pop()
    return [
        add_full_stop(f"{sentence.speaker}: {sentence.text}" if sentence.speaker else sentence.text)
        for sentence in sentences
        if extract_assertion(sentence.text)
    ]
