"""Decide what each sentence of a given text claims, together with its heading, lead-in, label or question."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from fadco_core.text import discourse
from fadco_core.text.blocks import Block
from fadco_core.text.lexicon import (
    FALSITY_PATTERN,
    FORWARD_REFERENCE_WORDS,
    NEGATION_PATTERN,
    QUERY_INSTRUCTION_WORDS,
    compile_word_pattern,
)
from fadco_core.text.modality import parse_modal_label
from fadco_core.text.normalization import extract_terms, extract_words
from fadco_core.text.questions import build_statement, parse_polar_answer
from fadco_core.text.source_sentence import SentenceKind, SourceSentence, add_full_stop
from fadco_core.text.tagging import FINITE_VERB_TAGS, is_common_word, tag_words
from fadco_core.text.words import count_words
lazy from verifier.checks.figures import has_ungrounded_figure
lazy from verifier.retrieval import EvidenceIndex

_LABEL = re.compile(r"((?:[^\s:\"“]+ ){0,5}[^\s:\"“]+):\s+(?=\S)|((?:\S+ ){0,3}\S+) [—–-] (?=[A-Z])")
_LEADING_SYMBOLS = re.compile(r"^[\u2190-\u2bff\ufe0f\u200d\U0001f000-\U0001faff\s]+")
_FORWARD_REFERENCE = compile_word_pattern(FORWARD_REFERENCE_WORDS)
SOURCE_LABEL = re.compile(
    r"\W*(?:sources?|references?|citations?|bibliography|footnotes)(?:\W+(?:used|cited|and))?\W*", re.IGNORECASE
)
"""The heading of a reference list, or what remains of "Sources: [1] and [2]" without its markers."""
_PROSE_LINE = re.compile(r"[A-Z][^=(){};]* [^=(){};]* [^=(){};]*[.!]")
_SECOND_PERSON = re.compile(r"\byou\b", re.IGNORECASE)
_MAX_HEADING_TERMS = 3
"""A heading with more terms is a title, which would only dilute the claims below it."""
_MAX_LABEL_WORDS = 4
_MIN_UNTAGGED_CLAUSE_WORDS = 6
"""A capitalized text of this length that ends with a period counts as a clause, even if no verb is found in it."""


class SentenceClaims(NamedTuple):
    """The result of `ClaimBuilder.build_claims`."""

    claims: tuple[str, ...] = ()
    label: str = ""
    lead_ins: tuple[SourceSentence, ...] = ()


class ClaimBuilder:
    """Reads the sentences of one text in order, keeping the lead-ins and the question that are in force."""

    def __init__(self, index: EvidenceIndex, query: str | None, has_name: Callable[[str], bool]) -> None:
        self._index, self._has_name = index, has_name
        is_instruction = (query or "").partition(" ")[0].lower() in QUERY_INSTRUCTION_WORDS
        self._question = None if is_instruction else query
        self._lead_ins: dict[int, SourceSentence] = {}
        """By list depth. Depth 0 is the paragraph before the list."""
        self._block: Block | None = None
        self._item_label = ""
        """The label of the current list item, which also applies to its later sentences."""

    def build_claims(
        self,
        sentence: SourceSentence,
        block: Block,
        successor: tuple[SourceSentence, Block] | None,
        is_reference: bool,
        is_emphasized: bool,
    ) -> SentenceClaims:
        """Return the claims of `sentence`. With `is_reference`, it follows a marker, as a footnote's text does."""
        depth, opens_block = _get_depth(sentence, block), block is not self._block
        if opens_block:
            self._block, self._item_label = block, ""
        self._lead_ins = {
            level: lead_in for level, lead_in in self._lead_ins.items() if sentence.lead_in and level < max(1, depth)
        }
        lead_ins = tuple(self._lead_ins.values())
        text = _LEADING_SYMBOLS.sub("", sentence.text)
        label, body = self._split_label(text) if sentence.kind != SentenceKind.TABLE_ROW else ("", text)
        introduces = successor is not None and _introduces_successor(sentence, depth, *successor)
        if introduces:
            self._lead_ins[depth] = sentence
        sibling = successor[0].text if successor and successor[1] is block else ""
        is_run_in_heading = bool(depth and opens_block and sibling and not label) and self._is_label(
            text, sibling, is_emphasized
        )
        contexts = [*(lead_in.text for lead_in in lead_ins), label or self._item_label]
        is_listed_source = any(map(SOURCE_LABEL.fullmatch, (*sentence.headings[-1:], *contexts[:-1])))
        is_reference = is_reference or is_listed_source or SOURCE_LABEL.fullmatch(label) is not None

        claims: Sequence[str]
        if sentence.kind in (SentenceKind.SEPARATOR, SentenceKind.TABLE_HEADER) or is_run_in_heading:
            claims = [text] if sentence.kind == SentenceKind.TABLE_HEADER and _has_headline(sentence.columns) else []
        elif sentence.kind == SentenceKind.CODE:
            claims = [text] if _PROSE_LINE.fullmatch(text) else []
        elif sentence.kind == SentenceKind.TABLE_ROW:
            claims = self._build_row_claims(sentence)
        elif sentence.kind == SentenceKind.HEADING or introduces:
            claims = self._build_introduction_claims(text, is_heading=sentence.kind == SentenceKind.HEADING)
        elif SOURCE_LABEL.fullmatch(text) or (is_reference and _is_source_title(body)):
            claims = []
        else:
            claims = self._build_prose_claims(sentence, body, contexts, is_item=bool(depth))

        if depth and (label or is_run_in_heading):
            self._item_label = label or text.rstrip(".")
        if discourse.is_question(body) and not _SECOND_PERSON.search(body):
            self._question = body
        elif claims and not depth:
            self._question = None
        return SentenceClaims(tuple(claims), sentence.text.removesuffix(body), lead_ins)

    def _split_label(self, text: str) -> tuple[str, str]:
        match = _LABEL.match(text)
        label = (match[1] or match[2]) if match else ""
        if match and discourse.is_question(text) and parse_polar_answer(label.partition(" ")[0]):  # "True or false:"
            return "", text
        is_label = match and not discourse.is_headline(label) and not discourse.is_presentation(label)
        return (label, text[match.end() :]) if match and is_label else ("", text)

    def _is_label(self, text: str, sibling: str, is_emphasized: bool) -> bool:
        """Return whether `text`, a list item's first sentence, only labels `sibling`, the sentence after it."""
        if count_words(text) > _MAX_LABEL_WORDS or parse_polar_answer(text) is not None or self._is_headline(text):
            return False
        if not discourse.find_subject_terms(text):
            return True
        words = [token for token in tag_words(text) if token.word[0].isalnum()]
        is_predicative = len(words) > 1 and not words[-1].is_nominal  # As in "Closed permanently".
        return not is_predicative and (is_emphasized or self._is_scope(text.rstrip("."), sibling))

    def _is_headline(self, text: str) -> bool:
        return discourse.is_headline(text) or self._has_invented_figure(text)

    def _has_invented_figure(self, text: str) -> bool:
        return has_ungrounded_figure(discourse.remove_counts(text), self._index.mentions)

    def _extract_assertion(self, text: str) -> str | None:
        """Also count an announcement or a "why" question as a claim if it has a figure that the sources lack."""
        has_presupposition = discourse.is_presentation(text) or text.lower().startswith("why ")
        assertion = discourse.extract_assertion(text)
        return text if not assertion and has_presupposition and self._has_invented_figure(text) else assertion

    def _build_introduction_claims(self, text: str, is_heading: bool) -> list[str]:
        """Return the claim of a heading or a lead-in. An unfinished lead-in is verified as part of each item."""
        assertion = self._extract_assertion(text)
        if not assertion or (not is_heading and _is_unfinished(assertion)):
            return []
        assertion = assertion.rstrip(":")
        is_claim = self._is_headline(assertion) or (text.endswith(".") and _is_clause(assertion))
        return [add_full_stop(assertion)] if is_claim else []

    def _build_prose_claims(self, sentence: SourceSentence, body: str, contexts: list[str], is_item: bool) -> list[str]:
        if (assertion := self._extract_assertion(body)) is None:
            return [add_full_stop(contexts[-1])] if self._has_invented_figure(contexts[-1]) else []
        is_polar = parse_polar_answer(assertion) is not None
        is_clause = not is_polar and _is_clause(assertion)
        has_context = any(map(discourse.find_content_terms, contexts[-1:]))
        if self._question and not is_clause and (is_polar or not has_context):
            return [build_statement(self._question, assertion)]
        if self._question and (polar := re.match(r"(?:Yes|No)\b[,—–:; -]+(?=\w)", assertion)) and "," in polar[0]:
            rest = assertion[polar.end() :]
            return [build_statement(self._question, polar[0]), rest[0].upper() + rest[1:]]
        is_modal = any(map(parse_modal_label, sentence.headings[-1:]))
        headings = sentence.headings if is_item or is_modal or not is_clause else ()
        prefixes = self._select_contexts(headings, contexts, assertion, is_clause)
        if not any(contexts) and not prefixes:
            return [add_full_stop(assertion) if is_item else assertion]
        return [add_full_stop(_join_contexts(prefixes, assertion))]

    def _build_row_claims(self, row: SourceSentence) -> list[str]:
        """Return a claim for each cell after the first, since one wrong cell among many right ones is easily missed."""
        if self._index.find_verbatim(row.text) is not None:
            return [row.text]
        cells = [
            (column, cell)
            for column, cell in zip(row.columns, row.cells, strict=True)
            if any(map(str.isalnum, cell)) and column not in ("#", "No.") and not SOURCE_LABEL.fullmatch(column)
        ]
        cells.sort(key=lambda pair: pair[1] in ("yes", "no"))  # A leading check mark is not the row's subject.
        claims = []
        for column, cell in cells[1:] or cells:
            contexts = [row.caption or "", cells[0][1] if len(cells) > 1 else "", column]
            value = f"{cell} ({row.units})" if row.units else cell
            if assertion := self._extract_assertion(value):
                is_clause = _is_clause(assertion)
                prefixes = [*self._select_contexts((), contexts[:1], assertion, is_clause=True)]
                prefixes += self._select_contexts((), contexts[1:], assertion, is_clause)
                claims.append(add_full_stop(f"{', '.join(prefixes)}: {assertion}" if prefixes else assertion))
        return claims

    def _select_contexts(
        self, headings: Sequence[str], contexts: Sequence[str], assertion: str, is_clause: bool
    ) -> list[str]:
        """Return those of `headings` and `contexts`, outermost first, that change what `assertion` claims."""
        titles = [text for text in map(_clean_context, headings) if text and not self._is_headline(text)]
        inner = [text for text in map(_clean_context, contexts) if text]
        selected = [text for text in inner if not is_clause or self._is_scope(text, assertion)]
        if titles and not (is_clause or selected):
            selected.append(titles.pop())
        short_titles = (text for text in titles if len(discourse.find_subject_terms(text)) <= _MAX_HEADING_TERMS)
        scopes = [text for text in short_titles if self._is_scope(text, " ".join((*selected, assertion)))]
        return [*scopes[-1:], *selected]

    def _is_scope(self, context: str, clause: str) -> bool:
        """Return whether `context` restricts or qualifies `clause`, rather than only naming its category."""
        tokens = tag_words(context)
        if FALSITY_PATTERN.search(context) or NEGATION_PATTERN.search(context) or parse_modal_label(context):
            return True
        is_status = tokens[0].tag in ("VBN", "VBD") and (len(tokens) == 1 or tokens[1].tag == "IN")  # As in "Fixed".
        terms = discourse.find_content_terms(context) if is_status else discourse.find_subject_terms(context)
        new_terms = terms - set(extract_terms(extract_words(clause)))
        if not new_terms or (context.endswith(".") and not _FORWARD_REFERENCE.search(context)):
            return False
        if is_status or tokens[0].tag == "DT" or discourse.has_predicate(context) or self._has_invented_figure(context):
            return True
        if all(self._index.term_index.get_postings(term) for term in new_terms):
            return True
        has_rare_word = any(token.word.isalpha() and not is_common_word(token.word) for token in tokens)
        return has_rare_word and self._has_name(context)


