"""Who is asking, and under which rules. Both live in cookies, so reading a page writes no row."""

import hashlib
from contextlib import suppress
from typing import Any

from flask import Flask, current_app, g, has_request_context, redirect, request, session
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
from tutorial.web.core.links import url_under_rules, url_without

DRAFT = "draft"  # the session's key for a form that was put aside
_LEARNER_COOKIE = "spades_learner"
_RULES_COOKIE = "spades_rules"
_HOUSE_RULES_COOKIE = "spades_house_rules"


def init_app(app: Flask) -> None:
    app.before_request(_read_rules_link)
    app.after_request(_write_cookies)


class CarriesBorrowedRules(Flask):
    def url_for(self, /, endpoint: str, **values: Any) -> str:
        """Borrowed rules go along from page to page, but not in a link to hand over, or to a game's rules."""
        rules = borrowed_rules() if has_request_context() else None
        if rules and not values.get("_external") and not values.get("under"):
            values.setdefault("rules", rules_text(rules))
        return super().url_for(endpoint, **values)


def current_rules() -> Rules:
    """The rules in the address, else those kept last, else the language's preset."""
    return borrowed_rules() or _kept_rules() or PRESETS[current_language().preset]


def borrowed_rules() -> Rules | None:
    """The rules in the address, if they were not kept because the visitor has house rules of their own."""
    borrowed: Rules | None = g.get("borrowed_rules")
    return borrowed


def own_house_rules() -> Rules | None:
    """The house rules kept last, even if a preset has been kept since."""
    kept = _kept_rules()
    if kept and not kept.preset:
        return kept
    return _house_rules_in(_RULES_COOKIE) or _house_rules_in(_HOUSE_RULES_COOKIE)


def keep_rules(rules: Rules) -> None:
    g.kept_rules = rules


def rules_cookies() -> tuple[str | None, str | None]:
    """All that a page's rules depend on, apart from its address."""
    return request.cookies.get(_RULES_COOKIE), request.cookies.get(_HOUSE_RULES_COOKIE)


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
    session.pop(DRAFT, None)


def _first_id() -> str:
    # Drawn from the session's random token, so that a double tap on the first button makes one learner.
    seed = session.get("csrf_token") or new_token()
    return hashlib.sha256(_signer().sign(f"first id {seed}")).hexdigest()[:32]


def _signer() -> Signer:
    return Signer(current_app.config["SECRET_KEY"], salt="learner", digest_method=hashlib.sha256)


def _kept_rules() -> Rules | None:
    return g.get("kept_rules") or _rules_in(_RULES_COOKIE)


def _rules_in(cookie: str) -> Rules | None:
    try:
        return read_rules(request.cookies[cookie]) if cookie in request.cookies else None
    except BadOptionError:
        return None


def _house_rules_in(cookie: str) -> Rules | None:
    rules = _rules_in(cookie)
    return None if rules and rules.preset else rules


def _read_rules_link() -> Response | None:
    if not (text := request.args.get("rules")):
        return None
    try:
        rules = read_rules(text)
    except BadOptionError:
        refuse(
            400,
            _("The rules in this link cannot be read. It may have been cut short or mistyped."),
            way_on=(url_under_rules(None), _("Open the page with your usual rules")),
        )
    if "keep_rules" in request.args:
        keep_rules(rules)
        # A redirect leaves no address in the history that would keep them again.
        return redirect(url_without("rules", "keep_rules"), 303)
    own = own_house_rules()
    if own and rules not in (own, _kept_rules()):
        g.borrowed_rules = rules
    else:
        keep_rules(rules)
    return None


def _write_cookies(response: Response) -> Response:
    if "kept_rules" in g and (text := rules_text(g.kept_rules)) != request.cookies.get(_RULES_COOKIE):
        remember(response, _RULES_COOKIE, text)
        if g.kept_rules.preset and (own := own_house_rules()):
            remember(response, _HOUSE_RULES_COOKIE, rules_text(own))
    if g.get("renew_learner"):
        remember(response, _LEARNER_COOKIE, g.learner_id and _signer().sign(g.learner_id).decode())
    return response
