"""Small text edits of one sentence. The repairer verifies their results."""

import re
from collections.abc import Sequence

from decoding.content.clauses import count_qualifiers, is_independent_clause
from decoding.content.cleaning import clean_prose
from fadco_core.text.detokenization import detokenize_text
from fadco_core.text.lexicon import (
    APPROXIMATION_PATTERN,
    CLAUSE_CONNECTIVES,
    CONTRASTIVE_CONJUNCTIONS,
    MONTHS,
    NEGATION_PATTERN,
    TIME_UNITS,
    WEEKDAYS,
    get_stop_words,
    join_alternatives,
)
from fadco_core.text.normalization import extract_terms, extract_words
from fadco_core.text.words import count_words
from verifier.checks.quotations import close_quotation, has_open_quotation
from verifier.claims import ATTRIBUTION_PREFIX
from verifier.verdicts import DATE, NUMBER, Entity

_SOURCE_CREDIT = re.compile(r", (?:(?:\S+ ){1,5}(?:reports?|reported|notes)|(?:reports?|notes|per)(?: \S+){1,5})\.$")
_TOKENIZED_PUNCTUATION = re.compile(r'(?:^| )["(] | [)%]| \' |\$ \d')
_CLAUSE_OPENER = join_alternatives(CLAUSE_CONNECTIVES - {"that"}, CONTRASTIVE_CONJUNCTIONS)
_TRUNCATION_POINT = re.compile(
    rf"(?:;|\s?(?:—|--)|,(?= (?:{_CLAUSE_OPENER}|where|as|with|including"
    r"|according to|per|reports?|[a-z]{3,}ing|an?)\b|(?: \S+){1,5} (?:reports?|reported|notes|said|says)\.$)"
    r"|(?= (?:but|after|according to)\b))"
)
_ROUNDING_SUFFIX = re.compile(r"(?<!no )\b(?:about|around|nearly|almost|roughly|approximately|more than|over) $", re.I)
_MIN_KEPT_WORDS = 6
_CONTEXT_TERM_COUNT = 4


def clean_sentence(text: str) -> str:
    """Remove a dateline and an initial connective, normalize spacing, close a quotation, and capitalize."""
    text = clean_prose(" ".join(text.split()).removeprefix('"" '))
    text = detokenize_text(text) if _TOKENIZED_PUNCTUATION.search(text) else text
    return re.sub(r"^\W*[^\W\d](?=[^A-Z\s]*(?:\s|$))", lambda match: match[0].upper(), close_quotation(text))


def swap_entities(
    text: str, entities: Sequence[Entity], evidence: str, evidence_entities: Sequence[Entity]
) -> list[str]:
    """Return variants of `text` with an entity that `evidence` lacks replaced, by descending context overlap.

    A wrongly credited outlet is left to `truncate_clauses`, since no other entity of the evidence is the outlet.
    """
    evidence_words, text_words = set(extract_words(evidence)), set(extract_words(text))
    credit, variants = _SOURCE_CREDIT.search(text), []
    for old in entities:
        is_outlet = credit and old.start > credit.start() and old.kind not in (NUMBER, DATE)
        if (old.grounded and evidence_words.issuperset(extract_words(old.text))) or is_outlet:
            continue
        before, after = text[: old.start], text[old.start + len(old.text) :]
        for new in evidence_entities:
            if _classify_entity(new) == _classify_entity(old) and not text_words.issuperset(extract_words(new.text)):
                overlap = len(_extract_context_terms(text, old) & _extract_context_terms(evidence, new))
                is_exact = old.kind == NUMBER and not APPROXIMATION_PATTERN.search(evidence[: new.start][-30:])
                prefix = _ROUNDING_SUFFIX.sub("", before) if is_exact else before
                variants += [(overlap, f"{prefix}{new.text}{after}")] if overlap else []
    return [variant for _, variant in sorted(variants, key=lambda item: -item[0])]


def truncate_clauses(text: str, evidence: str) -> list[str]:
    """Return the prefixes of `text` that end a clause and drop a term that `evidence` lacks, the longest first.

    An NLI model accepts an allegation without its "according to", so a prefix needs as many qualifiers as `evidence`.
    It may not contain a negation, whose scope could extend into the dropped text.
    """
    evidence_terms, prefixes = set(extract_terms(extract_words(evidence))), []
    for boundary in _TRUNCATION_POINT.finditer(text):
        kept, dropped = text[: boundary.start()].rstrip(", "), text[boundary.start() :]
        if (
            count_words(kept) >= _MIN_KEPT_WORDS
            and is_independent_clause(kept)
            and not has_open_quotation(kept)
            and not NEGATION_PATTERN.search(kept)
            and count_qualifiers(kept) >= count_qualifiers(evidence)
            and kept.split()[-1].lower() not in get_stop_words()
            and not evidence_terms.issuperset(extract_terms(extract_words(dropped)))
        ):
            prefixes.append(re.sub(r"""[,.]?(["”]?)$""", r".\1", kept, count=1))
    return list(dict.fromkeys(reversed(prefixes)))


def add_attribution(text: str, entities: Sequence[Entity], prefix: str = ATTRIBUTION_PREFIX) -> str:
    """Prepend `prefix`, unless `text` has it or starts with a quotation."""
    if text.startswith(prefix) or re.match('["“][^"“”]*[,.!?]["”]', text):
        return text
    claim = clean_prose(text)
    starts_with_name = any(entity.start == len(text) - len(claim) and entity.kind != NUMBER for entity in entities)
    keeps_case = starts_with_name or not re.match("[A-Z](?:[a-z]|(?<=A) )", claim)
    return prefix + (claim if keeps_case else claim[0].lower() + claim[1:])


def _classify_entity(entity: Entity) -> tuple[object, ...]:
    """Return a key that interchangeable entities share. It separates amounts from counts, and weekdays from years."""
    words = set(extract_words(entity.text))
    if entity.kind == DATE:
        return DATE, words.isdisjoint(WEEKDAYS), words.isdisjoint(MONTHS), words.isdisjoint(TIME_UNITS)
    units = set(extract_terms(list(words))).intersection(extract_terms([*TIME_UNITS, "percent"]))
    return (entity.kind, re.findall("[$£€]", entity.text), units) if entity.kind == NUMBER else (entity.kind,)


def _extract_context_terms(text: str, entity: Entity) -> set[str]:
    sides = text[: entity.start], text[entity.start + len(entity.text) :]
    before, after = (extract_terms(extract_words(side)) for side in sides)
    return {*before[-_CONTEXT_TERM_COUNT:], *after[:_CONTEXT_TERM_COUNT]}
