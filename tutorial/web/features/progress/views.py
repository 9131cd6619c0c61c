"""A learner's play and drills in figures, the mistakes that recur, and what to practise next."""

from flask import Blueprint, render_template, request, url_for
from flask_babel import gettext as _
from werkzeug import Response

from tutorial.drills.suggestions import findings, practice_for
from tutorial.services.insights import count_blanks, go_through_older, play_record
from tutorial.services.rounds import overview
from tutorial.store.drills.rounds import rating_history
from tutorial.store.tallies import recent_lapses
from tutorial.table import TableError
from tutorial.web.core.db import db
from tutorial.web.core.errors import refuse
from tutorial.web.core.limits import rate_limit
from tutorial.web.core.replies import see_other
from tutorial.web.core.visitor import current_rules, learner_id
from tutorial.web.features.progress.play import YourPlay
from tutorial.web.features.progress.presenters import accuracy_chart, rating_chart

blueprint = Blueprint("progress", __name__, url_prefix="/progress")

LAPSES_SHOWN = 3


@blueprint.get("/")
def index() -> str:
    count_blanks(db(), learner_id())
    progress = overview(db(), learner_id(), current_rules())
    play = YourPlay(play_record(db(), learner_id()), request.args.get("figure"))
    played = {kind: each.skill for kind, each in progress.masteries.items() if each.skill.answered}
    asked_for = [kind for kind in played if kind == request.args.get("kind")]
    charted = max(asked_for or played, key=lambda kind: played[kind].answered, default=None)
    return render_template(
        "progress/index.html",
        play=play,
        leaks=[
            (
                each,
                practice_for(each, current_rules()),
                recent_lapses(db(), learner_id(), each.leak, LAPSES_SHOWN),
            )
            for each in play.leaks
        ],
        played=played,
        findings=findings({kind: each.skill for kind, each in progress.masteries.items()}, current_rules()),
        charted=charted,
        rating_chart=charted and rating_chart(charted, rating_history(db(), learner_id(), charted)),
        accuracy_chart=accuracy_chart(played),
        **progress._asdict(),
    )


@blueprint.post("/")
@rate_limit("coach")
def go_through() -> Response:
    try:
        go_through_older(db(), learner_id())
    except TableError:
        refuse(503, _("The coach is warming up or busy. Try again in a moment."))
    return see_other(url_for(".index", _anchor="your-play"))
