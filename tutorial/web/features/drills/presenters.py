"""What a round's page shows, and the signed link to one of its questions."""

import hashlib

from flask import current_app, url_for
from itsdangerous import BadSignature, Signer

from tutorial.services.rounds import Stage


def stage_context(stage: Stage) -> dict[str, object]:
    posed, is_waiting = stage.posed, stage.is_waiting
    context: dict[str, object] = {"round": stage.round, "posed": posed, "waiting": is_waiting}
    if posed and posed.is_answered and not is_waiting:
        token = _signer().sign(f"{posed.round_id}-{posed.number}").decode()
        context["share"] = url_for("drills.shared", token=token, _external=True)
        context["verdict"] = posed.question.grade(posed.answer)
    return context


def read_question_link(token: str) -> tuple[str, int] | None:
    """The round and the question's number. The signature keeps one link from being turned into another."""
    try:
        round_id, _dash, number = _signer().unsign(token).decode().partition("-")
    except BadSignature:
        return None
    return round_id, int(number)


def _signer() -> Signer:
    return Signer(current_app.config["SECRET_KEY"], salt="question", digest_method=hashlib.sha224)
