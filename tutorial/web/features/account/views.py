"""A learner's own data: carrying it to another device, downloading it, deleting it."""

from tempfile import TemporaryFile

from flask import Blueprint, flash, request, send_file, session, url_for
from flask_babel import gettext as _
from werkzeug import Response

from tutorial.services.devices import Device, hand_over, merge_into
from tutorial.store.device_links import ensure_link, link_token, linked_learner, renew_link
from tutorial.store.learners import delete_learner
from tutorial.store.personal_data import has_progress, learner_json
from tutorial.web.core.db import db, writing
from tutorial.web.core.errors import refuse
from tutorial.web.core.limits import rate_limit
from tutorial.web.core.replies import never_stored, see_other, unstored_page
from tutorial.web.core.visitor import ensure_learner, learner_id, switch_learner
from tutorial.web.ui.sharing import qr_code

blueprint = Blueprint("account", __name__, url_prefix="/account")


@blueprint.get("/")
def index() -> Response:
    token = link_token(db(), learner_id())
    link = token and url_for(".open_link", token=token, _external=True)
    return unstored_page(
        "account/index.html", link=link, qr=link and qr_code(link), set_aside=_device().set_aside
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
    return _report(_("Here is your new link. The old one no longer works."))


@blueprint.get("/link/<token>")
def open_link(token: str) -> Response:
    """Only asks: a chat program's preview, or a link pressed by mistake, must change nothing."""
    return unstored_page(
        "account/link.html",
        is_here=_owner(token) == learner_id(),
        has_own=has_progress(db(), learner_id()),
        hands_back=_device().forgets_learner_for(token),
    )


@blueprint.post("/link/<token>")
@rate_limit("account")
def use_link(token: str) -> Response:
    owner, device = _owner(token), _device()
    # A guest who hands the browser back keeps their own progress.
    merges = "merge" in request.form and not device.forgets_learner_for(token)
    if owner != learner_id():
        if merges:
            merge_into(db(), learner_id(), owner)
        _switch(owner, hand_over(db(), device, learner_id(), token))
    if merges:
        return _report(_("The two are merged, and all your progress is now in this browser."))
    return _report(_("Your progress is now in this browser too."))


@blueprint.post("/leave")
def leave() -> Response:
    _switch(None, _device()._replace(has_guest=False))
    return _report(_("This browser has forgotten you. Your private link brings your progress back."))


@blueprint.post("/forget-earlier")
def forget_earlier() -> Response:
    session.update(Device([], [], has_guest=False)._asdict())
    return _report(_("This browser has forgotten the earlier progress."))


@blueprint.get("/data.json")
@rate_limit("account")
def data() -> Response:
    """By way of a file, so that a slow download holds neither memory nor the database."""
    file = TemporaryFile()  # noqa: SIM115 - the response closes it
    size = sum(file.write(part.encode()) for part in learner_json(db(), learner_id()))
    file.seek(0)
    response = send_file(
        file, "application/json", as_attachment=True, download_name="spades-data.json", conditional=False
    )
    response.content_length = size
    return never_stored(response)


@blueprint.post("/delete")
@rate_limit("account")
def delete() -> Response:
    with writing() as store:
        delete_learner(store, learner_id())
    _switch(None, _device()._replace(has_guest=False))
    return _report(_("Your data has been deleted."))


def _report(news: str) -> Response:
    flash(news, "good")
    return see_other(url_for(".index"))


def _owner(token: str) -> str:
    return linked_learner(db(), token) or refuse(
        404, _("This private link no longer works. Get the current one on the device that has your progress.")
    )


def _device() -> Device:
    links = [token for token in session.get("set_aside", ()) if linked_learner(db(), token)]
    # Older cookies hold only the links. Whoever displaced those came by a link, and so has one.
    has_guest = session.get("has_guest", bool(links and link_token(db(), learner_id())))
    return Device(links, session.get("guests", []), has_guest)


def _switch(learner: str | None, device: Device) -> None:
    session.update(device._asdict())
    switch_learner(learner)
