"""The lobby and the table."""

from flask import Blueprint, abort, flash, request, session, url_for
from flask_babel import gettext as _
from werkzeug import Response

from tutorial.bots.search import warm_up
from tutorial.services.matches import make_move, run_clock, start_match
from tutorial.spades import IllegalActionError, MalformedError
from tutorial.store.matches import StoredPlayer, has_been_taught, latest_seats, load_player, purse
from tutorial.table import TableError
from tutorial.table.clock import default_actions
from tutorial.table.gold import STAKE
from tutorial.table.help import bidding_help
from tutorial.web.core.db import db
from tutorial.web.core.limits import rate_limit
from tutorial.web.core.replies import is_htmx, page_or_fragment, see_other, unstored_page
from tutorial.web.core.visitor import current_rules, ensure_learner, learner_id
from tutorial.web.features.play import wording
from tutorial.web.features.play.forms import MoveForm, NewMatchForm
from tutorial.web.features.play.presenters import Scene
from tutorial.web.features.play.wording import TableNotice

MATCHES_A_PAGE = 20
_LAST_PAGE = 10_000
_NOTICE = "table_notice"  # in the session, across the redirect after a move

blueprint = Blueprint("play", __name__, url_prefix="/play")


@blueprint.get("/")
def index() -> Response:
    warm_up()
    learner = learner_id()
    page = min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE)
    seats = latest_seats(db(), learner, (page - 1) * MATCHES_A_PAGE, MATCHES_A_PAGE + 1)
    return unstored_page(
        "play/lobby.html",
        words=wording,
        form=NewMatchForm(None, current_rules(), teaching=not has_been_taught(db(), learner)),
        purse=purse(db(), learner),
        stake=STAKE,
        seats=seats[:MATCHES_A_PAGE],
        next_page=page + 1 if len(seats) > MATCHES_A_PAGE else None,
    )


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


@blueprint.get("/<match_id>/")
def table(match_id: str) -> Response:
    seen = _own_place(match_id)
    stored, notice = _after(seen, None)
    if kept := session.pop(_NOTICE, None):
        notice = notice or TableNotice(*kept)
    return _table_page(stored, seen, notice, [])


@blueprint.post("/<match_id>/")
def move(match_id: str) -> Response:
    seen, form = _own_place(match_id), MoveForm(request.form)
    ensure_learner()
    stored, notice = _after(seen, form)
    if is_htmx():
        return _table_page(stored, seen, notice, form.pressed_cards)
    if notice:
        session[_NOTICE] = list(notice)
    return see_other(url_for(".table", match_id=match_id))


def _own_place(match_id: str) -> StoredPlayer:
    return load_player(db(), learner_id(), match_id) or abort(404)


def _after(seen: StoredPlayer, form: MoveForm | None) -> tuple[StoredPlayer, TableNotice | None]:
    """The table after the clock's move, or else the posted one, and what to say about it."""
    try:
        if late := run_clock(db(), seen):
            return late, wording.timed_out(default_actions(seen.player.view)[-1])
        return (make_move(db(), seen, form.revision.data, form.seen_stage, form.move) if form else seen), None
    except IllegalActionError as error:
        return seen, wording.illegal(error, seen.player.view)
    except MalformedError:
        return seen, wording.unreadable()
    except TableError as error:
        return _own_place(seen.match_id), wording.turned_down(error.reason)


def _table_page(
    stored: StoredPlayer, seen: StoredPlayer, notice: TableNotice | None, pressed: list[str]
) -> Response:
    scene = Scene(stored, seen.player.deal, bidding_help(stored.player), pressed)
    return page_or_fragment(
        "play/table.html", "play/_match.html", no_store=True, scene=scene, notice=notice, words=wording
    )
