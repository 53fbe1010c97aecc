"""Give each sentence the headings, lead-in, caption and units that earlier blocks establish."""

import re
from collections.abc import Iterator

from fadco_core.text.blocks import Block
from fadco_core.text.boilerplate import is_boilerplate
from fadco_core.text.lexicon import FORWARD_REFERENCE_WORDS, compile_word_pattern
from fadco_core.text.source_sentence import SentenceKind, SourceSentence
from fadco_core.text.tables import NUMBERED_CAPTION, find_units, remove_units

_PLAIN_HEADING_LEVEL = 7
_MAX_HEADING_WORDS = 10
_MAX_HEADING_CHARACTERS = 80
_MAX_CAPTION_CHARACTERS = 200
_PLAIN_HEADING = re.compile(r"(?!By )(?=.*[^\W\d])[^\W_](?:(?!: )[^|@/\"“”])+(?<![-.,;:!?…'’。！？])")
_FORWARD_REFERENCE = compile_word_pattern(FORWARD_REFERENCE_WORDS)
_TABLE_KINDS = (SentenceKind.TABLE_HEADER, SentenceKind.TABLE_ROW)

type ParsedBlock = tuple[Block, list[SourceSentence]]


def attach_context(source: str, blocks: list[ParsedBlock]) -> Iterator[SourceSentence]:
    """Yield the sentences of `blocks`, none of which is empty, with their context."""
    tracker = _ContextTracker(source)
    for index, (block, sentences) in enumerate(blocks):
        yield from tracker.read_block(block, sentences, blocks[index + 1] if index + 1 < len(blocks) else None)


