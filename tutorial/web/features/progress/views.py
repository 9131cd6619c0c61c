"""Ratings, accuracy, the mistakes that recur, and what to practise next."""

from flask import Blueprint, render_template, request

from tutorial.drills.suggestions import findings
from tutorial.services.rounds import overview
from tutorial.store.drills.rounds import rating_history
from tutorial.web.core.db import db
from tutorial.web.core.visitor import current_rules, learner_id
from tutorial.web.features.progress.presenters import accuracy_chart, rating_chart

blueprint = Blueprint("progress", __name__, url_prefix="/progress")


@blueprint.get("/")
def index() -> str:
    progress = overview(db(), learner_id(), current_rules())
    played = {kind: each.skill for kind, each in progress.masteries.items() if each.skill.answered}
    asked_for = [kind for kind in played if kind == request.args.get("kind")]
    charted = max(asked_for or played, key=lambda kind: played[kind].answered, default=None)
    return render_template(
        "progress/index.html",
        played=played,
        findings=findings({kind: each.skill for kind, each in progress.masteries.items()}, current_rules()),
        charted=charted,
        rating_chart=charted and rating_chart(charted, rating_history(db(), learner_id(), charted)),
        accuracy_chart=accuracy_chart(played),
        **progress._asdict(),
    )
