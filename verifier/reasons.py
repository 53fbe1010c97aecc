"""Explain a failed claim in words: what differs from which passage."""

from collections.abc import Sequence
from textwrap import shorten

from verifier.claims import Claim, ClaimScore
from verifier.differences import find_main_difference, find_unmatched_phrases, get_terms, has_opposite_negation
from verifier.retrieval import EvidenceIndex
from verifier.verdicts import describe_missing_entities

_MAX_QUOTE_CHARACTERS, _MAX_PHRASE_CHARACTERS = 160, 60
_MAX_PHRASES = 3


def describe_difference(first: str, second: str) -> str:
    """Return what differs between two conflicting statements."""
    if difference := find_main_difference(first, second):
        return f"{quote_text(difference.first)} against {quote_text(difference.second)}"
    if has_opposite_negation(first, second):
        return "one statement denies what the other says"
    sides = [find_unmatched_phrases(text, get_terms(other)) for text, other in ((first, second), (second, first))]
    if not all(sides):
        return "the statements relate the same things differently"
    return " against ".join(quote_text(max(phrases, key=len), _MAX_PHRASE_CHARACTERS) for phrases in sides)


def describe_conflict(claim: str, index: EvidenceIndex, sentence: int) -> str:
    """Return how `claim` differs from the source `sentence` that contradicts it."""
    source = index.describe_source(sentence)
    if difference := find_main_difference(claim, index.texts[sentence]):
        return f"it says {quote_text(difference.first)}, but {source} says {quote_text(difference.second)}"
    return f"{source} says instead: {quote_text(index.contextual_texts[sentence])}"


def describe_label(label: str) -> str:
    """Return the reason for a claim that its source has only under the heading or lead-in `label`."""
    return f'the source lists it under "{label}"'


def describe_failure(claim: Claim, score: ClaimScore, is_contradicted: bool) -> str:
    """Return why `claim` fails. A check's or a plug-in's own reason takes precedence."""
    index = claim.index
    if score.reason:
        return score.reason
    if is_contradicted and find_main_difference(claim.text, index.texts[score.against[0]]):
        return describe_conflict(claim.text, index, score.against[0])
    if missing_entities := describe_missing_entities(claim.entities):
        return missing_entities
    if is_contradicted:
        return describe_conflict(claim.text, index, score.against[0])
    closest, source = score.evidence[0], index.describe_source(score.evidence[0])
    terms = get_terms(claim.text)
    source_terms = {term for term in terms if index.term_index.get_postings(term)}
    if terms and not source_terms:
        return "the sources have nothing on this subject"
    if phrases := find_unmatched_phrases(claim.text, source_terms):
        return f"the sources do not say {_quote_phrases(phrases)}"
    if phrases := find_unmatched_phrases(claim.text, index.term_index.key_sets[closest]):
        return f"the closest passage, {source}, does not link this to {_quote_phrases(phrases)}"
    return f"{source} has its words but does not state it: {quote_text(index.contextual_texts[closest])}"


def quote_text(text: str, max_characters: int = _MAX_QUOTE_CHARACTERS) -> str:
    """Return `text` in quotation marks, cut at a word boundary to `max_characters`."""
    return f'"{shorten(text, max_characters, placeholder="…", break_on_hyphens=False)}"'


def _quote_phrases(phrases: Sequence[str]) -> str:
    """Quote the longest of `phrases`, in their order."""
    longest = sorted(dict.fromkeys(phrases), key=len, reverse=True)[:_MAX_PHRASES]
    return " or ".join(quote_text(phrase, _MAX_PHRASE_CHARACTERS) for phrase in sorted(longest, key=phrases.index))
