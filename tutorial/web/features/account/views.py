import json
from datetime import date

from flask import Blueprint, request, session, url_for
from flask_babel import gettext as _
from werkzeug import Response

from tutorial.store.base import now
from tutorial.store.device_links import ensure_link, link_token, linked_learner, renew_link
from tutorial.store.learners import delete_learner
from tutorial.store.personal_data import has_progress, learner_rows
from tutorial.web.core.db import db, writing
from tutorial.web.core.errors import refuse
from tutorial.web.core.limits import rate_limit
from tutorial.web.core.replies import see_other, unstored_page
from tutorial.web.core.visitor import ensure_learner, learner_id, switch_learner
from tutorial.web.ui.sharing import download, qr_code

blueprint = Blueprint("account", __name__, url_prefix="/account")

# In the session: the links of the learners that this browser was before it opened another's link.
_SET_ASIDE = "set_aside"
# A cookie holds about 4 KB.
_MAX_SET_ASIDE = 50


@blueprint.get("/")
def index() -> Response:
    token = link_token(db(), learner_id())
    link = token and url_for(".open_link", token=token, _external=True)
    return unstored_page(
        "account/index.html",
        link=link,
        qr=link and qr_code(link),
        set_aside=_set_aside(),
        done=request.args.get("done"),
    )


@blueprint.post("/link")
@rate_limit("account")
def make_link() -> Response:
    learner = ensure_learner()
    with writing() as store:
        ensure_link(store, learner)
    return see_other(url_for(".index"))


@blueprint.post("/new-link")
@rate_limit("account")
def replace_link() -> Response:
    with writing() as store:
        renew_link(store, learner_id())
    return see_other(url_for(".index", done="renewed"))


@blueprint.get("/link/<token>")
def open_link(token: str) -> Response:
    """Only asks: a chat program's preview, or a link pressed by mistake, must change nothing."""
    is_here = _owner(token) == learner_id()
    return unstored_page("account/link.html", is_here=is_here, has_own=has_progress(db(), learner_id()))


@blueprint.post("/link/<token>")
@rate_limit("account")
def use_link(token: str) -> Response:
    owner, current = _owner(token), learner_id()
    if owner != current:
        set_aside = [other for other in _set_aside() if other != token]
        if current and has_progress(db(), current):
            with writing() as store:
                set_aside.insert(0, ensure_link(store, current))
        session[_SET_ASIDE] = set_aside[:_MAX_SET_ASIDE]
        switch_learner(owner)
    return see_other(url_for(".index", done="linked"))


@blueprint.post("/leave")
def leave() -> Response:
    switch_learner(None)
    return see_other(url_for(".index", done="left"))


@blueprint.get("/data.json")
@rate_limit("account")
def data() -> Response:
    content = {"downloaded_at": now(), "tables": learner_rows(db(), learner_id())}
    text = json.dumps(content, ensure_ascii=False, indent=1, default=_iso_format)
    return download(text, "spades-data.json", "application/json")


@blueprint.post("/delete")
@rate_limit("account")
def delete() -> Response:
    with writing() as store:
        delete_learner(store, learner_id())
    switch_learner(None)
    return see_other(url_for(".index", done="deleted"))


def _owner(token: str) -> str:
    return linked_learner(db(), token) or refuse(
        404, _("This private link no longer works. Get the current one on the device that has your progress.")
    )


def _set_aside() -> list[str]:
    return [token for token in session.get(_SET_ASIDE, ()) if linked_learner(db(), token)]


def _iso_format(moment: date) -> str:
    return moment.isoformat()
