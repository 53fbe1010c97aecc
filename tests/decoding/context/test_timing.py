"""Memoized work is computed once, and charged to every system that uses it."""

from types import SimpleNamespace

import pytest

from decoding.context.timing import BatchMemoizer, StageTimer, memoize_value

pytestmark = pytest.mark.offline


def test_a_cache_hit_is_charged_with_its_dependencies_and_without_other_keys():
    clock = SimpleNamespace(seconds=0.0)
    timer = StageTimer(lambda: clock.seconds)

    def advance_clock(seconds, value=None):
        clock.seconds += seconds
        return value

    get_offset = memoize_value("encode", lambda: advance_clock(10, 100), timer)
    add_offset = BatchMemoizer("search", lambda keys: [advance_clock(2, key + get_offset()) for key in keys], timer)
    assert add_offset([1, 2, 1]) == [101, 102, 101]
    advance_clock(1)
    assert timer.compute_stage_seconds() == {"encode": 10, "search": 4, "other": 1}

    timer.reset()
    assert add_offset([2, 2]) == [102, 102]
    assert timer.compute_stage_seconds() == {"encode": 10, "search": 2, "other": 0}
    assert clock.seconds == 15
