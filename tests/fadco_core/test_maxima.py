"""Per-group maxima with early stopping."""

from hypothesis import given
from hypothesis import strategies as st

from fadco_core.runtime.maxima import compute_group_maxima


@given(st.lists(st.lists(st.floats(0, 1), max_size=6), max_size=5), st.floats(0, 1))
def test_each_group_is_scored_until_a_value_exceeds_the_threshold(groups, stop_threshold):
    scored_values = []

    def score_items(values):
        scored_values.extend(values)
        return values

    maxima = compute_group_maxima(groups, score_items, stop_threshold)
    prefixes = [
        next((group[: index + 1] for index, value in enumerate(group) if value > stop_threshold), group)
        for group in groups
    ]
    assert maxima == [max(values, default=0) for values in prefixes]
    assert len(scored_values) == sum(map(len, prefixes))
