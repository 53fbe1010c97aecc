"""Parse any text into sentences that know their offsets and their context."""

from fadco_core.text.block_sentences import split_block, split_plain_blocks
from fadco_core.text.blocks import normalize_line_ends, parse_blocks
from fadco_core.text.context import attach_context
from fadco_core.text.emails import assign_senders
from fadco_core.text.hyphenation import HyphenationResolver
from fadco_core.text.premises import render_premise
from fadco_core.text.records import parse_records
from fadco_core.text.source_sentence import SentenceKind, SourceSentence
from fadco_core.text.speakers import assign_speakers

__all__ = ["SentenceKind", "SourceSentence", "parse_sentences", "render_premise"]


def parse_sentences(text: str) -> list[SourceSentence]:
    """Return the sentences of plain text, Markdown or JSON, in order and without overlap, in linear time."""
    if records := parse_records(text, 0, len(text)):
        return records
    source = normalize_line_ends(text)
    blocks = list(split_plain_blocks(source, parse_blocks(source)))
    blocks = list(assign_senders(source, blocks))
    resolver = HyphenationResolver(source)
    parsed = [(block, split_block(source, block, resolver)) for block in assign_speakers(source, blocks)]
    return list(attach_context(source, [(block, sentences) for block, sentences in parsed if sentences]))
