"""Ratings, accuracy, the mistakes that recur, and what to practise next."""

from collections.abc import Mapping

from babel.dates import format_skeleton
from flask import Blueprint, render_template, request
from flask_babel import get_locale
from flask_babel import gettext as _

from tutorial.drills.question import Kind
from tutorial.drills.skill import LEVEL_STARTS, Skill
from tutorial.drills.suggestions import findings, suggest
from tutorial.store.drills import reviews, rounds, skills
from tutorial.web.core.db import db
from tutorial.web.core.visitor import learner_id
from tutorial.web.ui.charts import Bar, BarChart, LineChart, Reference, Series, bar_chart, line_chart
from tutorial.web.wording import percent
from tutorial.web.wording.drills import kind_name

blueprint = Blueprint("progress", __name__, url_prefix="/progress")


@blueprint.get("/")
def index() -> str:
    masteries = skills.masteries(db(), learner_id())
    by_kind = {kind: mastery.skill for kind, mastery in masteries.items()}
    played = {kind: skill for kind, skill in by_kind.items() if skill.answered}
    asked_for = [kind for kind in played if kind == request.args.get("kind")]
    charted = max(asked_for or played, key=lambda kind: played[kind].answered, default=None)
    return render_template(
        "progress/index.html",
        masteries=masteries,
        played=played,
        advice=suggest(by_kind),
        findings=findings(by_kind),
        queue=reviews.queue(db(), learner_id()),
        charted=charted,
        rating_chart=charted and _rating_chart(charted),
        accuracy_chart=_accuracy_chart(played),
    )


def _rating_chart(kind: Kind) -> LineChart:
    history = rounds.rating_history(db(), learner_id(), kind)
    one_each = {when.date(): when for when, _rating in history}
    days = {day: format_skeleton("MMMd", when, locale=get_locale()) for day, when in one_each.items()}
    return line_chart(
        _("Rating after each round: %(drill)s", drill=kind_name(kind)),
        _("Date"),
        [days[when.date()] for when, _rating in history],
        [Series(_("Rating"), [rating for _when, rating in history])],
        references=[
            Reference(_("Level %(level)d", level=level), start) for level, start in LEVEL_STARTS.items()
        ],
    )


def _accuracy_chart(played: Mapping[Kind, Skill]) -> BarChart:
    bars = [
        Bar(kind_name(kind), skill.accuracy, f"{percent(skill.accuracy)} ({skill.right}/{skill.answered})")
        for kind, skill in played.items()
    ]
    return bar_chart(_("Right answers in each drill"), bars, full=1)
