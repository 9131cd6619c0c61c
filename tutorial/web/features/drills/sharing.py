"""Answering a question that someone has sent. Nothing of the sender's is shown or changed."""

from flask import abort, render_template, url_for
from flask_babel import gettext as _
from werkzeug import Response

from tutorial.drills.question import Question
from tutorial.drills.rounds import Asked
from tutorial.store.drills import questions, rounds
from tutorial.web.core.db import db, writing
from tutorial.web.core.errors import refuse
from tutorial.web.core.limits import rate_limit
from tutorial.web.core.visitor import ensure_learner
from tutorial.web.features.drills.round_pages import already_answered, answer_with_form
from tutorial.web.features.drills.routes import blueprint
from tutorial.web.features.drills.share_links import shared_question


@blueprint.get("/q/<token>/")
def shared(token: str) -> str:
    return render_template("drills/shared.html", question=_question(token))


@blueprint.post("/q/<token>/")
@rate_limit("new_round")
def answer_shared(token: str) -> Response:
    question, learner = _question(token), ensure_learner()
    with writing() as store:
        round_ = rounds.start_shared(store, learner, question.rules, question.fingerprint)
        if round_.awaits_question:
            questions.pose(store, round_, Asked(question), question.fingerprint)
    round_ = rounds.find_round(db(), learner, round_.id) or abort(404)
    posed = questions.find_question(db(), round_.id, 1) or abort(404)
    if posed.answer:
        return already_answered(round_)
    return answer_with_form(round_, posed)


def _question(token: str) -> Question:
    gone = _("This question is gone. The link may be cut short, or its sender may have deleted their data.")
    posed = shared_question(token) or refuse(404, gone, way_on=(url_for(".index"), _("All drills")))
    return posed.question
