"""The geometry of the site's charts, which templates/macros/charts.html draws.

Positions are percentages of the plot, so a chart stretches to any width while its text keeps its size.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

ValueText = Callable[[Any], str]

# As many as fit on a 320 px screen.
_MAX_X_LABELS = 7
_MAX_X_LABEL_CHARACTERS = 24
_MAX_MARKERS = 26
_Y_INTERVALS = 5


class Series(NamedTuple):
    """One value for each label of the chart; None where there is none."""

    name: str
    values: Sequence[float | None]


class Reference(NamedTuple):
    """A level line, such as the target score."""

    name: str
    value: float


class Bar(NamedTuple):
    label: str
    value: float
    text: str
    highlighted: bool = False


class Tick(NamedTuple):
    text: str
    position: float


class Line(NamedTuple):
    name: str
    points: list[tuple[float, float]]

    @property
    def markers(self) -> list[tuple[float, float]]:
        return self.points if len(self.points) <= _MAX_MARKERS else self.points[-1:]


@dataclass(frozen=True)
class LineChart:
    title: str
    x_name: str
    lines: list[Line]
    references: list[Tick]
    x_ticks: list[Tick]
    y_ticks: list[Tick]
    rows: list[tuple[str, list[str]]]


@dataclass(frozen=True)
class BarChart:
    title: str
    bars: list[tuple[Bar, float]]  # each with its length


def line_chart(
    title: str,
    x_name: str,
    labels: Sequence[str],
    series: Sequence[Series],
    *,
    references: Sequence[Reference] = (),
    value_text: ValueText = str,
    span: tuple[float, float] | None = None,
) -> LineChart:
    """Up to four series over evenly spaced labels. The axis covers `span`, or else all the values.

    Give a span of chances as floats, `(0.0, 1.0)`: an axis between integers shows only integers.
    """
    values = [value for each in series for value in each.values if value is not None]
    levels = _round_levels(span or [*values, *(reference.value for reference in references)] or [0])

    def x(index: int) -> float:
        return round(100 * index / (len(labels) - 1), 2) if len(labels) > 1 else 50

    def y(value: float) -> float:
        return round(100 * (levels[-1] - value) / (levels[-1] - levels[0]), 2)

    def cell(value: float | None) -> str:
        return "" if value is None else value_text(value)

    return LineChart(
        title,
        x_name,
        lines=[
            Line(name, [(x(index), y(value)) for index, value in enumerate(data) if value is not None])
            for name, data in series
        ],
        references=[Tick(name, y(value)) for name, value in references],
        x_ticks=[Tick(labels[index], x(index)) for index in _labels_that_fit(labels)],
        y_ticks=[Tick(value_text(level), y(level)) for level in levels],
        rows=[(label, [cell(each.values[index]) for each in series]) for index, label in enumerate(labels)],
    )


def bar_chart(title: str, bars: Sequence[Bar], *, full: float | None = None) -> BarChart:
    """Bars from zero. `full` is the value that fills the plot; by default, the largest."""
    full = full or max((bar.value for bar in bars), default=0) or 1
    return BarChart(title, [(bar, round(100 * bar.value / full, 2)) for bar in bars])


def _round_levels(values: Sequence[float]) -> list[float]:
    """Evenly spaced round numbers that enclose the values. Whole values get whole levels."""
    low, high = min(values), max(values)
    if low == high:
        low, high = low - 1, high + 1
    rough = (high - low) / _Y_INTERVALS
    if all(isinstance(value, int) for value in values):
        rough = max(rough, 1)
    magnitude = 10 ** math.floor(math.log10(rough))
    step = next(magnitude * factor for factor in (1, 2, 5, 10) if magnitude * factor >= rough)
    first, last = math.floor(round(low / step, 9)), math.ceil(round(high / step, 9))
    return [round(index * step, 9) for index in range(first, last + 1)]


def _labels_that_fit(labels: Sequence[str]) -> range:
    longest = max(map(len, labels), default=0) or 1
    room = max(2, min(_MAX_X_LABELS, _MAX_X_LABEL_CHARACTERS // longest))
    return range(0, len(labels), max(1, math.ceil(len(labels) / room)))
