"""The "Your play" part of the page: a learner's figures beside the bots', now and over time."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from babel.dates import format_skeleton
from flask_babel import get_locale, pgettext
from flask_babel import gettext as _

from tutorial.bots import Level
from tutorial.coach import insights
from tutorial.coach.insights import AVERAGES, FIGURES, LOSSES, RATES, Figure, Habit, Strength, bot_standards
from tutorial.coach.tally import Tally, added
from tutorial.services.insights import PlayRecord
from tutorial.web.features.progress.wording import figure_names
from tutorial.web.ui.charts import LineChart, Reference, Series, line_chart
from tutorial.web.wording import level_name, percent
from tutorial.web.wording.figures import decimal

STRENGTH = "strength"
_RECURRING_SHOWN = 4
_MONTHS_TO_CHART = 4
# A point of the chart by deals stands for this many runs, since one alone is mostly luck.
_RUNS_IN_A_POINT = 3


class FigureRow(NamedTuple):
    key: str
    name: str
    values: list[str | None]  # the learner's, then each compared bot's; None for too few cases


@dataclass(frozen=True)
class YourPlay:
    record: PlayRecord
    asked_for: str | None  # the figure to chart
    compared = (Level.CLUB, Level.EXPERT)

    @cached_property
    def lifetime(self) -> Tally:
        return added(self.record.months.values())

    @cached_property
    def recent(self) -> Tally:
        return added(self.record.runs)

    @property
    def strength(self) -> Strength | None:
        return insights.strength_of(self.recent, bot_standards())

    @property
    def bot_strengths(self) -> dict[Level, int]:
        found = {
            level: insights.strength_of(tally, bot_standards()) for level, tally in bot_standards().items()
        }
        return {level: strength.value for level, strength in found.items() if strength}

    @property
    def can_tell_leaks(self) -> bool:
        return self.recent["judged_deals"] >= insights.FEWEST_CASES

    @cached_property
    def leaks(self) -> list[Habit]:
        return insights.biggest_leaks(self.recent, bot_standards())

    @cached_property
    def habits(self) -> list[Habit]:
        return insights.habits(self.recent)

    @property
    def recurring(self) -> list[Habit]:
        repeated = (each for each in self.habits if each.errors >= insights.RECURRING_ERRORS)
        return sorted(repeated, key=lambda each: -each.errors)[:_RECURRING_SHOWN]

    @property
    def results(self) -> list[FigureRow]:
        return self._rows(RATES | AVERAGES)

    @property
    def losses(self) -> list[FigureRow]:
        return self._rows(LOSSES)

    @property
    def charted(self) -> str:
        if self.asked_for in FIGURES:
            return str(self.asked_for)
        return STRENGTH if self.strength else "contracts"

    @property
    def chart(self) -> LineChart | None:
        """None until it would have two points."""
        key, (x_name, periods) = self.charted, self._periods()
        values = [_value(key, tally) for tally in periods.values()]
        if sum(value is not None for value in values) < 2:
            return None
        name = _("Playing strength") if key == STRENGTH else figure_names()[key]
        bots = {level_name(level): _value(key, bot_standards()[level]) for level in self.compared}
        return line_chart(
            _("Points lost a decision: %(part)s", part=name) if key in LOSSES else name,
            x_name,
            list(periods),
            [Series(name, values)],
            references=[Reference(bot, value) for bot, value in bots.items() if value is not None],
            value_text=_writer(key),
        )

    def _periods(self) -> tuple[str, Mapping[str, Tally]]:
        months, runs = self.record.months, self.record.runs
        if len(months) >= _MONTHS_TO_CHART:
            return _("Month"), {
                format_skeleton("yMMM", each, locale=get_locale()): months[each] for each in months
            }
        earlier = self.lifetime["deals"] - self.recent["deals"]
        ends = accumulate(run["deals"] for run in runs)
        return pgettext("chart", "Deal"), {
            str(round(earlier + end)): added(runs[:count][-_RUNS_IN_A_POINT:])
            for count, end in enumerate(ends, 1)
        }

    def _rows(self, figures: Mapping[str, Figure]) -> list[FigureRow]:
        tallies = self.lifetime, *(bot_standards()[level] for level in self.compared)
        return [
            FigureRow(key, name, [_text(key, figures[key].of(tally)) for tally in tallies])
            for key, name in figure_names().items()
            if key in figures
        ]


def _value(key: str, tally: Tally) -> float | None:
    if key != STRENGTH:
        return FIGURES[key].of(tally)
    strength = insights.strength_of(tally, bot_standards())
    return strength.value if strength else None


def _writer(key: str) -> Callable[[float], str]:
    return str if key == STRENGTH else percent if key in RATES else decimal


def _text(key: str, value: float | None) -> str | None:
    return None if value is None else _writer(key)(value)
