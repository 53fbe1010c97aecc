"""Pairs about direction of change, derived figures, ranges, units and date spellings."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from random import Random

from verifier.training.synthetic.lexicon import METRICS, ORGANIZATIONS, capitalize_first, sample_actions
from verifier.training.synthetic.pair import CONTRADICTED, ENTAILED, NOT_ENTAILED, SyntheticPair

_UNITS = ("{}", "{}", "${}", "${} million", "{} units", "€{} billion", "{} hours", "£{}", "{} tons")
_CHANGES = (
    "{metric} was {before} in {start} and {after} in {end}.",
    "{metric} came in at {after} in {end}, against {before} in {start}.",
    "In {start}, {metric} was {before}. By {end} it was {after}.",
    "{metric} moved from {before} to {after} between {start} and {end}.",
    "{metric}: {after} in {end} ({start}: {before}).",
)
_DIRECTIONS = (
    ("fell", "rose"),
    ("declined", "grew"),
    ("went down", "went up"),
    ("decreased", "increased"),
    ("was down", "was up"),
)
_DATE_FORMATS = ("%Y-%m-%d", "%B {day}, %Y", "{day} %B %Y", "%b {day}, %Y", "{day} %b %Y", "%Y-%m-%d")
_MEASURES = (  # Two spellings of a unit, and a different unit.
    ("{} kilograms", "{} kg", "{} grams"),
    ("{} meters", "{}m", "{} miles"),
    ("{} milligrams", "{} mg", "{} g"),
    ("${} million", "${}m", "${} billion"),
    ("${},000", "${}k", "${} million"),
    ("{} percent", "{}%", "{} dollars"),
    ("{} gigabytes", "{} GB", "{} MB"),
    ("{} minutes", "{} min", "{} hours"),
    ("{} euros a month", "€{} monthly", "€{} a year"),
    ("{} days", "{} days", "{} weeks"),
    ("{} milliseconds", "{} ms", "{} seconds"),
)


def generate_change_pairs(sentences: Sequence[str], random: Random) -> Iterator[SyntheticPair]:
    """Yield claims about the direction and the size of a change between two stated values."""
    (metric, other_metric), unit, year = random.sample(METRICS, 2), random.choice(_UNITS), random.randint(1995, 2028)
    before = random.randint(2, 45) * random.choice((1, 2, 10, 20))
    after = max(1, round(before * random.choice((random.uniform(0.4, 0.95), random.uniform(1.05, 1.9)))))
    after += after == before
    start, end = random.choice(((year, year + 1), ("March", "April"), ("the first quarter", "the second quarter")))
    fields = {"metric": metric, "before": unit.format(before), "after": unit.format(after), "start": start, "end": end}
    distractor = after + random.randint(3, 40) + abs(after - before)
    change = capitalize_first(random.choice(_CHANGES).format(**fields))
    document = (
        f"{change.removesuffix('.')}, while {other_metric} was {unit.format(distractor)}."
        if random.random() < 0.5
        else change
    )
    document = f"{random.choice(('', random.choice(sentences)))} {document}"
    verbs = random.choice(_DIRECTIONS)
    correct, opposite = verbs[after > before], verbs[after < before]
    difference, percentage = unit.format(abs(after - before)), round(abs(after / before - 1) * 100)
    true_end = random.choice((f"in {end}", f"by {difference}", f"by {percentage}%", f"to {unit.format(after)}"))
    wrong_sizes = {after, distractor - after, abs(after - before) + random.randint(2, 9)} - {abs(after - before)}
    false_predicates = (
        f"{opposite} {true_end}",
        f"{opposite} {true_end}",
        f"{correct} by {unit.format(random.choice(sorted(wrong_sizes)))}",
        f"{correct} by {percentage + random.randint(6, 30)}%",
    )
    yield SyntheticPair(document, capitalize_first(f"{metric} {correct} {true_end}."), ENTAILED)
    yield SyntheticPair(document, capitalize_first(f"{metric} {random.choice(false_predicates)}."), CONTRADICTED)


def generate_total_pairs(sentences: Sequence[str], random: Random) -> Iterator[SyntheticPair]:
    """Yield claims about the sum, the difference or the share of two stated counts."""
    first, second = random.sample(ORGANIZATIONS, 2)
    noun = random.choice(("employees", "orders", "complaints", "seats", "stores", "votes", "patients", "licenses"))
    smaller, larger = sorted(random.sample(range(3, random.choice((40, 400))), 2))
    total, difference, share = smaller + larger, larger - smaller, round(100 * smaller / larger)
    two_counts = f"{first} has {larger} {noun}, and {second} has {smaller}."
    subset_count = f"Of the {larger} {noun} at {first}, {smaller} are new."
    document, template, correct, wrong = random.choice(
        (
            (two_counts, f"{first} and {second} have {{}} {noun} in total.", total, difference),
            (two_counts, f"{first} has {{}} more {noun} than {second}.", difference, total),
            (subset_count, f"{{}}% of the {noun} at {first} are new.", share, share + 12),
            (subset_count, f"{{}} of the {noun} at {first} are not new.", difference, total),
        )
    )
    document = f"{document} {random.choice(sentences)}"
    yield SyntheticPair(document, template.format(correct), ENTAILED)
    yield SyntheticPair(
        document, template.format(random.choice((wrong, correct + random.randint(4, 15)))), CONTRADICTED
    )


def generate_range_pairs(sentences: Sequence[str], random: Random) -> Iterator[SyntheticPair]:
    """Yield a range that holds the stated values, and one that does not."""
    metric, unit, step = random.choice(METRICS), random.choice(_UNITS), random.choice((1, 5, 10, 100))
    low = step * random.randint(3, 18)
    values = [unit.format(f"{low + step * share / 10:g}") for share in sorted(random.sample(range(1, 10), 3))]
    is_single = random.random() < 0.6
    stated = (
        f"{metric} was {values[1]}"
        if is_single
        else f"{metric} was {values[0]}, {values[1]} and {values[2]} at the three sites"
    )
    template = random.choice(("was between {} and {}", "was in the range of {} to {}", "lay between {} and {}"))
    document = f"{capitalize_first(stated)}. {random.choice(('', random.choice(sentences)))}"
    for start, allowed in ((low, ENTAILED), (low + step * random.choice((-2, -1, 1, 2)), CONTRADICTED)):
        predicate = template.format(unit.format(start), unit.format(start + step))
        yield SyntheticPair(document, capitalize_first(f"{metric} {predicate}."), allowed)


def generate_spelling_pairs(sentences: Sequence[str], random: Random) -> Iterator[SyntheticPair]:
    """Yield a date or a measure in another spelling, and a different one in that spelling."""
    [action], actor = sample_actions(1, random), random.choice(ORGANIZATIONS)
    if random.random() < 0.5:
        day = date(1990, 1, 1) + timedelta(random.randrange(14_000))
        other_day = day + timedelta(random.choice((-365, -31, -3, -1, 2, 10, 30, 61, 366)))
        source_format, claim_format = random.sample(_DATE_FORMATS, 2)
        stated, same, different = (
            value.strftime(spelling.format(day=value.day))
            for value, spelling in ((day, source_format), (day, claim_format), (other_day, claim_format))
        )
        template = f"{actor} {action.past} on {{}}."
    else:
        (*spellings, wrong_unit), number = random.choice(_MEASURES), random.randint(2, 900)
        stated, same, different = (text.format(number) for text in (*random.sample(spellings, 2), wrong_unit))
        template = random.choice(
            (f"{actor} set the limit at {{}}.", f"The total for {actor} was {{}}.", "It came to {}.")
        )
    document = " ".join(random.sample([template.format(stated), random.choice(sentences)], 2))
    yield SyntheticPair(document, template.format(same), ENTAILED)
    yield SyntheticPair(document, template.format(different), NOT_ENTAILED)
