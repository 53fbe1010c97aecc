"""Template-labeled minimal pairs, for the errors that news corpora and their corruptions do not teach."""

from collections.abc import Iterator, Sequence
from random import Random

from verifier.training.synthetic import dialogue, quantities, records, scope
from verifier.training.synthetic.pair import PairGenerator, SyntheticPair

MIN_SENTENCES = 4
GENERATORS: dict[str, tuple[PairGenerator, int]] = {
    "speaker": (dialogue.generate_dialogue_pairs, 6),
    "scope": (scope.generate_scope_pairs, 5),
    "plan": (scope.generate_modality_pairs, 3),
    "heading": (scope.generate_heading_pairs, 1),
    "section": (scope.generate_section_pairs, 2),
    "cause": (scope.generate_causality_pairs, 1),
    "table": (records.generate_table_pairs, 3),
    "record": (records.generate_json_pairs, 1),
    "change": (quantities.generate_change_pairs, 4),
    "total": (quantities.generate_total_pairs, 1),
    "range": (quantities.generate_range_pairs, 2),
    "spelling": (quantities.generate_spelling_pairs, 2),
}
"""Each kind of pair, with its generator and its sampling weight."""


def sample_synthetic_pairs(sentences: Sequence[str], count: int, random: Random) -> Iterator[tuple[str, SyntheticPair]]:
    """Run `count` randomly chosen generators on real `sentences`, and yield each pair with its kind."""
    if len(sentences) >= MIN_SENTENCES:
        for kind in random.choices(list(GENERATORS), [weight for _, weight in GENERATORS.values()], k=count):
            yield from ((kind, pair) for pair in GENERATORS[kind][0](sentences, random))
