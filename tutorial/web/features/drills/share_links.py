"""A link to one question. It is signed, so it cannot be guessed or turned into a link to another."""

import hashlib

from flask import current_app, url_for
from itsdangerous import BadSignature, Signer

from tutorial.store.drills.questions import Posed, find_question
from tutorial.web.core.db import db


def share_url(posed: Posed) -> str:
    token = _signer().sign(f"{posed.round_id}-{posed.number}").decode()
    return url_for("drills.shared", token=token, _external=True)


def shared_question(token: str) -> Posed | None:
    try:
        round_id, _dash, number = _signer().unsign(token).decode().partition("-")
    except BadSignature:
        return None
    return find_question(db(), round_id, int(number))


def _signer() -> Signer:
    return Signer(current_app.config["SECRET_KEY"], salt="question", digest_method=hashlib.sha224)
