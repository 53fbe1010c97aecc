"""Attribute the blocks of an email thread to their senders."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from fadco_core.text.blocks import Block
from fadco_core.text.lexicon import EMAIL_HEADERS, MESSAGE_METADATA_HEADERS, join_alternatives
from fadco_core.text.source_sentence import SentenceKind
from fadco_core.text.words import count_words

_HEADER = re.compile(rf"\**({join_alternatives(EMAIL_HEADERS)}):\**\s+(.{{1,1000}})", re.IGNORECASE)
_ADDRESS = re.compile(r"<[^<>]*@[^<>]*>|\[mailto:[^\]]*\]")
_DATE_PREFIX = re.compile(r"^On .*\d(?:\s?[AP]\.?M\b\.?)?(?: (?:UTC|GMT|[A-Z]{1,2}[SD]T)\b)?,?\s+|^On [^,]*,\s+", re.I)
_MAX_ATTRIBUTION_CHARACTERS = 250


def assign_senders(source: str, blocks: list[Block]) -> Iterator[Block]:
    """Yield `blocks` with `speaker` set, and with each `From:` or "X wrote:" line as a `MESSAGE_HEADER` block."""
    if not any(cue in source for cue in ("From:", "from:", "FROM:", "wrote:")):
        yield from blocks
        return
    senders: dict[int, str] = {}
    for index, block in enumerate(blocks):
        depth = block.quote_depth
        if block.kind != SentenceKind.PARAGRAPH:
            yield replace(block, speaker=senders.get(depth)) if senders else block
            continue
        texts = [source[start:end] for start, end in block.lines]
        precedes_quote = index + 1 < len(blocks) and blocks[index + 1].quote_depth > depth
        headers = _find_headers(texts)
        if attribution := _find_attribution(texts, precedes_quote):
            headers |= attribution
        if not headers:
            yield replace(block, speaker=senders.get(depth)) if senders else block
            continue
        for is_header, group in groupby(range(len(texts)), headers.__contains__):
            if not is_header:
                yield replace(block, lines=[block.lines[line] for line in group], speaker=senders.get(depth))
                continue
            for line in group:
                yield Block(SentenceKind.MESSAGE_HEADER, [block.lines[line]], quote_depth=depth)
                if sender := headers[line]:
                    sender_depth = depth + (precedes_quote and line in attribution)
                    senders = {level: name for level, name in senders.items() if level < sender_depth}
                    senders[sender_depth] = sender


def _find_headers(texts: list[str]) -> dict[int, str | None]:
    """Map the index of each header line to the sender that it names, if any."""
    matches = {index: match for index, text in enumerate(texts) if (match := _HEADER.fullmatch(text))}
    senders = {index: match[2] for index, match in matches.items() if match[1].lower() == "from"}
    # "From: London" and "To: Paris" alone are an itinerary.
    has_message_field = any(match[1].lower() in MESSAGE_METADATA_HEADERS for match in matches.values())
    is_followed_by_body = len(matches) == len(senders)
    if not senders or not (has_message_field or is_followed_by_body or any("@" in name for name in senders.values())):
        return {}
    return {index: _remove_address(senders[index]) if index in senders else None for index in matches}


def _find_attribution(texts: list[str], precedes_quote: bool) -> dict[int, str | None]:
    """Map the lines of each "On DATE, X wrote:", which may be wrapped once, to the sender."""
    attributions: dict[int, str | None] = {}
    for index, text in enumerate(texts):
        if not text.endswith("wrote:") or len(text) > _MAX_ATTRIBUTION_CHARACTERS:
            continue
        previous = texts[index - 1] if index else ""
        is_wrapped = not text.startswith("On ") and previous.startswith("On ") and not previous.endswith((".", ":"))
        line = f"{previous[:_MAX_ATTRIBUTION_CHARACTERS]} {text}" if is_wrapped else text
        name = _remove_address(_DATE_PREFIX.sub("", line).removesuffix("wrote:"))
        is_mail_client_format = _ADDRESS.search(line) or (line.startswith("On ") and re.search(r"\d:\d\d|\d{4}", line))
        is_name = 0 < count_words(name) <= 5 and (name[0].isupper() or "@" in name or precedes_quote)
        if is_name and (is_mail_client_format or (precedes_quote and index == len(texts) - 1)):
            attributions |= {index - 1: None, index: name} if is_wrapped else {index: name}
    return attributions


def _remove_address(sender: str) -> str:
    """Return the display name of `sender`, or its address if it has none."""
    return _ADDRESS.sub("", sender).strip(' ",*') or sender.strip(" <>")
