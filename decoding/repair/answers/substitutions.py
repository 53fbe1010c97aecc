"""Replace a figure, a name or a short phrase of a sentence with the source's. The repairer verifies the results."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product

from decoding.repair.answers.splicing import splice_tokens
from fadco_core.text.lexicon import MONTHS, NEGATIONS, NUMBER_SCALES, NUMBER_WORDS, WEEKDAYS, get_stop_words
from fadco_core.text.normalization import extract_terms, extract_words
from fadco_core.text.tagging import Token, is_common_word, tag_words
from verifier.verdicts import DATE, NUMBER, Entity

type ScoredVariant = tuple[float, str]
"""How well the context of a replacement in its source matches the sentence, and the edited sentence."""

NAME_SCORE = 4.0
"""The score of a variant with a replaced name."""

_CAPITALIZED_RUN = re.compile(r"\b[A-Z][\w-]*(?: (?:[A-Z]\. )?[A-Z][\w-]+)*")
_MAX_PHRASE_TOKENS = 4
_MIN_ANCHOR_WEIGHT = 2.0
"""How much text around a phrase the sentence must share with the source. A stop word counts half."""
_CONTEXT_TOKENS = 6
_FIGURE = re.compile(r"([$£€]?)(\d[\d.,:]*)(%|st|nd|rd|th)?")
_CONTRASTING_WORDS = NEGATIONS | {"before", "after", "for", "against", "above", "below", "with", "without", "all"}
_VERB_TAGS = ("VBZ", "VBP", "MD")
_YEAR = re.compile(r"(?:1[89]|20)\d\d")


def list_phrase_substitutions(text: str, source: str) -> Iterator[ScoredVariant]:
    """Yield `text` with a phrase that `source` lacks replaced by the one that `source` has beside the same words."""
    tokens, source_tokens = tag_words(text), tag_words(source)
    words, source_words = ([token.word.lower() for token in each] for each in (tokens, source_tokens))
    for start, source_start in product(range(len(words)), range(len(source_words))):
        if words[start] == source_words[source_start]:
            continue
        left_weight = _weigh_common_prefix(words[:start][::-1], source_words[:source_start][::-1])
        for size, source_size in product(range(_MAX_PHRASE_TOKENS + 1), repeat=2):
            end, source_end = start + size, source_start + source_size
            old, new = tokens[start:end], source_tokens[source_start:source_end]
            if (
                len(old) < size
                or len(new) < source_size
                or words[start:end][-1:] == source_words[source_start:source_end][-1:]
            ):
                continue
            right_weight = _weigh_common_prefix(words[end : end + _CONTEXT_TOKENS], source_words[source_end:])
            if left_weight + right_weight < _MIN_ANCHOR_WEIGHT:
                continue
            is_enclosed = bool(left_weight and right_weight)
            if _are_interchangeable(old, new, is_enclosed) and _is_correction(old, new, words, source_words):
                phrase = source[new[0].start : new[-1].end] if new else ""
                if new and source_start == 0 and is_common_word(new[0].word):
                    phrase = phrase[0].lower() + phrase[1:]
                score = left_weight + right_weight + is_enclosed - (size + source_size) / 4
                yield score, splice_tokens(text, tokens, start, end, phrase)


def list_figure_substitutions(text: str, source: str) -> Iterator[ScoredVariant]:
    """Yield `text` with a figure, weekday or month that `source` lacks replaced by one of the same kind and notation.

    A word such as "billion" is replaced by the scale that `source` has.
    """
    tokens, source_tokens = tag_words(text), tag_words(source)
    values, source_values = (
        {value for token in each for value in extract_words(token.word)[:1]} for each in (tokens, source_tokens)
    )
    source_scales = [scale for scale in NUMBER_SCALES if scale in source.lower()]
    for index, token in enumerate(tokens):
        if token.word in NUMBER_SCALES and token.word not in source_scales:
            yield from ((2.0, splice_tokens(text, tokens, index, index + 1, scale)) for scale in source_scales)
        if not (kind := _classify_figure(tokens, index)) or extract_words(token.word)[0] in source_values:
            continue
        context = _extract_context_terms(tokens, index)
        for source_index, new in enumerate(source_tokens):
            if _classify_figure(source_tokens, source_index) == kind and extract_words(new.word)[0] not in values:
                overlap = len(context & _extract_context_terms(source_tokens, source_index))
                figure = _format_figure(token.word, new.word)
                yield from [(overlap, splice_tokens(text, tokens, index, index + 1, figure))] * bool(overlap)


def list_speaker_substitutions(text: str, names: Iterable[Entity], speaker: str) -> Iterator[ScoredVariant]:
    """Yield `text` with each person among `names` replaced by `speaker`, who made the closest source statement."""
    full_name = re.split(r"[,(]", speaker)[0].strip()
    for name in names:
        if name.kind.startswith("PER") and full_name and not set(extract_words(full_name)) & set(extract_words(text)):
            replacement = full_name if " " in name.text or "." in full_name else full_name.split()[0]
            yield NAME_SCORE, text[: name.start] + replacement + text[name.start + len(name.text) :]


def extend_names(text: str, entities: Iterable[Entity]) -> list[Entity]:
    """Return the names among `entities`, each person extended over adjacent capitalized words such as a title."""
    runs = [match.span() for match in _CAPITALIZED_RUN.finditer(text)]
    names: dict[int, Entity] = {}
    for entity in entities:
        if entity.kind in (NUMBER, DATE):
            continue
        run = next((run for run in runs if run[0] <= entity.start < run[1]), None)
        if run and entity.kind.startswith("PER"):
            start, end = run
            if start < entity.start and text[start:end].split()[0].lower() in get_stop_words():
                start = text.index(" ", start) + 1
            entity = replace(entity, text=text[start : max(end, entity.start + len(entity.text))], start=start)
        names.setdefault(entity.start, entity)
    return list(names.values())


def _weigh_common_prefix(first: Sequence[str], second: Sequence[str]) -> float:
    weight = 0.0
    for word, other in zip(first[:_CONTEXT_TOKENS], second, strict=False):
        if word != other:
            break
        weight += 1 if word[0].isalnum() and word not in get_stop_words() else 0.5
    return weight


def _are_interchangeable(old: Sequence[Token], new: Sequence[Token], is_enclosed: bool) -> bool:
    """Return whether `new` fits the position of `old`. Without shared words on both sides, both must be one word."""
    if any(not token.word[0].isalpha() for token in (*old, *new)):
        return False
    if not old or not new:
        return is_enclosed and [token.word in NEGATIONS for token in (*old, *new)] == [True]
    old_classes, new_classes = ([_get_word_class(token) for token in each] for each in (old, new))
    if "NNP" in (*old_classes, *new_classes) and len(old) != len(new):  # A whole name is left to `swap_entities`.
        return False
    if not is_enclosed:
        return old_classes == new_classes and len(old) == 1
    return old_classes[-1] == new_classes[-1] and ("verb" in old_classes) == ("verb" in new_classes)


def _get_word_class(token: Token) -> str:
    if token.word.isupper() and len(token.word) > 1:
        return "acronym"
    if token.tag.startswith(("VB", "MD")):
        return "gerund" if token.tag == "VBG" else "verb"
    return "JJ" if token.tag.startswith(("JJ", "RBR")) else token.tag.removesuffix("S")


def _is_correction(
    old: Sequence[Token], new: Sequence[Token], words: Sequence[str], source_words: Sequence[str]
) -> bool:
    """Return whether `old` has a word that the source lacks, and `new` repeats no content word of the sentence."""
    if old and all(token.tag in ("IN", "DT", "CC") and token.word not in _CONTRASTING_WORDS for token in old):
        return False  # Exchanging function words would only perturb the verifier's score.
    new_words = {token.word.lower() for token in new} - get_stop_words()
    is_unsourced = not old or any(token.word.lower() not in source_words or token.tag in _VERB_TAGS for token in old)
    return is_unsourced and new_words.isdisjoint(set(words) - {token.word.lower() for token in old})


def _classify_figure(tokens: Sequence[Token], index: int) -> str | None:
    """Return a key that interchangeable figures share, or `None` if the token is no figure."""
    word = tokens[index].word.lower()
    if word in WEEKDAYS or (word in MONTHS and tokens[index].word.istitle()):
        return "weekday" if word in WEEKDAYS else "month"
    if word in NUMBER_WORDS:
        if word == "one":  # It is more often a pronoun or an article than a count.
            return None
        return "count" if tokens[index].tag == "CD" else "ordinal"
    if not (match := _FIGURE.fullmatch(word)):
        return None
    if match[3] == "%" or any(token.word.startswith("per") for token in tokens[index + 1 : index + 2]):
        return "percentage"
    if match[1] or ("." in word and any(token.word in ("$", "£", "€") for token in tokens)):  # Or a table's unit.
        return "amount"
    return "ordinal" if match[3] else "year" if _YEAR.fullmatch(word) else "time" if ":" in word else "count"


def _format_figure(old: str, new: str) -> str:
    """Return the figure `new` with the currency sign and the percent sign of `old`."""
    old_match, new_match = _FIGURE.fullmatch(old), _FIGURE.fullmatch(new)
    if not (old_match and new_match):
        return new.capitalize() if old.istitle() else new.lower()
    suffix = (old_match[3] or "") if "%" in old + new else (new_match[3] or "")
    return f"{new_match[1] or old_match[1]}{new_match[2]}{suffix}"


def _extract_context_terms(tokens: Sequence[Token], index: int) -> set[str]:
    words = (token.word for token in tokens if token.word[0].isalpha())
    nearby = (token.word for token in tokens[max(0, index - _CONTEXT_TOKENS) : index + _CONTEXT_TOKENS])
    # Each nearby term counts twice, so that it decides among the figures of one sentence.
    return {
        *extract_terms(extract_words(" ".join(words))),
        *(f"+{term}" for term in extract_terms(extract_words(" ".join(nearby)))),
    }
