"""The lobby, the waiting room and the table."""

from collections.abc import Sequence
from typing import NoReturn

from flask import Blueprint, flash, request, session, url_for
from flask_babel import gettext as _
from werkzeug import Response

from tutorial.bots.search import warm_up
from tutorial.services import rooms
from tutorial.services.matches import change, keep_up, make_move, start_match
from tutorial.spades import Deal, IllegalActionError, MalformedError
from tutorial.store.base import now
from tutorial.store.matches import (
    StoredPlayer,
    has_been_taught,
    last_nickname,
    latest_seats,
    load_player,
    purse,
)
from tutorial.store.rooms import StoredRoom, invited_room, load_room
from tutorial.table import TableError, TableRefusal
from tutorial.table.gold import STAKE
from tutorial.table.help import bidding_help
from tutorial.table.turns import come_back
from tutorial.web.core.db import db
from tutorial.web.core.errors import refuse
from tutorial.web.core.limits import rate_limit
from tutorial.web.core.replies import is_htmx, never_stored, page_or_fragment, see_other, unstored_page
from tutorial.web.core.visitor import current_rules, ensure_learner, learner_id
from tutorial.web.features.play import wording
from tutorial.web.features.play.forms import JoinForm, MoveForm, NewMatchForm, NewTableForm, RoomForm
from tutorial.web.features.play.presenters import Scene, as_last_seen
from tutorial.web.features.play.wording import TableNotice
from tutorial.web.ui.sharing import qr_code

MATCHES_A_PAGE = 20
_LAST_PAGE = 10_000
_NOTICE = "table_notice"  # in the session, across the redirect after a move

blueprint = Blueprint("play", __name__, url_prefix="/play")


@blueprint.get("/")
def index() -> Response:
    warm_up()
    return _lobby(NewTableForm(None, current_rules(), nickname=last_nickname(db(), learner_id())))


@blueprint.post("/")
@rate_limit("new_match")
def start() -> Response:
    form = NewMatchForm(request.form, current_rules())
    if not form.validate():
        flash(_("Those choices could not be read, so no match was started. Please choose again."), "bad")
        return see_other(url_for(".index"))
    choices = form.new_setup(), form.seat.data, form.chosen_guidance
    match_id = start_match(db(), ensure_learner(), ascii(form.data), *choices)
    return see_other(url_for(".table", match_id=match_id))


@blueprint.route("/friends", methods=["GET", "POST"])
@rate_limit("new_match")
def open_table() -> Response:
    if request.method != "POST":
        return see_other(url_for(".index", _anchor="new-table"))
    form = NewTableForm(request.form, current_rules())
    if not form.validate():
        return _lobby(form, 422)
    try:
        match_id = rooms.open_room(db(), ascii(form.data), form.new_room(ensure_learner()))
    except TableError as error:
        form.nickname.errors = [wording.turned_down(error.reason).text]
        return _lobby(form, 409)
    return see_other(url_for(".table", match_id=match_id))


@blueprint.get("/join/<token>")
def invitation(token: str) -> Response:
    """Only asks: a chat program's preview must take no seat."""
    return _invitation_page(token, JoinForm(nickname=last_nickname(db(), learner_id())))


@blueprint.post("/join/<token>")
@rate_limit("waiting_room")
def join(token: str) -> Response:
    invited, form = _invited(token), JoinForm(request.form)
    if not form.validate():
        return _invitation_page(token, form, 422)
    try:
        rooms.join(db(), invited, form.guest(ensure_learner()))
    except TableError as error:
        form.nickname.errors = [wording.turned_down(error.reason).text]
        return _invitation_page(token, form, 409)
    return see_other(url_for(".table", match_id=invited.match_id))


@blueprint.post("/<match_id>/room")
@rate_limit("waiting_room")
def arrange(match_id: str) -> Response:
    _own_room(match_id)
    form, learner = RoomForm(request.form), ensure_learner()
    try:
        if form.button == "go":
            rooms.start(db(), match_id, learner)
        elif form.button in form.HOSTS_STEPS:
            rooms.arrange(db(), match_id, learner, form.revision.data, form.hosts_step)
        else:
            rooms.change_own(db(), match_id, learner, form.own_step)
    except MalformedError:
        flash(wording.unreadable().text, "bad")
    except TableError as error:
        if (form.button, error.reason) != ("go", TableRefusal.STARTED):
            flash(wording.turned_down(error.reason).text, "bad")
    is_seated = (left := load_room(db(), match_id)) and left.room.guest_of(learner)
    return see_other(url_for(".table", match_id=match_id) if is_seated else url_for(".index"))


@blueprint.get("/<match_id>/")
def table(match_id: str) -> Response:
    if not (seen := load_player(db(), learner_id(), match_id)):
        if not (waiting := _own_room(match_id)).has_started:
            return _room_page("play/room.html", waiting)
        seen = _own_place(match_id)  # it has started this very moment
    # A page that refreshes itself is no sign that its person is there.
    stored, notice = _after(seen, None, is_there=not (is_htmx() or "watching" in request.args))
    if kept := session.pop(_NOTICE, None):
        notice = notice or TableNotice(*kept)
    return _table_page(stored, seen.player.deal, notice)


