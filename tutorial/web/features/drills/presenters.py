"""What a round's page shows, and what can be sent from it: a question's signed link, or the result."""

import hashlib
from functools import partial

from flask import current_app, url_for
from flask_babel import format_date
from flask_babel import gettext as _
from itsdangerous import BadSignature, Signer

from tutorial.drills.rounds import Mode
from tutorial.services.rounds import Stage
from tutorial.spades.notation import rules_text
from tutorial.store.drills.questions import Posed
from tutorial.store.drills.rounds import Round
from tutorial.web.wording.drills import round_name


def stage_context(stage: Stage) -> dict[str, object]:
    posed, is_waiting = stage.posed, stage.is_waiting
    context: dict[str, object] = {"round": stage.round, "posed": posed, "waiting": is_waiting}
    if posed and posed.is_answered and not is_waiting:
        context["answered"] = posed.question.looking_back(posed.answer)
        context["link"] = question_link(posed)
        context["verdict"] = posed.question.grade(posed.answer)
    return context


def result_text(round_: Round) -> str | None:
    """A daily set's or a streak's result to send. It shows nothing of the questions."""
    name = round_name(round_.mode, round_.kind)
    address = partial(url_for, rules=rules_text(round_.rules), _external=True)
    if round_.day:
        score = _("%(right)d of %(total)d right", right=round_.right, total=len(round_.marks))
        marks = "".join("✅" if right else "❌" for right in round_.marks)
        day = format_date(round_.day, "long")
        return f"Spades · {name} · {day}\n{score}\n{marks}\n{address('drills.daily')}"
    if round_.mode is Mode.STREAK:
        score = _("Streak: %(count)d", count=round_.right)
        return f"Spades · {name}\n{score}\n{address('drills.start', kind=round_.kind)}"
    return None


def question_link(posed: Posed) -> str:
    token = _signer().sign(f"{posed.round_id}-{posed.number}").decode()
    return url_for("drills.shared", token=token, _external=True)


def read_question_link(token: str) -> tuple[str, int] | None:
    """The round and the question's number. The signature keeps one link from being turned into another."""
    try:
        round_id, _dash, number = _signer().unsign(token).decode().partition("-")
    except BadSignature:
        return None
    return round_id, int(number)


def _signer() -> Signer:
    return Signer(current_app.config["SECRET_KEY"], salt="question", digest_method=hashlib.sha224)
