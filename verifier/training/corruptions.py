"""Edits that make a true claim false and keep it grammatical (Pandey and Singh 2026, section 9.2).

Each returns `None` if it cannot guarantee both: "at least 20" may stay true when the number changes.
"""

import re
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from fadco_core.text.lexicon import (
    APPROXIMATION_PATTERN,
    CONDITIONAL_CONJUNCTIONS,
    MONTHS,
    NEGATIVE_QUANTIFIERS,
    NUMBER_WORDS,
    POSSESSIVE_PRONOUNS,
    SUBJECT_PRONOUNS,
    WEEKDAYS,
    compile_word_pattern,
)
from fadco_core.text.normalization import extract_terms, extract_words
from verifier.verdicts import DATE, NUMBER, Entity


class CorruptionInput(NamedTuple):
    """A true claim and its context."""

    claim: str
    entities: Sequence[Entity]
    evidence: str
    """The sentences that support the claim."""
    cluster_entities: Sequence[Entity]
    """Replacement candidates from the same cluster."""


_NEGATION_BLOCKER = compile_word_pattern(
    CONDITIONAL_CONJUNCTIONS, NEGATIVE_QUANTIFIERS, "or may might could some many few only never".split()
)
_AUXILIARY = re.compile(r"\b(?:is|are|was|were|will|would|(?:has|have|had)(?= (?:been|\w+ed)\b))\b(?!['’])")
_NEGATED_AUXILIARY = re.compile(
    r"\b(is|are|was|were|has|have|had|would|will(?= not))(?: not|n['’]t)\b(?! (?:yet|been able))"
)
_INFINITIVES = dict(
    pair.split(":")
    for pair in (
        "said:say told:tell won:win lost:lose died:die left:leave took:take came:come went:go gave:give began:begin "
        "became:become wrote:write voted:vote approved:approve announced:announce confirmed:confirm agreed:agree "
        "admitted:admit arrived:arrive refused:refuse denied:deny showed:show wanted:want"
    ).split()
)
_PAST_VERB = re.compile(
    rf"(?<=\w )(?<!has )(?<!had )(?<!have )(?<!been )(?<!being )(?<!also )({'|'.join(_INFINITIVES)})(?= )"
)
_NUMBER_NAMES = {value: word for word, value in reversed(NUMBER_WORDS.items()) if 2 <= value <= 12}
_TIME_SUBSTITUTIONS = {"morning": "evening", "evening": "morning", "last week": "last year", "next year": "next week"}
_SPLICE_POINT = re.compile(r" (is|was|were|are|has|had|have|will|in|on|at|for|with|after|from|by|to|as|and) ")
_PRONOUN = compile_word_pattern(SUBJECT_PRONOUNS, POSSESSIVE_PRONOUNS, "we i you this that who which".split())


def swap_entity(original: CorruptionInput, random: Random) -> str | None:
    """Replace a name with another of the same type."""
    claim, claim_words = original.claim, set(extract_words(original.claim))
    options = [
        (entity, other)
        for entity in original.entities
        for other in original.cluster_entities
        if entity.kind == other.kind not in (NUMBER, DATE, "MISC")
        and claim_words.isdisjoint(extract_words(other.text))
        and extract_words(claim).count(extract_words(entity.text)[-1] if extract_words(entity.text) else "") == 1
        # If the evidence names both, one location or organization may contain the other.
        and (
            entity.kind.startswith("PER") or set(extract_words(original.evidence)).isdisjoint(extract_words(other.text))
        )
        and (entity.kind.startswith("PER") or not re.search(r"\bthe $", claim[: entity.start], re.I))
    ]
    if not options:
        return None
    entity, other = random.choice(options)
    return _replace_span(claim, entity.start, entity.start + len(entity.text), other.text)


def shift_number(original: CorruptionInput, random: Random) -> str | None:
    """Change a number by 5 to 50%, keeping its format."""
    claim, options = original.claim, []
    for entity in (entity for entity in original.entities if entity.kind == NUMBER):
        match = re.fullmatch(r"(\W?)(\d[\d,]*)(\.\d+)?(\s?(?:%|percent|[mb]illion))?", entity.text)
        end = entity.start + len(entity.text)
        if (
            APPROXIMATION_PATTERN.search(claim[: entity.start])
            or re.search(r"\d[:.,/-] ?$", claim[: entity.start])
            or re.match(r"[:.,/-] ?\d", claim[end:])
        ):
            continue
        is_spelled = entity.text.lower() in _NUMBER_NAMES.values()
        if not (match or is_spelled):
            continue
        value = float((match[2] + (match[3] or "")).replace(",", "")) if match else NUMBER_WORDS[entity.text.lower()]
        decimals = len(match[3]) - 1 if match and match[3] else 0
        trailing_zeros = (
            min(len(f"{value:.0f}") - len(f"{value:.0f}".rstrip("0")), len(f"{value:.0f}") - 2) if not decimals else 0
        )
        shifted = round(
            value * (1 + random.choice((-1, 1)) * random.uniform(0.05, 0.5)), decimals or -max(0, trailing_zeros)
        )
        if value <= 1 or shifted <= 1 or not 0.05 <= abs(shifted / value - 1) <= 0.5:
            continue
        text = (
            f"{match[1]}{shifted:{',' * (',' in match[2])}.{decimals}f}{match[4] or ''}"
            if match
            else _NUMBER_NAMES.get(int(shifted))
        )
        if text and extract_words(text)[0] not in extract_words(original.evidence):
            options.append(_replace_span(claim, entity.start, end, text))
    return random.choice(options) if options else None


