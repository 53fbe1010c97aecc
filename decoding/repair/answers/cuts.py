"""Remove the optional phrases of a sentence that its evidence lacks. The repairer verifies the results."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from decoding.content.clauses import is_independent_clause
from decoding.repair.answers.splicing import splice_tokens
from fadco_core.text.discourse import QUALIFIER_PATTERN, has_predicate
from fadco_core.text.lexicon import (
    CONDITIONAL_CONJUNCTIONS,
    CONTRASTIVE_CONJUNCTIONS,
    NEGATION_PATTERN,
    NUMBER_WORDS,
    PRONOUN_PATTERN,
)
from fadco_core.text.normalization import extract_terms, extract_words
from fadco_core.text.tagging import FINITE_VERB_TAGS, Token, tag_words
from fadco_core.text.words import count_words
from verifier.checks.quotations import has_open_quotation

type _Range = tuple[int, int]

_MIN_KEPT_WORDS = 5
_MAX_SUCCESSIVE_CUTS = 3
_PHRASE_END_WORDS = frozenset(",;:—–()")
_COMPLEMENT_WORDS = CONDITIONAL_CONJUNCTIONS | {"of", "that", "than", "as", "like"}
_ADVERBIAL_CLAUSE_WORDS = CONTRASTIVE_CONJUNCTIONS | {"because", "after", "before", "due", "despite", "amid", "but"}


def list_cuts(text: str, evidence_terms: Collection[str]) -> list[str]:
    """Return variants of `text` that lack up to three phrases, each with a term that is not in `evidence_terms`.

    The best cut removes the most such terms and the fewest others. The longest variant comes first.
    """

    def score_variant(variant: str) -> float:
        terms = extract_terms(extract_words(variant))
        missing_count = sum(term not in evidence_terms for term in terms)
        return len(terms) - 3 * missing_count

    def rank_cuts(sentence: str) -> list[str]:
        missing_terms = set(extract_terms(extract_words(sentence))).difference(evidence_terms)
        cuts = [
            cut
            for cut, removed in _list_single_cuts(sentence)
            if not missing_terms.isdisjoint(extract_terms(extract_words(removed)))
        ]
        return sorted(dict.fromkeys(cuts), key=score_variant, reverse=True)

    variants = rank_cuts(text)[:4]
    for best in variants[:1]:
        for _ in range(_MAX_SUCCESSIVE_CUTS - 1):
            if cuts := rank_cuts(best):
                variants.append(best := cuts[0])
    return sorted(dict.fromkeys(variants), key=len, reverse=True)


def _list_single_cuts(text: str) -> Iterator[tuple[str, str]]:
    """Yield each grammatical variant of `text` without one phrase, and that phrase."""
    tokens = tag_words(text)
    body = tokens[:-1] if tokens[-1].word in ".!" else tokens
    for start, end in (*_find_modifiers(body), *_find_delimited_phrases(body), *_find_clauses(body)):
        removed, variant = text[tokens[start].start : tokens[end - 1].end], splice_tokens(text, tokens, start, end)
        is_balanced = removed.count("(") == removed.count(")") and not has_open_quotation(removed)
        is_quoted = has_open_quotation(text[: tokens[start].start])
        # An NLI model accepts an allegation without its "according to", and a denial changes with its scope.
        changes_scope = QUALIFIER_PATTERN.search(removed) or NEGATION_PATTERN.search(text[: tokens[start].start])
        is_clause = count_words(variant) >= _MIN_KEPT_WORDS and has_predicate(variant)
        keeps_main_verb = is_independent_clause(variant) or not is_independent_clause(text)
        loses_antecedent = not start and PRONOUN_PATTERN.search(variant)
        if is_balanced and is_clause and keeps_main_verb and not (is_quoted or changes_scope or loses_antecedent):
            yield variant, removed


def _find_modifiers(tokens: Sequence[Token]) -> Iterator[_Range]:
    """Yield attributive adjectives, adverbs of manner, and prepositional phrases that follow a noun."""
    for index, token in enumerate(tokens[:-1]):
        previous, following = tokens[max(0, index - 1)], tokens[index + 1]
        is_adjective = (
            token.tag == "JJ"
            and token.word not in NUMBER_WORDS
            and following.tag.startswith(("NN", "JJ"))
            and previous.tag not in ("CC", "RB", ",", "RBR", "RBS")
        )
        is_adverb = token.tag == "RB" and token.word.endswith("ly") and "," not in (previous.word, following.word)
        if is_adjective or is_adverb:
            yield index, index + 1
        elif token.tag == "IN" and token.word not in _COMPLEMENT_WORDS and previous.is_nominal and index:
            end = index + 1
            while end < len(tokens) and (
                tokens[end].is_nominal or tokens[end].tag in ("DT", "JJ", "PRP$", "POS") or tokens[end].word == "of"
            ):
                end += 1
            is_complete = end == len(tokens) or tokens[end].tag in ("IN", ",", *FINITE_VERB_TAGS)
            if tokens[end - 1].is_nominal and is_complete and not _starts_clause(tokens, index, end):
                yield index, end


def _starts_clause(tokens: Sequence[Token], start: int, end: int) -> bool:
    """Return whether `tokens[start:end]` is a conjunction and a subject, as in "after the board met"."""
    has_earlier_verb = any(token.tag in FINITE_VERB_TAGS for token in tokens[:start])
    return has_earlier_verb and end < len(tokens) and tokens[end].tag in FINITE_VERB_TAGS


def _find_delimited_phrases(tokens: Sequence[Token]) -> Iterator[_Range]:
    """Yield parentheses, appositions, relative clauses between commas, and an opening adverbial."""
    delimiters = [index for index, token in enumerate(tokens) if token.word in _PHRASE_END_WORDS]
    for start, end in pairwise(delimiters):
        marks, inner = tokens[start].word + tokens[end].word, tokens[start + 1 : end]
        if marks in ("()", "——", "––"):
            yield start, end + 1
        elif marks == ",," and inner and end + 1 < len(tokens) and start and tokens[start - 1].is_nominal:
            has_verb = any(token.tag in FINITE_VERB_TAGS for token in inner)
            if inner[0].tag.startswith("W") or not (has_verb or inner[0].tag == "CC"):
                is_before_verb = tokens[end + 1].tag.startswith(("VB", "MD", "RB")) and tokens[end + 1].tag != "VBG"
                yield start, end + is_before_verb
    for end in delimiters[:1]:
        is_adverbial = tokens[0].tag in ("IN", "RB", "VBG", "VBN") and tokens[end].word == ","
        if is_adverbial and end + 1 < len(tokens) and tokens[end + 1].tag.startswith(("DT", "NN", "PRP")):
            yield 0, end + 1


def _find_clauses(tokens: Sequence[Token]) -> Iterator[_Range]:
    """Yield the rest of the sentence from each clause boundary, and the first of two coordinated clauses."""
    commas = (index for index, token in enumerate(tokens) if token.word == ",")
    main_start = next(commas, 0) if tokens[0].tag in ("IN", "VBG", "VBN", "WRB", "TO") else 0
    verbs = (index for index in range(main_start, len(tokens)) if tokens[index].tag in (*FINITE_VERB_TAGS, "VBN"))
    for index in range(next(verbs, len(tokens)) + 1, len(tokens) - 1):
        previous, token, following = tokens[index - 1 : index + 2]
        continues_phrase = any(each.word in ("between", "both", "either") for each in tokens[:index])
        is_joined_verb = token.word == "and" and previous.is_nominal and not continues_phrase
        is_comma = token.word in ",;—" and (previous.is_nominal or previous.word in ')"”' or following.tag == "CC")
        has_verb = any(each.tag in FINITE_VERB_TAGS for each in tokens[index:])
        is_last_item = "and" in (token.word, following.word) and not has_verb
        if is_last_item and any(each.word == "," for each in tokens[main_start + 1 : index]):
            continue  # The list would be left without its conjunction.
        if is_comma or is_joined_verb or (token.word in _ADVERBIAL_CLAUSE_WORDS and previous.word != ","):
            yield index, len(tokens)
        if token.word == "," and following.word in ("and", "but", "while") and index + 3 < len(tokens):
            has_subject = tokens[index + 2].tag.startswith(("DT", "NN", "JJ", "CD"))
            if has_subject and any(each.tag in FINITE_VERB_TAGS for each in tokens[index + 3 :]):
                yield 0, index + 2