class _ContextTracker:
    def __init__(self, source: str) -> None:
        self._source = source
        self._headings: dict[int, str] = {}
        self._lead_ins: dict[int, str] = {}
        """The introducing text by list depth. Depth 0 is the paragraph before the list."""
        self._section_units: str | None = None
        self._previous: list[SourceSentence] = []

    def read_block(
        self, block: Block, sentences: list[SourceSentence], following: ParsedBlock | None
    ) -> list[SourceSentence]:
        """Return `sentences` with their context, and update the context for later blocks."""
        if block.kind == SentenceKind.TABLE_ROW:
            sentences = self._attach_caption(sentences, following)
        depth = block.level if block.kind == SentenceKind.LIST_ITEM else 0
        if depth:
            self._lead_ins = {level: text for level, text in self._lead_ins.items() if level < depth}
        elif not (block.kind == SentenceKind.PARAGRAPH and self._continues_lead_in(block)):
            self._lead_ins = {}
        result = []
        for sentence, successor in zip(sentences, [*sentences[1:], following and following[1][0]], strict=True):
            kind = sentence.kind
            has_context = self._headings or self._lead_ins or block.speaker
            precedes_list = successor is not None and successor.kind == SentenceKind.LIST_ITEM
            is_prose = kind == SentenceKind.PARAGRAPH and sentence.text[-1] in '."”' and sentence.text[:4] != "All "
            if is_prose and not (has_context or precedes_list):  # The usual case, which needs none of the work below.
                result.append(sentence)
                continue
            if kind == SentenceKind.PARAGRAPH and self._is_plain_heading(block, sentence, successor):
                kind = SentenceKind.HEADING
            elif kind == SentenceKind.LIST_ITEM and self._is_numbered_heading(block, sentence, successor):
                kind, depth = SentenceKind.HEADING, 0
            level = block.level if block.kind == SentenceKind.HEADING else _PLAIN_HEADING_LEVEL
            if kind in (SentenceKind.HEADING, SentenceKind.SEPARATOR, SentenceKind.MESSAGE_HEADER):
                self._headings = {outer: text for outer, text in self._headings.items() if outer < level}
                self._lead_ins, self._section_units = {}, None
            introduces = kind == SentenceKind.PARAGRAPH and self._is_lead_in(sentence, successor)
            lead_in = None if introduces else sentence.lead_in or " ".join(self._lead_ins.values()) or None
            headings = tuple(self._headings.values())
            if headings or lead_in or block.speaker or kind != sentence.kind:
                sentence = sentence._replace(
                    kind=kind,
                    speaker=block.speaker,
                    timestamp=block.timestamp,
                    headings=headings,
                    lead_in=lead_in,
                )
            result.append(sentence)
            if kind == SentenceKind.HEADING:
                self._headings[level] = sentence.text
            elif introduces:
                self._lead_ins = {0: _end_with_colon(sentence.text)}
            if kind == SentenceKind.PARAGRAPH and sentence.text.startswith("All "):
                self._section_units = find_units(sentence.text) or self._section_units
        if depth:
            self._lead_ins[depth] = _end_with_colon(result[-1].text)
        self._previous = result
        return result

    def _continues_lead_in(self, block: Block) -> bool:
        """Whether the paragraph `block` directly follows a lead-in by the same speaker."""
        previous = self._previous[-1] if self._previous else None
        return (
            previous is not None
            and previous.kind == SentenceKind.PARAGRAPH
            and previous.text.endswith(":")
            and previous.speaker == block.speaker
        )

    def _is_lead_in(self, sentence: SourceSentence, successor: SourceSentence | None) -> bool:
        if successor is None:
            return False
        if sentence.text.endswith(":"):
            return True
        is_unfinished = sentence.text[-1].isalnum()
        return successor.kind == SentenceKind.LIST_ITEM and bool(
            is_unfinished or _FORWARD_REFERENCE.search(sentence.text)
        )

    def _is_plain_heading(self, block: Block, sentence: SourceSentence, successor: SourceSentence | None) -> bool:
        """Whether `sentence` is a short line that starts a paragraph, is no sentence, and has content below it."""
        text = sentence.text
        if successor is None or (sentence.start, sentence.end) != block.lines[0] or successor.kind in _TABLE_KINDS:
            return False
        if self._lead_ins or len(text) > _MAX_HEADING_CHARACTERS or not _PLAIN_HEADING.fullmatch(text):
            return False
        words = text.split()
        if len(words) > _MAX_HEADING_WORDS or text[0].islower():
            return False
        if successor.kind == SentenceKind.LIST_ITEM or self._source.startswith("**", sentence.start):
            return block.speaker is None
        is_title = len(words) <= 4 or not any(word.islower() and len(word) > 4 for word in words)
        precedes_prose = successor.kind == SentenceKind.PARAGRAPH and not _PLAIN_HEADING.fullmatch(successor.text)
        # A run of short lines is a menu, a byline or a signature. The first line of the text may be a title.
        follows_fragment = any(
            previous.kind == SentenceKind.PARAGRAPH and previous.start > 0 and previous.text[-1].isalnum()
            for previous in self._previous[-1:]
        )
        is_isolated = precedes_prose and not follows_fragment and block.speaker is None
        return is_title and is_isolated and not is_boilerplate(text)

    def _is_numbered_heading(self, block: Block, sentence: SourceSentence, successor: SourceSentence | None) -> bool:
        """Whether `sentence` is a list of one numbered item above prose, such as "2. Risks"."""
        is_numbered = re.search(r"\d\. $", self._source[max(0, sentence.start - 3) : sentence.start])
        is_alone = all(previous.kind != SentenceKind.LIST_ITEM for previous in self._previous[-1:])
        precedes_prose = successor is not None and successor.kind == SentenceKind.PARAGRAPH
        return bool(is_numbered and is_alone and precedes_prose) and self._is_plain_heading(block, sentence, successor)

    def _attach_caption(self, rows: list[SourceSentence], following: ParsedBlock | None) -> list[SourceSentence]:
        above = [sentence for sentence in self._previous if sentence.kind == SentenceKind.PARAGRAPH]
        above_text = " ".join(sentence.text for sentence in above)
        below_text = " ".join(sentence.text for sentence in following[1]) if following else ""
        caption = ""
        if NUMBERED_CAPTION.match(above_text) and len(above_text) <= _MAX_CAPTION_CHARACTERS:
            caption = above_text
        elif above and (not above_text.endswith((".", "!", "?")) or _FORWARD_REFERENCE.search(above[-1].text)):
            caption = above[-1].text
        elif NUMBERED_CAPTION.match(below_text) and len(below_text) <= _MAX_CAPTION_CHARACTERS:
            caption = below_text
        units = find_units(caption) or (above and find_units(above[-1].text)) or self._section_units
        return [row._replace(caption=remove_units(caption, units), units=units) for row in rows]


def _end_with_colon(text: str) -> str:
    return text if text.endswith((":", ".", "!", "?")) else f"{text}:"