def _get_depth(sentence: SourceSentence, block: Block) -> int:
    return block.level if sentence.kind == SentenceKind.LIST_ITEM else 0


def _introduces_successor(
    sentence: SourceSentence, depth: int, successor: SourceSentence, successor_block: Block
) -> bool:
    """Return whether `sentence` is the lead-in or the caption of what follows it."""
    if sentence.kind not in (SentenceKind.PARAGRAPH, SentenceKind.LIST_ITEM):
        return False
    if depth:
        return _get_depth(successor, successor_block) > depth
    is_caption = bool(successor.caption and successor.caption in sentence.text)
    is_lead_in = (successor.lead_in or "").rstrip(":") == sentence.text.rstrip(":")
    return is_caption or is_lead_in


def _is_source_title(text: str) -> bool:
    """Return whether the reference `text` asserts nothing. A quoted or title-case title may have a predicate."""
    if discourse.has_amount(text):
        return False
    if text.endswith("."):
        return not discourse.has_predicate(text)
    return text.startswith(('"', "“")) or discourse.is_title_case(text) or not _is_clause(f"{text}.")


def _has_headline(columns: Sequence[str]) -> bool:
    return any(column.endswith(".") and _is_clause(column) for column in columns)


def _is_clause(text: str) -> bool:
    """Return whether `text` can be verified alone, unlike a fragment such as "Python 3.8 support"."""
    tokens = tag_words(text)
    if not tokens or tokens[0].tag in ("VB", "VBD", "MD", "TO"):
        return False
    is_punctuated = text.endswith((".", "!", '"', "”")) and count_words(text) >= _MIN_UNTAGGED_CLAUSE_WORDS
    has_verb = any(token.tag in FINITE_VERB_TAGS for token in tokens[1:]) or text.endswith(".")
    return (has_verb and discourse.has_predicate(text)) or (is_punctuated and not tokens[0].tag.startswith("VB"))


