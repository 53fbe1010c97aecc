"""Read JSON and JSON Lines as one sentence a field."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from fadco_core.text.inline import apply_edits
from fadco_core.text.sentences import find_sentence_spans
from fadco_core.text.source_sentence import SentenceKind, SourceSentence, format_cells

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[{}\[\]]|[^\s,:{}\[\]"]+')
_ESCAPE = re.compile(r"\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|\\u\w{4}|\\.")
_WHITESPACE = re.compile(r"\s*")
_NAME_KEYS = ("name", "title", "id")
_MAX_DEPTH = 32
_MAX_ROW_CHARACTERS = 400
_MAX_KEY_CHARACTERS = 200


@dataclass(slots=True)
class _Node:
    start: int
    """The offset of the key, or of the value if it has no key."""
    value_start: int
    end: int
    key: str | None
    children: list[_Node] = field(default_factory=list)


def parse_records(source: str, start: int, end: int) -> list[SourceSentence] | None:
    """Return the fields of the JSON objects or arrays in `source[start:end]`, or `None` if it holds anything else."""
    if not _is_json(source[start:end]):
        return None
    root = _build_tree(source, start, end)
    if root is None:
        return None
    return list(_read_node(source, root.children[0] if len(root.children) == 1 else root, (), None))


def _is_json(text: str) -> bool:
    text = text.strip()
    decoder = json.JSONDecoder(strict=False)
    position = 0
    while text.startswith(("{", "["), position):
        try:
            position = decoder.raw_decode(text, position)[1]
        except ValueError, RecursionError:
            return False
        position = _WHITESPACE.match(text, position).end()  # type: ignore[union-attr]
    return position == len(text) and '"' in text


def _build_tree(source: str, start: int, end: int) -> _Node | None:
    """Locate the values of valid JSON, since `json` reports no offsets. Return `None` beyond the size limits."""
    stack = [_Node(start, start, end, None)]
    key: re.Match[str] | None = None
    for token in _TOKEN.finditer(source, start, end):
        if token[0] in ("}", "]"):
            stack.pop().end = token.end()
        elif key is None and len(stack) > 1 and source[stack[-1].value_start] == "{":
            key = token
        else:
            node = _Node((key or token).start(), *token.span(), _decode_value(key[0]) if key else None)
            if len(stack) > _MAX_DEPTH or len(node.key or "") > _MAX_KEY_CHARACTERS:
                return None
            stack[-1].children.append(node)
            key = None
            if token[0] in ("{", "["):
                stack.append(node)
    return stack[0]


def _decode_value(token: str) -> str:
    """Return a string's content on one line, and any other value as written, so that `1.50` keeps its digits."""
    return " ".join((json.loads(token, strict=False) if token.startswith('"') else token).split()) or '""'


def _read_node(source: str, node: _Node, path: tuple[str, ...], caption: str | None) -> Iterator[SourceSentence]:
    if not node.children:
        yield from _read_scalar(source, node, ", ".join(path), caption)
    elif node.children[0].key is not None:
        for child in node.children:
            yield from _read_node(source, child, (*path, child.key or ""), caption)
    elif _is_short_and_flat(node):
        values = ", ".join(_decode_value(source[child.value_start : child.end]) for child in node.children)
        yield _create_record(node, (", ".join(path),), (values,), caption)
    else:
        for number, child in enumerate(node.children, start=1):
            fields = {
                member.key: _decode_value(source[member.value_start : member.end])
                for member in child.children
                if member.key is not None and not member.children
            }
            if fields and len(fields) == len(child.children) and _is_short_and_flat(child):
                row_caption = ", ".join(filter(None, (caption, *path))) or None
                yield _create_record(child, tuple(fields), tuple(fields.values()), row_caption)
            else:
                names = (value for key, value in fields.items() if key.lower() in _NAME_KEYS)
                name = next((name for name in names if len(name) <= _MAX_KEY_CHARACTERS), caption)
                item_path = (*path[:-1], f"{path[-1] if path else 'item'} {number}")
                yield from _read_node(source, child, item_path, name)


def _is_short_and_flat(node: _Node) -> bool:
    return node.end - node.start <= _MAX_ROW_CHARACTERS and not any(child.children for child in node.children)


def _read_scalar(source: str, node: _Node, column: str, caption: str | None) -> Iterator[SourceSentence]:
    """Yield one record, or one for each sentence of a string that has several."""
    token = source[node.value_start : node.end]
    escapes = ((*match.span(), json.loads(f'"{match[0]}"')) for match in _ESCAPE.finditer(token[1:-1]))
    plain = apply_edits(token[1:-1], escapes)
    spans = find_sentence_spans(plain.text) if token.startswith('"') else []
    if len(spans) < 2:
        yield _create_record(node, (column,), (_decode_value(token),), caption)
        return
    offset = node.value_start + 1
    for start, end in spans:
        text = " ".join(plain.text[start:end].split())
        yield SourceSentence(
            offset + plain.starts[start],
            offset + plain.ends[end - 1],
            text,
            SentenceKind.RECORD,
            lead_in=f"{column}:",
            columns=(column,),
            cells=(text,),
            caption=caption,
        )


def _create_record(
    node: _Node, columns: tuple[str, ...], cells: tuple[str, ...], caption: str | None
) -> SourceSentence:
    text = format_cells(columns, cells)
    return SourceSentence(
        node.start, node.end, text, SentenceKind.RECORD, columns=columns, cells=cells, caption=caption
    )