@blueprint.post("/<match_id>/")
def move(match_id: str) -> Response:
    seen, form = _own_place(match_id), MoveForm(request.form)
    ensure_learner()
    if form.button == "rematch" and seen.has_room and seen.player.table.match.result:
        return _rematch(seen)
    stored, notice = _after(seen, form, is_there=form.button != "leave")
    if form.button == "leave" and stored.player.person.is_away:
        return see_other(url_for(".index"))
    if is_htmx():
        return _table_page(stored, seen.player.deal, notice, form.pressed_cards)
    if notice:
        session[_NOTICE] = list(notice)
    return see_other(url_for(".table", match_id=match_id))


@blueprint.get("/<match_id>/news")
def news(match_id: str) -> Response:
    """What has happened since the page's revision: 204 for nothing, 205 for a new page, or the fragment."""
    known = request.args.get("revision", type=int)
    if "deal" not in request.args:
        waiting = _own_room(match_id)
        if waiting.has_started or waiting.revision == known:
            return never_stored(Response(status=205 if waiting.has_started else 204))
        return _room_page("play/_room.html", waiting)
    seen = _own_place(match_id)
    stored, notice = _after(seen, None, is_there=False)
    if stored.revision == known:
        return never_stored(Response(status=204))
    cursor = request.args.get("deal", type=int), request.args.get("actions", 0, type=int)
    return _table_page(stored, as_last_seen(stored.player.deal, *cursor), notice, page="play/_match.html")


def _lobby(table_form: NewTableForm, status: int = 200) -> Response:
    learner = learner_id()
    page = min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE)
    seats = latest_seats(db(), learner, (page - 1) * MATCHES_A_PAGE, MATCHES_A_PAGE + 1)
    return unstored_page(
        "play/lobby.html",
        status,
        words=wording,
        form=NewMatchForm(None, current_rules(), teaching=not has_been_taught(db(), learner)),
        table_form=table_form,
        purse=purse(db(), learner),
        stake=STAKE,
        seats=seats[:MATCHES_A_PAGE],
        next_page=page + 1 if len(seats) > MATCHES_A_PAGE else None,
    )


def _invited(token: str) -> StoredRoom:
    return invited_room(db(), token) or refuse(
        404, wording.turned_down(TableRefusal.WITHDRAWN).text, way_on=(url_for(".index"), _("Play a match"))
    )


def _invitation_page(token: str, form: JoinForm, status: int = 200) -> Response:
    invited = _invited(token)
    if invited.room.guest_of(learner_id()):
        return see_other(url_for(".table", match_id=invited.match_id))
    closed = (
        TableRefusal.STARTED if invited.has_started else not invited.room.free_seats and TableRefusal.FULL
    )
    return unstored_page(
        "play/invitation.html",
        status,
        room=invited.room,
        form=form,
        closed=closed and wording.turned_down(closed).text,
        stake=STAKE,
        words=wording,
    )


def _own_room(match_id: str) -> StoredRoom:
    stored = load_room(db(), match_id)
    return stored if stored and stored.room.guest_of(learner_id()) else _no_seat()


def _room_page(template: str, stored: StoredRoom) -> Response:
    warm_up()
    link = url_for(".invitation", token=stored.room.invitation, _external=True)
    own = stored.room.guest_of(learner_id())
    return unstored_page(
        template,
        stored=stored,
        room=stored.room,
        own=own,
        link=link,
        qr=qr_code(link),
        stake=STAKE,
        words=wording,
    )


def _rematch(seen: StoredPlayer) -> Response:
    try:
        match_id = rooms.rematch(db(), seen.match_id, seen.learner_id)
    except TableError as error:
        flash(wording.turned_down(error.reason).text, "bad")
        return see_other(url_for(".index"))
    return see_other(url_for(".table", match_id=match_id))


def _own_place(match_id: str) -> StoredPlayer:
    return load_player(db(), learner_id(), match_id) or _no_seat()


def _no_seat() -> NoReturn:
    message = _(
        "You have no seat at this table. It may have been closed, or the link may be meant for another "
        "browser. To join friends, ask them for the invitation."
    )
    refuse(404, message, way_on=(url_for(".index"), _("Play a match")))


def _after(
    seen: StoredPlayer, form: MoveForm | None, is_there: bool
) -> tuple[StoredPlayer, TableNotice | None]:
    """The table after whatever was due and then the posted move, and what to say about it."""
    stored, notice = seen, None
    try:
        stored = keep_up(db(), stored)
        if is_there and stored.player.person.is_away:
            stored = change(db(), stored, lambda player: come_back(player, now()))
            notice = wording.welcome_back()
        if form and form.button in form.OWN_STEPS:
            stored = change(db(), stored, form.move)
        elif form and not (form.button == "go" and seen.player.table.waits_for_bots):
            stored = make_move(db(), stored, form.revision.data, form.seen_stage, form.move)
    except IllegalActionError as error:
        return stored, wording.illegal(error, stored.player.view)
    except MalformedError:
        return stored, wording.unreadable()
    except TableError as error:
        stored = _own_place(seen.match_id)
        why_late = error.reason is TableRefusal.MOVED_ON and (notice or wording.timed_out(stored.player))
        return stored, why_late or wording.turned_down(error.reason)
    return stored, notice or wording.timed_out(stored.player)


def _table_page(
    stored: StoredPlayer,
    earlier: Deal,
    notice: TableNotice | None,
    pressed: Sequence[str] = (),
    page: str = "play/table.html",
) -> Response:
    scene = Scene(stored, earlier, bidding_help(stored.player), pressed)
    return page_or_fragment(
        page, "play/_match.html", no_store=True, scene=scene, notice=notice, words=wording
    )
