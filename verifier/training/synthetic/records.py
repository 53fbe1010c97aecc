"""Pairs about table cells and JSON fields."""

import json
from collections.abc import Iterator, Sequence
from random import Random

from verifier.training.synthetic.lexicon import FEATURES, METRICS, NAMES, ORGANIZATIONS, capitalize_first
from verifier.training.synthetic.pair import CONTRADICTED, ENTAILED, NOT_ENTAILED, SyntheticPair

_CELL_CLAIMS = (
    "{row} had {column} of {value}.",
    "{column} for {row} was {value}.",
    "{row}'s {column} came to {value}.",
    "{row} reported {value} in {column}.",
    "At {row}, {column} stood at {value}.",
)
_PERIOD_CLAIMS = (
    "{row} was {value} in {column}.",
    "In {column}, {row} reached {value}.",
    "{column} {row} was {value}.",
)
_PERIODS = (("Q1", "Q2", "Q3", "Q4"), ("2022", "2023", "2024", "2025"), ("January", "February", "March", "April"))
_UNITS = (  # The caption, how a claim states a cell, and a wrong unit.
    ("", "{}", None),
    ("", "{}", None),
    ("in $ millions", "${} million", "${} billion"),
    ("EUR thousands", "{} thousand euros", "{} million euros"),
    ("all figures in billions of dollars", "${} billion", "${} million"),
    ("%", "{}%", "${}"),
)
type Table = dict[str, dict[str, str]]


def generate_table_pairs(sentences: Sequence[str], random: Random) -> Iterator[SyntheticPair]:
    """Yield a cell's value against another cell's or another unit, and a true and a false comparison."""
    metrics = [metric.removeprefix("the ") for metric in random.sample(METRICS, random.randint(2, 4))]
    has_periods = random.random() < 0.4
    rows = metrics if has_periods else random.sample(random.choice((ORGANIZATIONS, NAMES)), random.randint(2, 5))
    columns = random.choice(_PERIODS)[: random.randint(2, 4)] if has_periods else metrics
    divisor = random.choice((1, 1, 10))
    values = (f"{number / divisor:g}" for number in random.sample(range(2, random.choice((99, 999))), 20))
    table = {row: {column: next(values) for column in columns} for row in rows}
    caption, unit, wrong_unit = random.choice(_UNITS)
    document = f"{random.choice(('', random.choice(sentences)))}\n\n{_render_table(table, caption, random)}"
    (row, other_row), (column, other_column) = random.sample(rows, 2), random.sample(columns, 2)
    template = random.choice(_PERIOD_CLAIMS if has_periods else _CELL_CLAIMS)
    wrong_values = [unit.format(table[other_row][column]), unit.format(table[row][other_column])]
    wrong_values += [wrong_unit.format(table[row][column])] if wrong_unit else []
    for value, allowed in ((unit.format(table[row][column]), ENTAILED), (random.choice(wrong_values), CONTRADICTED)):
        yield SyntheticPair(document, capitalize_first(template.format(row=row, column=column, value=value)), allowed)
    if has_periods:
        start, end = columns[:2]
        claims = [
            f"{row} {verb} from {start} to {end}." for verb in random.choice((("fell", "rose"), ("shrank", "grew")))
        ]
        is_higher = float(table[row][end]) > float(table[row][start])
    else:
        claims = [f"{row} had {word} {column} than {other_row}." for word in ("lower", "higher")]
        is_higher = float(table[row][column]) > float(table[other_row][column])
    yield SyntheticPair(document, capitalize_first(claims[is_higher]), ENTAILED)
    yield SyntheticPair(document, capitalize_first(claims[not is_higher]), CONTRADICTED)


def generate_json_pairs(sentences: Sequence[str], random: Random) -> Iterator[SyntheticPair]:
    """Yield claims about boolean fields. A null field supports neither a claim nor its negation."""
    name, features = random.choice(ORGANIZATIONS), [text.removeprefix("the ") for text in random.sample(FEATURES, 6)]
    values = dict(zip(features, [True, False, None, *random.choices((True, False, None), k=3)], strict=True))
    is_camel_case = random.random() < 0.5
    fields = {
        feature.title().replace(" ", "") if is_camel_case else feature.replace(" ", "_"): values[feature]
        for feature in random.sample(features, len(features))
    }
    document = json.dumps({"name": name, "attributes": fields, "note": random.choice(sentences)})
    if random.random() < 0.3:
        document = " ".join(
            [f"name: {name}.", *(f"attributes, {key}: {json.dumps(value)}." for key, value in fields.items())]
        )
    for feature in random.sample(features, 2):
        positive = f"{name} {random.choice(('offers', 'has', 'provides'))} {feature}."
        negative = random.choice(
            (f"{name} does not offer {feature}.", f"{capitalize_first(feature)} is not available.")
        )
        yield SyntheticPair(document, positive, ENTAILED if values[feature] else NOT_ENTAILED)
        yield SyntheticPair(document, negative, ENTAILED if values[feature] is False else NOT_ENTAILED)


def _render_table(table: Table, caption: str, random: Random) -> str:
    """Render as Markdown, as JSON, as CSV, or with the column name before each cell."""
    header = ["Name", *map(capitalize_first, next(iter(table.values())))]
    rows = [[capitalize_first(name), *cells.values()] for name, cells in table.items()]
    markdown = [f"| {' | '.join(cells)} |" for cells in (header, ["---"] * len(header), *rows)]
    labeled = ["; ".join(f"{key}: {cell}" for key, cell in zip(header, cells, strict=True)) + "." for cells in rows]
    records = [json.dumps([dict(zip(header, cells, strict=True)) for cells in rows])]
    lines = random.choice(
        (markdown, markdown, labeled, labeled, records, [", ".join(cells) for cells in (header, *rows)])
    )
    return "\n".join([f"Results ({caption})" if caption else "", *lines])