def _is_unfinished(lead_in: str) -> bool:
    """Return whether `lead_in` needs its list to say anything, as "The update adds:" does."""
    return _takes_complement(lead_in) or _FORWARD_REFERENCE.search(lead_in) is not None


def _takes_complement(lead_in: str) -> bool:
    tokens = tag_words(lead_in.rstrip(":"))
    has_open_end = len(tokens) > 1 and tokens[-1].tag.startswith(("VB", "MD", "TO", "IN"))
    return has_open_end and not lead_in.endswith(".") and any(token.is_nominal for token in tokens)


def _clean_context(text: str) -> str:
    """Return a heading or lead-in without its decoration, or nothing if it only describes the answer."""
    assertion = discourse.extract_assertion(discourse.remove_counts(_LEADING_SYMBOLS.sub("", text)).strip()) or ""
    is_informative = discourse.find_content_terms(assertion) or NEGATION_PATTERN.search(assertion)
    return assertion.rstrip(":") if is_informative else ""


def _join_contexts(contexts: Sequence[str], assertion: str) -> str:
    for context in reversed(contexts):
        if _takes_complement(context) and discourse.has_predicate(context):
            first_word = assertion.split()[0]
            is_name = not is_common_word(first_word) or first_word[1:] != first_word[1:].lower()
            assertion = f"{context} {assertion if is_name else assertion[0].lower() + assertion[1:]}"
        else:
            assertion = f"{context.removesuffix('.')}: {assertion}"
    return assertion
