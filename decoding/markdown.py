"""Format a verified summary as Markdown, with numbered citations and a source list."""

import re
from collections.abc import Sequence

from verifier.verdicts import Evidence, Sentence

_INLINE_SYNTAX = re.compile(r"[\\`*\[\]<>|~]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])")
_BLOCK_SYNTAX = re.compile(r"^(?:\d+(?=[.)](?: |$))|(?=[#+=-]))")


def escape_markdown(text: str) -> str:
    """Return `text` on one line, with every character that Markdown would interpret escaped."""
    return _BLOCK_SYNTAX.sub(r"\g<0>\\", escape_inline(" ".join(text.split())))


def escape_inline(text: str) -> str:
    """Escape the characters that Markdown would interpret in the middle of a line."""
    return _INLINE_SYNTAX.sub(r"\\\g<0>", text)


def format_cited_summary(sentences: Sequence[Sentence]) -> str:
    """Return `sentences` as one paragraph in which each failure is marked, followed by the sources that it cites."""
    source_numbers: dict[str, int] = {}

    def format_citations(spans: Sequence[Evidence]) -> str:
        numbers = {source_numbers.setdefault(span.describe_source(), len(source_numbers) + 1) for span in spans}
        return ", ".join(map(str, sorted(numbers)))

    parts = []
    for sentence in sentences:
        parts.append(escape_markdown(sentence.text))
        if sentence.verdict in ("supported", "disputed"):
            parts.append(f"[{format_citations(sentence.evidence)}]")
        if sentence.against:
            parts.append(f"**[{sentence.verdict} by {format_citations(sentence.against)}]**")
        elif sentence.verdict not in ("supported", "no-claim"):
            reason = f": {escape_markdown(sentence.reason)}" if sentence.reason else ""
            parts.append(f"**[{sentence.verdict}{reason}]**")
    paragraph = " ".join(parts) or "*The summary is empty.*"
    if paragraph.count("$") > 1:  # Notebooks read the text between two dollar signs as mathematics.
        paragraph = paragraph.replace("$", r"\$")
    sources = "".join(f"{number}. {escape_markdown(source)}\n" for source, number in source_numbers.items())
    return f"{paragraph}\n\nSources:\n\n{sources}" if sources else f"{paragraph}\n"
