"""Heuristics for style errors in generated English prose. The reasons are written to the repair log."""

import re
from collections.abc import Sequence

from decoding.ngrams import compute_overlap, extract_ngrams
from fadco_core.text.boilerplate import is_boilerplate
from fadco_core.text.normalization import extract_terms, extract_words
from fadco_core.text.sentences import is_complete_sentence
from fadco_core.text.words import count_words
from verifier.checks import quotations
from verifier.checks.quotations import remove_quotations
from verifier.verdicts import Sentence

_MIN_WORDS, _MAX_WORDS = 3, 70
_DUPLICATE_NGRAM_OVERLAP, _DUPLICATE_TERM_OVERLAP = 0.5, 0.7
_DUPLICATE_CLAUSE_NGRAMS = 9
"""Fewer shared 4-grams can be a long name."""
_MIN_STATEMENT_TERMS = 4
"""A sentence with fewer terms is too short for another to count as restating it."""
_LONG_SENTENCE_TERMS = 8
"""In a sentence with fewer terms, one new term is new information."""
_CONTEXT_CHARACTERS = 400

_TRUNCATED_ENDING = re.compile(
    r"(?:\.\s?\.|…|[,:;]\s?\.|\b(?:the|an?|and|or|but|of|to|by|at|from|than|its|their|whose|because|[Ss]gt|[Ll]t)\.)\W*$"
)
_ARTIFACT = re.compile(
    r"^\W*(?:which|whose|or)\b|^[,;:.()\]—–-]|^\d+\. "
    r"|^(?:more|update|watch|video|photos?|read)\b[^:]{0,12}:|https?:|\bpic\.twitter|[|{}]|&\w+;|^\"\" ",
    re.I,
)
_DOUBLED_WORDS = re.compile(
    r"\b(?!that|had)((?i:[a-z])[a-z]*(?: \w+){1,3}|[a-z]+),? (?i:\1)\b|\b(?:the|an?) (?:the|an?|of|and|is|was)\b(?!-)"
)


def find_style_error(text: str) -> str | None:
    """Return the reason that `text` is unusable in any summary, or `None`."""
    if is_boilerplate(text):
        return "boilerplate"
    has_valid_length = _MIN_WORDS <= count_words(text) <= _MAX_WORDS
    if not is_complete_sentence(text) or _TRUNCATED_ENDING.search(text) or not has_valid_length:
        return "not a whole sentence"
    if quotations.has_open_quotation(text) or text.count("(") != text.count(")"):
        return "an open quote or bracket"
    return "garbled" if _ARTIFACT.search(text) or _DOUBLED_WORDS.search(remove_quotations(text)) else None


def has_quotation_error(sentence: Sentence, documents: Sequence[str]) -> bool:
    """Return whether `sentence` quotes words that its evidence does not, or credits them to the wrong speaker."""
    text, citations = sentence.text, [(documents[span.document], span.start, span.end) for span in sentence.evidence]
    evidence = [source[start:end] for source, start, end in citations]
    passages = [
        source[max(0, start - _CONTEXT_CHARACTERS) : end + _CONTEXT_CHARACTERS] for source, start, end in citations
    ]
    is_misquoted = quotations.has_misquotation(text, " ".join(passages))
    return is_misquoted or quotations.has_misattribution(text, evidence, passages)


def is_redundant(text: str, other_texts: Sequence[str]) -> bool:
    """Return whether `text` restates one of `other_texts`, or adds little to them."""
    terms, term_sets = _extract_content_terms(text), list(map(_extract_content_terms, other_texts))
    if any(len(other) >= max(_MIN_STATEMENT_TERMS, len(terms) / 2) and other <= terms for other in term_sets):
        return True
    if len(terms) < _LONG_SENTENCE_TERMS:
        return any(terms <= other and ("not" in terms) == ("not" in other) for other in term_sets)
    ngrams = set(extract_ngrams(text))
    if any(len(ngrams.intersection(extract_ngrams(other))) >= _DUPLICATE_CLAUSE_NGRAMS for other in other_texts):
        return True
    return compute_overlap(text, other_texts) >= _DUPLICATE_NGRAM_OVERLAP or any(
        len(terms & other) >= _DUPLICATE_TERM_OVERLAP * min(len(terms), max(len(other), _LONG_SENTENCE_TERMS))
        for other in term_sets
    )


def _extract_content_terms(text: str) -> set[str]:
    words = extract_words(text)
    return {*extract_terms(words), *({"not"} & set(words))}
