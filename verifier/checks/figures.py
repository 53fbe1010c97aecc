"""Check a claim's figures by arithmetic, which NLI models do poorly: restatement, derivation and grounding."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, permutations
from math import isclose
from typing import NamedTuple

from fadco_core.text.lexicon import APPROXIMATION_PATTERN, NUMBER_SCALES
from fadco_core.text.normalization import extract_words, is_number
from verifier.checks.dates import find_dates, find_times
from verifier.checks.grounding import MentionIndex
from verifier.checks.quantities import Quantity, parse_quantities, parse_ranges
from verifier.checks.units import PERCENT
from verifier.verdicts import DATE, NUMBER, Entity
lazy from verifier.retrieval import EvidenceIndex

_DIGITS = re.compile(
    rf"(?<![\w.,])\d(?:\w|[.,:](?=\d)|, (?=0))*(?:[^\w,;]{{1,9}}(?:{'|'.join(NUMBER_SCALES)})\b)*", re.IGNORECASE
)
_LIST_SEPARATOR = re.compile(r",? (?:and |or )?")
_RATING_SCALES = ("5", "10", "100")
_MAX_OPERANDS = 8
"""With more figures in the evidence, too many numbers are the sum or difference of two by coincidence."""
_MAX_COINCIDENTAL_VALUE = 10
"""Spelled-out numbers up to this are so frequent that their arithmetic is usually a coincidence too."""
_MAX_COMPARED_SENTENCES = 50
_RESTATED_SENTENCE_COUNT, _MIN_RESTATED_COVERAGE = 2, 0.15


class Restatement(NamedTuple):
    """The expression `claim[start:end]` is a valid way to state `text`, which is in the evidence."""

    start: int
    end: int
    text: str


def find_restatements(claim: str, evidence: str) -> list[Restatement]:
    """Return the expressions of `claim` that restate one in `evidence`, in order and without overlaps.

    A restatement is a rounding, a bound, a range that contains the figure, a conversion, or a date's other spelling.
    """
    stated = parse_quantities(evidence)
    candidates = [*_restate_dates(claim, evidence), *_restate_ranges(claim, evidence)]
    for figure in _DIGITS.finditer(claim):  # Loosely detokenized text has "98. 7" and "53, 193".
        if (spaced := re.sub(r"(?<=[.,])(?=\d)", " ", figure[0])) in evidence and figure[0] not in evidence:
            candidates.append(Restatement(*figure.span(), spaced))
    for readings in _group_readings(parse_quantities(claim)):
        matches = [(reading, other) for reading in readings for other in stated if reading.admits_quantity(other)]
        if matches and not any(readings[0].has_value(other) for other, *_ in _group_readings(stated)):
            reading, closest = min(matches, key=lambda pair: abs(pair[0].value - (pair[1].convert_value(pair[0]) or 0)))
            candidates.append(Restatement(reading.start, reading.end, closest.text))
    restatements: list[Restatement] = []
    for candidate in sorted(candidates, key=lambda candidate: (candidate.start, -candidate.end)):
        if not restatements or restatements[-1].end <= candidate.start:
            restatements.append(candidate)
    return [each for each in restatements if each.text != claim[each.start : each.end]]


def restate_figures(claim: str, evidence: str) -> str:
    """Replace each restatement in `claim` with the expression in `evidence`. The model decides if that is relevant."""
    for start, end, text in reversed(find_restatements(claim, evidence)):
        claim = f"{claim[:start]}{text}{claim[end:]}"
    return claim


def ground_restatements(index: EvidenceIndex, sentence: str, entities: Sequence[Entity]) -> tuple[Entity, ...]:
    """Return `entities`, with each number or date grounded that restates one in the closest source sentences."""
    if all(entity.grounded or entity.kind not in (NUMBER, DATE) for entity in entities):
        return tuple(entities)
    closest = index.find_closest(sentence, _RESTATED_SENTENCE_COUNT, _MIN_RESTATED_COVERAGE)
    spans = [range(start, end) for start, end, _ in find_restatements(sentence, index.join_sentences(closest))]
    return tuple(
        replace(entity, grounded=True) if any(entity.start in span for span in spans) else entity for entity in entities
    )


def describe_derivations(claim: str, evidence: str) -> dict[float, str]:
    """For each figure of `claim` that `evidence` lacks but implies, return a sentence that states the arithmetic.

    The NLI model reads these sentences in its premise, and decides whether the operands are the relevant ones.
    """
    stated = parse_quantities(evidence)
    derivations: dict[float, str] = {}
    for result in parse_quantities(claim):
        if result.is_year or any(isclose(abs(other.value), abs(result.value)) for other in stated):
            continue
        operands = {other.value: other for other in stated if _can_be_operand(other, result)}
        for first, second in permutations(operands.values(), 2) if len(operands) <= _MAX_OPERANDS else ():
            is_spelled = not all(each.number[0].isdigit() for each in (first, second, result))
            if not first.has_same_kind(second) or (is_spelled and first.value <= _MAX_COINCIDENTAL_VALUE):
                continue
            if template := _find_operation(first, second, result):
                texts = (each.number if each.unit != PERCENT else each.figure for each in (first, second, result))
                derivations.setdefault(abs(result.value), template.format(*texts))
    return derivations


def has_ungrounded_figure(claim: str, mentions: MentionIndex, derived_values: Container[float] = ()) -> bool:
    """Return whether `claim` has a number in digits that is neither in the sources, rounded nor in `derived_values`."""
    return _find_ungrounded_figure(claim, mentions, derived_values) is not None


def find_figure_error(
    claim: str, index: EvidenceIndex, cited: Sequence[int], derived_values: Container[float] = ()
) -> str | None:
    """Return why a figure of `claim`, which `restate_figures` has rewritten, cannot be right, or `None`."""
    stated = [(sentence, other) for sentence in cited for other in parse_quantities(index.texts[sentence])]
    claimed = _group_readings(parse_quantities(claim))
    for readings in claimed:
        if mismatch := _find_unit_mismatch(readings, index):
            return _describe_mismatch(readings[0].figure, index, *mismatch)
    if (figure := _find_ungrounded_figure(claim, index.mentions, derived_values)) is None:
        return None
    quantity = next((each for each, *_ in claimed if each.start <= figure.start() < each.end), None)
    if quantity is None:
        return f"not in the sources: {figure[0]}"
    counterparts = [
        (sentence, other)
        for sentence, other in stated
        if other.has_same_kind(quantity)
        and (quantity.unit or quantity.is_year or quantity.noun == other.noun)
        and not any(reading.has_value(other) for readings in claimed for reading in readings)
    ]
    if len(counterparts) == 1:
        return _describe_mismatch(quantity.figure, index, *counterparts[0])
    return f"not in the sources: {quantity.figure}"


def _group_readings(quantities: Sequence[Quantity]) -> list[list[Quantity]]:
    return [list(readings) for _, readings in groupby(quantities, key=lambda quantity: quantity.start)]


def _restate_dates(claim: str, evidence: str) -> Iterator[Restatement]:
    for date in find_dates(claim):
        matches = [other for other in find_dates(evidence) if date.admits_date(other)]
        if matches and (date.is_numeric or all(other.is_numeric for other in matches)):
            yield Restatement(date.start, date.end, matches[0].text)
    for time in find_times(claim):
        same_times = [other for other in find_times(evidence) if (other.hour, other.minute) == (time.hour, time.minute)]
        if same_times and all(other.has_period != time.has_period for other in same_times):
            yield Restatement(time.start, time.end, same_times[0].text)


def _restate_ranges(claim: str, evidence: str) -> Iterator[Restatement]:
    """Restate a range as the figure, or the whole list of figures, that it contains."""
    lists: list[list[Quantity]] = []
    for quantity, *_ in _group_readings(parse_quantities(evidence)):
        is_continued = lists and _LIST_SEPARATOR.fullmatch(evidence, lists[-1][-1].end, quantity.start)
        lists.append([*lists.pop(), quantity] if is_continued else [quantity])
    stated_ranges = parse_ranges(evidence)
    for claimed in parse_ranges(claim):
        same_ranges = [other for other in stated_ranges if other.bounds == claimed.bounds and claimed.has_value(other)]
        contained = [members for members in lists if all(map(claimed.admits_quantity, members))]
        ends = {quantity.value for members in lists for quantity in members}.intersection(claimed.bounds or ())
        if same_ranges or ends:  # The model compares stated ends, which may be a score such as "2-3".
            yield Restatement(claimed.start, claimed.end, claimed.text)
        elif len(contained) == 1:
            yield Restatement(claimed.start, claimed.end, evidence[contained[0][0].start : contained[0][-1].end])


def _can_be_operand(operand: Quantity, result: Quantity) -> bool:
    if operand.is_year:
        return result.figure.lower().endswith(("year", "years"))
    return result.unit in (PERCENT, None, operand.unit) or operand.unit is None


def _find_operation(first: Quantity, second: Quantity, result: Quantity) -> str | None:
    """Return the template of the operation that gives `result`. A percentage may be rounded."""
    if first.unit != second.unit:
        return None

    def is_result(value: float, tolerance: float = 0.0) -> bool:
        return abs(value - abs(result.value)) <= tolerance or isclose(value, abs(result.value))

    if result.unit == PERCENT and first.unit != PERCENT:
        if first.value <= 0:
            return None
        ratio = second.value / first.value
        if is_result(abs(ratio - 1) * 100, result.precision):
            return "From {0} to {1} is a " + ("rise" if ratio > 1 else "fall") + " of {2}."
        return "{1} is {2} of {0}." if is_result(ratio * 100, result.precision) else None
    if is_result(first.value - second.value):
        return "The difference between {0} and {1} is {2}."
    return "The sum of {0} and {1} is {2}." if is_result(first.value + second.value) else None


def _find_ungrounded_figure(
    claim: str, mentions: MentionIndex, derived_values: Container[float]
) -> re.Match[str] | None:
    """Return the first exact figure in digits that is neither in the sources nor in `derived_values`."""

    def is_grounded(spelling: str) -> bool:
        numbers = filter(is_number, extract_words(spelling))
        return all(float(number) in derived_values or mentions.has_quantity(number) for number in numbers)

    spellings = [
        *((each.start, each.end, f"{each.value:f}") for each in parse_quantities(claim)),
        *((each.start, each.end, f"{each.hour} {each.minute or ''}") for each in find_times(claim)),
        *((each.start, each.end, f"{each.day} {each.year or ''}") for each in find_dates(claim) if each.is_numeric),
    ]
    for match in _DIGITS.finditer(claim):
        context = claim[max(0, match.start() - 30) : match.start()]
        if APPROXIMATION_PATTERN.search(context) or (context.endswith("out of ") and match[0] in _RATING_SCALES):
            continue
        alternatives = (spelling for start, end, spelling in spellings if start <= match.start() < end)
        if not any(map(is_grounded, (match[0], *alternatives))):
            return match
    return None


def _find_unit_mismatch(readings: Sequence[Quantity], index: EvidenceIndex) -> tuple[int, Quantity] | None:
    """Return a source sentence and its quantity, if the sources have this figure only with another unit or sign."""
    claimed = readings[0]
    if not claimed.number[0].isdigit() or claimed.bounds:
        return None
    sentences = index.term_index.get_postings(extract_words(f"{abs(claimed.value):f}")[0])
    if len(sentences) > _MAX_COMPARED_SENTENCES:
        return None
    mismatches = []
    for sentence in sentences:
        stated = [other for other in parse_quantities(index.texts[sentence]) if abs(other.value) == abs(claimed.value)]
        if not stated or any(reading.has_value(other) for reading in readings for other in stated):
            return None
        mismatches.append((sentence, stated[0]))
    return mismatches[0] if mismatches else None


def _describe_mismatch(figure: str, index: EvidenceIndex, sentence: int, other: Quantity) -> str:
    return f'it says "{figure}", but {index.describe_source(sentence)} says "{other.text}"'
