"""Show the table, and take a move."""

from collections.abc import Callable

from flask import abort, flash, request, url_for
from werkzeug import Response

from tutorial.spades import IllegalActionError, MalformedError, Pass, Refusal, as_bid, card, parse_action
from tutorial.store.base import now
from tutorial.store.matches import Sitting, load_sitting, save_table
from tutorial.table import Table, TableError, act, ask_hint, go_on, time_out, undo
from tutorial.web.core.db import db, writing
from tutorial.web.core.replies import fragment_or_redirect, is_htmx, page_or_fragment, see_other
from tutorial.web.core.visitor import ensure_learner, learner_id
from tutorial.web.features.play import wording
from tutorial.web.features.play.scene import Scene
from tutorial.web.features.review.verdicts import record_deal
from tutorial.web.wording import refusal_rule, refusal_text

_FRAGMENT = "play/_match.html"


def show(match_id: str) -> Response:
    sitting = _own_sitting(match_id)
    scene = Scene(_after_clock(sitting) or sitting, earlier=sitting.table)
    return page_or_fragment("play/table.html", _FRAGMENT, no_store=True, scene=scene, words=wording)


def move(match_id: str) -> Response:
    sitting = _own_sitting(match_id)
    ensure_learner()
    after = _after_clock(sitting) or _after_move(sitting)
    url = url_for(".table", match_id=match_id)
    if not is_htmx():
        return see_other(url)
    scene = Scene(
        after, earlier=sitting.table, pressed=request.form.getlist("card") or request.form.getlist("pass")
    )
    return fragment_or_redirect(_FRAGMENT, url, scene=scene, words=wording)


def _own_sitting(match_id: str) -> Sitting:
    return load_sitting(db(), learner_id(), match_id) or abort(404)


def _after_clock(sitting: Sitting) -> Sitting | None:
    """Time runs out between requests, so the next one makes the default move, even a GET."""
    if not (table := time_out(sitting.table, now())):
        return None
    _tell(wording.timed_out(), "match-end#turn-clock")
    return _save(sitting, table) or _own_sitting(sitting.match_id)


def _after_move(sitting: Sitting) -> Sitting:
    if request.form.get("revision") != str(sitting.revision):
        _tell(wording.stale())
        return sitting
    try:
        table = _requested(sitting.table)
    except IllegalActionError as error:
        _refuse(error.reason, sitting.table)
    except TableError as error:
        _tell(wording.problem(error.problem))
    except MalformedError:
        _tell(wording.unreadable())
    else:
        if saved := _save(sitting, table):
            return saved
        _tell(wording.stale())
        return _own_sitting(sitting.match_id)
    return sitting


def _requested(table: Table) -> Table:
    form = request.form
    buttons: dict[str, Callable[[], Table]] = {
        "card": lambda: act(table, card(form["card"]), now()),
        "bid": lambda: act(table, as_bid(parse_action(form["bid"])), now()),
        "exchange": lambda: act(table, _chosen_pass(), now()),
        "go": lambda: go_on(table, now()),
        "hint": lambda: ask_hint(table),
        "undo": lambda: undo(table, now()),
    }
    pressed = [button for name, button in buttons.items() if name in form]
    if len(pressed) != 1:
        raise MalformedError("a move is one button")
    return pressed[0]()


def _chosen_pass() -> Pass:
    # With no card ticked this is a slip, not a wish to decline.
    if not (cards := request.form.getlist("pass")):
        raise IllegalActionError(Refusal.PASS_TWO_CARDS)
    return Pass(tuple(map(card, cards)))


def _save(sitting: Sitting, table: Table) -> Sitting | None:
    with writing() as session:
        saved = save_table(session, sitting, table)
    if saved and table.deal.score:
        record_deal(sitting.match_id, table)
    return saved


def _refuse(refusal: Refusal, table: Table) -> None:
    _tell(refusal_text(refusal, table.deal.trick.suit_led), refusal_rule(refusal))


def _tell(message: str, rule: str | None = None) -> None:
    """The table shows a flashed message in its own panel, and links a category that names a rule."""
    flash(message, rule or "bad")
