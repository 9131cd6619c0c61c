"""Who is asking, and under which rules. Both live in cookies, so reading a page writes no row."""

import hashlib
from contextlib import suppress

from flask import Flask, current_app, g, request, session
from flask_babel import gettext as _
from itsdangerous import BadSignature, Signer
from werkzeug import Response

from tutorial.spades import PRESETS, BadOptionError, Rules
from tutorial.spades.notation import read_rules, rules_text
from tutorial.store.learners import record_visit, seen_lately
from tutorial.store.tokens import new_token
from tutorial.web.core.cookies import remember
from tutorial.web.core.db import db, writing
from tutorial.web.core.errors import refuse
from tutorial.web.core.languages import current_language
from tutorial.web.core.links import url_under_rules

_LEARNER_COOKIE = "spades_learner"
_RULES_COOKIE = "spades_rules"


def init_app(app: Flask) -> None:
    app.before_request(_read_rules_link)
    app.after_request(_write_cookies)


def current_rules() -> Rules:
    """The rules in the address, else those chosen last, else the language's preset."""
    chosen: Rules | None = g.get("chosen_rules")
    if chosen is None and _RULES_COOKIE in request.cookies:
        with suppress(BadOptionError):
            chosen = read_rules(request.cookies[_RULES_COOKIE])
    return chosen or PRESETS[current_language().preset]


def reading_rules() -> Rules:
    """A rules page opened from a match or a sheet follows that game's rules, and remembers nothing."""
    if request.endpoint == "rules.page" and "under" in request.args and "rules" not in request.args:
        with suppress(BadOptionError):
            return read_rules(request.args["under"])
    return current_rules()


def learner_id() -> str | None:
    """The visitor's id, or None for a stranger. It may have no row: the learner may have been deleted."""
    if "learner_id" not in g:
        try:
            g.learner_id = _signer().unsign(request.cookies.get(_LEARNER_COOKIE, "")).decode()
        except BadSignature:
            g.learner_id = None
    known: str | None = g.learner_id
    return known


def ensure_learner() -> str:
    """The visitor's id, with a row behind it. For posts only."""
    learner = learner_id() or _first_id()
    if not seen_lately(db(), learner):
        with writing() as store:
            record_visit(store, learner)
        g.renew_learner = True
    elif learner_id() is None:
        g.renew_learner = True
    g.learner_id = learner
    return learner


def switch_learner(learner: str | None) -> None:
    """Make this browser another learner's, or with None a stranger's."""
    g.learner_id = learner
    g.renew_learner = True
    session.pop("csrf_token", None)


def _first_id() -> str:
    # Drawn from the session's random token, so that a double tap on the first button makes one learner.
    seed = session.get("csrf_token") or new_token()
    return hashlib.sha256(_signer().sign(f"first id {seed}")).hexdigest()[:32]


def _signer() -> Signer:
    return Signer(current_app.config["SECRET_KEY"], salt="learner", digest_method=hashlib.sha256)


def _read_rules_link() -> None:
    if token := request.args.get("rules"):
        try:
            g.chosen_rules = read_rules(token)
        except BadOptionError:
            refuse(
                400,
                _("The rules in this link cannot be read. It may have been cut short or mistyped."),
                way_on=(url_under_rules(None), _("Open the page with your usual rules")),
            )


def _write_cookies(response: Response) -> Response:
    if "chosen_rules" in g and (token := rules_text(g.chosen_rules)) != request.cookies.get(_RULES_COOKIE):
        remember(response, _RULES_COOKIE, token)
    if g.get("renew_learner"):
        remember(response, _LEARNER_COOKIE, g.learner_id and _signer().sign(g.learner_id).decode())
    return response
