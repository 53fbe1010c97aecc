"""The coordinates of the page's two plots."""

from typing import NamedTuple

from decoding.reporting.comparisons import Intervals
from fadco_core.statistics import ConfidenceInterval

_WIDTH, _HEIGHT = 440, 240
_TICK_STEPS = (0.005, 0.01, 0.02, 0.05, 0.1, 0.2)
_MAX_TICK_COUNT = 6


class Axis(NamedTuple):
    """One metric of a scatter plot, in pixels."""

    metric: str
    length: int
    ticks: list[tuple[float, str]]
    intervals: dict[str, ConfidenceInterval]
    """By system."""


class StagePlot(NamedTuple):
    """The stacked bars of time by stage."""

    stages: list[str]
    max_seconds: float


def build_scatter_plot(systems: dict[str, Intervals]) -> tuple[Axis, Axis] | None:
    """Return the axes of content and of faithfulness, or `None` unless several systems have a metric of each."""

    def find_common_metric(*names: str) -> str | None:
        return next((name for name in names if all(name in intervals for intervals in systems.values())), None)

    x_metric, y_metric = find_common_metric("recall", "rouge1"), find_common_metric("judge", "supported")
    if len(systems) < 2 or not x_metric or not y_metric:
        return None
    return _build_axis(systems, x_metric, 0, _WIDTH), _build_axis(systems, y_metric, _HEIGHT, 0)


def build_stage_plot(stage_seconds: dict[str, dict[str, float]]) -> StagePlot:
    """Return the stages of any system, and the length of the longest bar."""
    stages = dict.fromkeys(stage for seconds in stage_seconds.values() for stage in seconds)
    return StagePlot(list(stages), max(sum(seconds.values()) for seconds in stage_seconds.values()) or 1)


def _build_axis(systems: dict[str, Intervals], metric: str, start_pixel: int, end_pixel: int) -> Axis:
    """Scale a rate so that every system's interval is visible."""
    low = max(0.0, min(intervals[metric]["low"] for intervals in systems.values()) - 0.01)
    high = min(1.0, max(intervals[metric]["high"] for intervals in systems.values()) + 0.01)

    def to_pixel(value: float) -> float:
        return round(start_pixel + (value - low) / (high - low) * (end_pixel - start_pixel), 1)

    step = next(step for step in _TICK_STEPS if (high - low) / step < _MAX_TICK_COUNT)
    ticks = [index * step for index in range(round(1 / step) + 1) if low <= index * step <= high]
    return Axis(
        metric,
        abs(end_pixel - start_pixel),
        [(to_pixel(tick), f"{100 * tick:g}") for tick in ticks],
        {
            label: {key: to_pixel(intervals[metric][key]) for key in ("mean", "low", "high")}
            for label, intervals in systems.items()
        },
    )
