"""Detect sentences that a reader cannot interpret without an earlier sentence."""

import re
from collections.abc import Sequence

from decoding.content.clauses import has_main_verb
from fadco_core.text.lexicon import (
    ANAPHORIC_OPENERS,
    DEMONSTRATIVES,
    GENDERED_PRONOUNS,
    MONTHS,
    PERSON_NOUNS,
    PERSONAL_SUBJECT_PRONOUNS,
    PREPOSITIONS,
    RELATIVE_PRONOUNS,
    SPEECH_VERB_PATTERN,
    TIME_UNITS,
    WEEKDAYS,
    get_stop_words,
    join_alternatives,
)

_MAX_DEMONSTRATIVE_INDEX = 4
_WORD = re.compile(r"[^\W_]+")
_FULL_NAME = re.compile(r"(?<![\w-])([A-Z][a-z]+) (?:[A-Z]\. )?([A-Z][^\W\d]+)\b(?! [A-Z]|-)")
_SINGLE_NAME = re.compile(r"(?<![\w-])(?<![Tt]he )(?:([A-Z][\w.]*) )?([A-Z][^\W\d]+)\b(?! [A-Z]|-)")
_GENDERED_PRONOUNS = GENDERED_PRONOUNS | {"him"}
_PLURAL_PRONOUNS = frozenset({"they", "their", "them"})
_RESTRICTIVE_WORDS = RELATIVE_PRONOUNS | {"of", "that"}
_CALENDAR_WORDS = frozenset(MONTHS + WEEKDAYS)
_NONREFERENTIAL_OPENING = re.compile(
    rf"this (?:{join_alternatives(TIME_UNITS)}|morning|paper|study|work|article|report)\b|those who|so far"
    r"|it(?:['’]s| is| was| remains)(?: not)? (?:un|immediately )?(?:clear|known)",
    re.IGNORECASE,
)
_ANAPHORIC_PHRASE = re.compile(
    r"(?:no,|as a result|after that|since then|at (?:the|that) (?:same )?(?:time|point)|for (?:example|instance)"
    r"|back then|just \w+ (?:later|earlier)|for one\b"
    r"|in (?:that|this|other) |even so|on the other hand|by (?:then|contrast|comparison)|soon after"
    r"|the (?:other|latter|former,|same|rest|two|pair|second|next|following)\b)",
    re.IGNORECASE,
)
_CONTEXT_CUE = re.compile(
    rf"\b(?:(?:this|these|those|such(?! as)|{join_alternatives(PREPOSITIONS)} that)\b"
    rf"(?! (?:{join_alternatives(TIME_UNITS)}|morning|who)\b)"
    r"|that \w+[,.]|also|instead|then|too\W*$|again|the same|back then|as well\W*$)",
    re.IGNORECASE,
)
_DEFINITE_PHRASE = re.compile(r"\b[Tt]he ([a-z]+)(?![\w-])(?= ([\w-]+)|)")
_PRONOUN_SPEAKER = re.compile(
    rf"(?:^|, ){join_alternatives(PERSONAL_SUBJECT_PRONOUNS)} {SPEECH_VERB_PATTERN.pattern}[,.]"
)
_NARRATIVE_OPENING = re.compile(r"(?:It|This) was\b")


def has_anaphor(unquoted_text: str, *, has_implicit_subject: bool = False) -> bool:
    """Return whether `unquoted_text`, a sentence without its quotations, refers to an earlier sentence.

    With `has_implicit_subject`, as in reviews, "this", "these", "it" and "they" denote the subject of the cluster.
    """
    words = _WORD.findall(unquoted_text)
    if not words or _PRONOUN_SPEAKER.search(unquoted_text):
        return True
    if has_implicit_subject and _NARRATIVE_OPENING.match(unquoted_text):  # An anecdote has its own subject.
        return True
    opener = words[0] if words[0] == "IT" else words[0].lower()
    if not _NONREFERENTIAL_OPENING.match(unquoted_text):
        if opener in ANAPHORIC_OPENERS or opener in ("that", "those") or _ANAPHORIC_PHRASE.match(unquoted_text):
            return True
        if not has_implicit_subject and (opener in DEMONSTRATIVES or opener in ("it", "its")):
            return True
    for index, word in enumerate(map(str.lower, words)):
        if word in ("these", "such") and index < _MAX_DEMONSTRATIVE_INDEX and not has_implicit_subject:
            return True
        if word in _GENDERED_PRONOUNS:
            return not _has_person(words[:index])
        if word in _PLURAL_PRONOUNS and not has_implicit_subject:
            stop_words = get_stop_words()
            if index < 2 or stop_words.issuperset(map(str.lower, words[:index])):
                return True
    return False


def _has_person(words: Sequence[str]) -> bool:
    """Return whether `words`, which start a sentence, include a name or a noun for a person."""
    for index, word in enumerate(words):
        lowered = word.lower()
        if lowered in PERSON_NOUNS:
            return True
        is_name = word[0].isupper() and lowered not in get_stop_words() and lowered not in _CALENDAR_WORDS
        follows_preposition = index > 0 and words[index - 1].lower() in ("in", "at", "on", "the")
        is_modifier = index == 0 and lowered.endswith(("ing", "ed", "ly", "ier", "day"))
        if is_name and not follows_preposition and not is_modifier:
            return True
    return False


def has_context_cue(unquoted_text: str) -> bool:
    """Return whether a word of `unquoted_text` often, but not always, refers to the previous sentence."""
    return _CONTEXT_CUE.search(unquoted_text) is not None


def find_definite_heads(unquoted_text: str) -> dict[str, int]:
    """Return the noun and the offset of each phrase such as "the study", which no modifier identifies."""
    return {
        phrase[1]: phrase.start()
        for phrase in _DEFINITE_PHRASE.finditer(unquoted_text)
        if (next_word := phrase[2]) not in _RESTRICTIVE_WORDS
        and (not next_word or next_word in get_stop_words() or has_main_verb(next_word))
    }


def find_full_names(text: str) -> set[str]:
    """Return the surnames that `text` gives together with a first name."""
    return {surname for first_name, surname in _FULL_NAME.findall(text) if _is_name_part(first_name)}


def find_single_names(text: str) -> set[str]:
    """Return the capitalized words in `text` that are not part of a longer name."""
    return {name for previous, name in _SINGLE_NAME.findall(text) if not _is_name_part(previous)}


def _is_name_part(word: str) -> bool:
    lowered = word.lower().rstrip(".")
    return bool(word) and lowered not in get_stop_words() and lowered not in _CALENDAR_WORDS