def negate_claim(original: CorruptionInput, random: Random) -> str | None:
    """Remove a negation, or negate the first eligible verb."""
    claim = original.claim
    if "?" in claim or _NEGATION_BLOCKER.search(claim):
        return None
    if match := _NEGATED_AUXILIARY.search(claim):
        return _replace_span(claim, *match.span(), match[1])
    verbs = [match for pattern in (_AUXILIARY, _PAST_VERB) if (match := pattern.search(claim))]
    if not verbs or re.search(r"\bnot\b|n['’]t\b", claim):
        return None
    verb = min(verbs, key=lambda match: match.start())
    if verb[0] in _INFINITIVES and len(verbs) > 1:  # As in "a man wanted for fraud was held", it may be a participle.
        return None
    if re.match(r" (?:also|still|now|already|just)\b", claim[verb.end() :]) or claim[: verb.start()].endswith(
        ("who ", "which ", "that ")
    ):
        return None
    return _replace_span(
        claim, *verb.span(), f"did not {_INFINITIVES[verb[0]]}" if verb[0] in _INFINITIVES else f"{verb[0]} not"
    )


def shift_time(original: CorruptionInput, random: Random) -> str | None:
    """Change a weekday, a month, a year or a time of day."""
    claim, evidence_words, options = original.claim, set(extract_words(original.evidence)), []
    for entity in (entity for entity in original.entities if entity.kind == DATE):
        if APPROXIMATION_PATTERN.search(claim[: entity.start]) or re.search(
            r"\b(?:by|before|after|since|until) $", claim[: entity.start], re.I
        ):
            continue
        for match in re.finditer(r"\w+", entity.text):
            word = match[0].lower()
            years = (
                [str(int(word) + step) for step in (-4, -3, -2, -1, 1, 2, 3, 4)] if re.fullmatch(r"\d{4}", word) else []
            )
            alternatives = next((names for names in (WEEKDAYS, MONTHS) if word in names), years)
            if others := [
                other for other in alternatives if other not in evidence_words and other not in ("february", word)
            ]:
                other = random.choice(others)
                start = entity.start + match.start()
                options.append(
                    _replace_span(claim, start, start + len(word), other.title() if match[0].istitle() else other)
                )
    for phrase, opposite in _TIME_SUBSTITUTIONS.items():
        if (phrase_match := re.search(rf"(?<!the )\b{phrase}\b", claim)) and opposite not in original.evidence:
            options.append(_replace_span(claim, *phrase_match.span(), opposite))
    return random.choice(options) if options else None


CORRUPTIONS: dict[str, Callable[[CorruptionInput, Random], str | None]] = {
    "entity": swap_entity,
    "number": shift_number,
    "negation": negate_claim,
    "time": shift_time,
}


def splice_sentences(first: str, second: str, random: Random) -> str | None:
    """Join the start of `first` to the end of `second` at a shared word.

    This imitates a copying generator's errors: every word is in the sources, but the claim is not.
    """
    options = [
        first[: left.start()] + second[right.start() :]
        for left in _SPLICE_POINT.finditer(first)
        for right in _SPLICE_POINT.finditer(second)
        if left[1] == right[1] != "and" and _is_valid_splice(first, left.start(), second, right.start())
    ]
    return random.choice(options) if options else None


def _is_valid_splice(first: str, left: int, second: str, right: int) -> bool:
    """Return whether the splice is short, the two prefixes share no term, and the suffix adds new terms."""
    head, other_head, tail = (
        set(extract_terms(extract_words(text))) for text in (first[:left], second[:right], second[right:])
    )
    new_terms = tail - set(extract_terms(extract_words(first)))
    is_short = len(first[:left].split()) + len(second[right:].split()) <= 35
    return (
        is_short
        and bool(head and other_head)
        and len(new_terms) >= 2
        and head.isdisjoint(other_head)
        and not _PRONOUN.search(second[:right])
    )


def _replace_span(claim: str, start: int, end: int, text: str) -> str:
    before = re.sub(r"\b([Aa])n? $", r"\1n " if re.match(r"[aeiouAEIOU8]|1[18]\b", text) else r"\1 ", claim[:start])
    return before + (text if before else text[0].upper() + text[1:]) + claim[end:]
