"""Memoization across systems, with the time that each system would take alone."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass

UNATTRIBUTED_STAGE = "other"


@dataclass(frozen=True, eq=False)
class _Cost:
    """The time to compute one memoized value, excluding the memoized values that it used."""

    stage: str
    seconds: float
    dependencies: tuple[_Cost, ...]


class StageTimer:
    """Accumulates one system's time by stage, including the memoized results that earlier systems computed."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.reset()

    def reset(self) -> None:
        """Start timing the next system."""
        self._charged_costs: dict[_Cost, None] = {}
        self._measured_seconds, self._start_time = 0.0, self._clock()

    def measure_values[Value](self, stage: str, compute: Callable[[], Sequence[Value]]) -> list[tuple[Value, _Cost]]:
        """Call `compute`, and divide its time evenly among the values that it returns."""
        outer_costs, self._charged_costs = self._charged_costs, {}
        start_time, measured_before = self._clock(), self._measured_seconds
        try:
            values = compute()
        finally:
            dependencies, self._charged_costs = tuple(self._charged_costs), outer_costs
        seconds = self._clock() - start_time - (self._measured_seconds - measured_before)
        self._measured_seconds += seconds
        return [(value, _Cost(stage, seconds / len(values), dependencies)) for value in values]

    def charge_costs(self, costs: Iterable[_Cost]) -> None:
        """Charge `costs` and their dependencies to the current system, each at most once."""
        for cost in costs:
            self._charged_costs.update(dict.fromkeys((*cost.dependencies, cost)))

    def compute_stage_seconds(self) -> dict[str, float]:
        """Return the seconds of each stage since `reset`."""
        seconds: defaultdict[str, float] = defaultdict(float)
        for cost in self._charged_costs:
            seconds[cost.stage] += cost.seconds
        unmeasured_seconds = max(0.0, self._clock() - self._start_time - self._measured_seconds)
        seconds[UNATTRIBUTED_STAGE] = seconds.pop(UNATTRIBUTED_STAGE, 0.0) + unmeasured_seconds
        return dict(seconds)


class BatchMemoizer[Key: Hashable, Value]:
    """Wraps a batched function so that each key is computed once, and charges `timer` for every key requested."""

    def __init__(self, stage: str, compute: Callable[[list[Key]], Sequence[Value]], timer: StageTimer) -> None:
        self._stage, self._compute, self._timer = stage, compute, timer
        self._entries: dict[Key, tuple[Value, _Cost]] = {}

    def __call__(self, keys: Sequence[Key]) -> list[Value]:
        if new_keys := list(dict.fromkeys(key for key in keys if key not in self._entries)):
            entries = self._timer.measure_values(self._stage, lambda: self._compute(new_keys))
            self._entries.update(zip(new_keys, entries, strict=True))
        self._timer.charge_costs(self._entries[key][1] for key in keys)
        return [self._entries[key][0] for key in keys]


def memoize_value[Value](stage: str, compute: Callable[[], Value], timer: StageTimer) -> Callable[[], Value]:
    """Return a `BatchMemoizer` for a function without arguments."""
    memoizer = BatchMemoizer[None, Value](stage, lambda _: [compute()], timer)
    return lambda: memoizer([None])[0]
