"""The charts of the progress page."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from babel.dates import format_skeleton
from flask_babel import get_locale
from flask_babel import gettext as _

from tutorial.drills.question import Kind
from tutorial.drills.skill import LEVEL_STARTS, Skill
from tutorial.web.ui.charts import Bar, BarChart, LineChart, Reference, Series, bar_chart, line_chart
from tutorial.web.wording import percent
from tutorial.web.wording.drills import kind_name


def rating_chart(kind: Kind, history: Sequence[tuple[datetime, int]]) -> LineChart:
    one_each = {when.date(): when for when, _rating in history}
    days = {day: format_skeleton("MMMd", when, locale=get_locale()) for day, when in one_each.items()}
    levels = [Reference(_("Level %(level)d", level=level), start) for level, start in LEVEL_STARTS.items()]
    return line_chart(
        _("Rating after each round: %(drill)s", drill=kind_name(kind)),
        _("Date"),
        [days[when.date()] for when, _rating in history],
        [Series(_("Rating"), [rating for _when, rating in history])],
        references=levels,
    )


def accuracy_chart(played: Mapping[Kind, Skill]) -> BarChart:
    bars = [
        Bar(kind_name(kind), skill.accuracy, f"{percent(skill.accuracy)} ({skill.right}/{skill.answered})")
        for kind, skill in played.items()
    ]
    return bar_chart(_("Right answers in each drill"), bars, full=1)
