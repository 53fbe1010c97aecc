"""Clause heuristics without a parser: finite verbs are recognized by word lists and suffixes."""

import re

from fadco_core.text import lexicon
from fadco_core.text.discourse import QUALIFIER_PATTERN
from fadco_core.text.lexicon import join_alternatives
from verifier.checks.quotations import QUOTATION_PATTERN

_AUXILIARY_OR_PAST = join_alternatives(lexicon.AUXILIARY_VERBS, lexicon.IRREGULAR_PAST_VERBS)
_FINITE_VERB = re.compile(
    rf"(?<!\bto )(?<!\bthe )(?<!\ba )\b(?:{_AUXILIARY_OR_PAST}|{join_alternatives(lexicon.COMMON_BASE_VERBS)}(?:e?s)?"
    rf"|{join_alternatives(lexicon.NOUN_LIKE_VERBS)}s|[a-z]{{2,}}(?:ed|ifies|izes))\b(?![-'’])"
    rf"|\b[a-z]{{2,}}[^\Wsu]s (?:[$£€\d]|(?:the|an?|{join_alternatives(lexicon.POSSESSIVE_PRONOUNS)}"
    r"|up|out|about|over|more|no)\b)"
    rf"|\b(?:{join_alternatives(lexicon.GENDERED_SUBJECT_PRONOUNS)}|it|that|there|here|what)['’]s\b"
    rf"|\w['’](?:re|ll|ve|d|t)\b|\b{join_alternatives(lexicon.PERSONAL_SUBJECT_PRONOUNS, ['we'])} [a-z]",
    re.I,
)
_INITIAL_VERB = re.compile(rf"(?:{_AUXILIARY_OR_PAST}|[a-z]{{2,}}ed)\b")
_RELATIVE_CLAUSE = re.compile(rf",? {join_alternatives(lexicon.RELATIVE_PRONOUNS)}\b[^,]*")
_INITIAL_SUBORDINATE_CLAUSE = re.compile(rf"^\W*{join_alternatives(lexicon.SUBORDINATING_CONJUNCTIONS)}\b[^,]*,", re.I)
_INITIAL_CONJUNCTION = re.compile(rf"\W*{join_alternatives(lexicon.COORDINATING_CONJUNCTIONS)}\b")
_COMPLEMENTIZER = re.compile(rf" {join_alternatives(lexicon.COMPLEMENTIZERS)} ")


def count_qualifiers(text: str) -> int:
    """Count the conditions, restrictions and attributions, without which `text` would assert more."""
    return len(QUALIFIER_PATTERN.findall(text))


def has_main_verb(text: str) -> bool:
    """Return whether `text` has a finite verb outside its relative clauses and any initial subordinate clause."""
    return _FINITE_VERB.search(_RELATIVE_CLAUSE.sub("", _INITIAL_SUBORDINATE_CLAUSE.sub("", text))) is not None


def is_independent_clause(text: str) -> bool:
    """Return whether `text`, a prefix of a sentence, contains the main verb and so can stand alone."""
    if subordinate := _INITIAL_SUBORDINATE_CLAUSE.match(f"{text},"):
        # The main clause has its own subject. A verb directly after a comma may belong to the subordinate clause.
        parts = (part.strip() for part in text[subordinate.end() :].split(",") if not _INITIAL_CONJUNCTION.match(part))
        if not any(_FINITE_VERB.search(part) and not _INITIAL_VERB.match(part) for part in parts):
            return False
    return all(map(has_main_verb, _COMPLEMENTIZER.split(QUOTATION_PATTERN.sub("", text))))
