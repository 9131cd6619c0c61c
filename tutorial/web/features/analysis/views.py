"""The analysis board. A position is its address, so nothing is stored."""

from typing import Any, NoReturn

from bs4 import UnicodeDammit
from flask import Blueprint, redirect, render_template, request, url_for
from flask_babel import gettext as _
from werkzeug import Response

from tutorial.analysis.lines import Line
from tutorial.analysis.one_hand import next_actions, view_after, view_before
from tutorial.analysis.pbn_files import PbnGame, UnreadablePbnError, pbn_games
from tutorial.analysis.typed import UnreadableCardsError
from tutorial.bots.counting import count_hand
from tutorial.bots.search import warm_up
from tutorial.services.analysis import against_bots, exact_results
from tutorial.spades import (
    BLIND,
    LOOK,
    Deal,
    IllegalActionError,
    MalformedError,
    Phase,
    Refusal,
    Rules,
    SpadesError,
    View,
    parse_action,
)
from tutorial.spades.notation import deal_text, read_deal, read_rules, read_view, rules_text, view_text
from tutorial.table import TableError
from tutorial.table.retry import is_exchange
from tutorial.web.core.errors import refuse
from tutorial.web.core.limits import MAX_REQUEST_BYTES, rate_limit
from tutorial.web.core.replies import is_htmx
from tutorial.web.core.visitor import current_rules
from tutorial.web.features.analysis.forms import BidForm, FourHandsForm, SnapshotForm
from tutorial.web.features.analysis.presenters import counsel_on
from tutorial.web.features.analysis.wording import assumed_bids_text, assumptions, pbn_fault_text
from tutorial.web.ui.analysis_links import deal_url, view_url
from tutorial.web.ui.fields import read_number
from tutorial.web.ui.replays import asked_moves
from tutorial.web.wording import refusal_at
from tutorial.web.wording.coach import count_lines

blueprint = Blueprint("analysis", __name__, url_prefix="/analysis")


@blueprint.get("/")
@rate_limit("coach")
def index() -> Response:
    """What do I bid?"""
    form = BidForm(request.args, _rules())
    asked = form.position() if form.is_sent else None
    if not asked:
        return _page("bid", form.rules, form.mistakes, form=form)
    assumed = [assumed_bids_text(asked.assumed, asked.view.seat)] if asked.assumed else []
    return _page("bid", form.rules, form=form, assumed=assumed, **_one_hand(asked.view))


@blueprint.get("/snapshot")
@rate_limit("coach")
def snapshot() -> Response:
    """What do I play? Another `guess` fills the gaps in another way."""
    form, guess = SnapshotForm(request.args, _rules()), read_number(request.args.get("guess")) or 0
    made = form.position(guess) if form.is_sent else None
    if not made:
        return _page("snapshot", form.rules, form.mistakes, form=form)
    assumed = list(assumptions(made))
    return _page("snapshot", form.rules, form=form, assumed=assumed, guess=guess, **_one_hand(made.view))


@blueprint.get("/position")
@rate_limit("coach")
def position() -> Response:
    """One seat's view, to which `move` adds the next bid or card."""
    try:
        view = read_view(_rules(), request.args.get("view", ""))
    except MalformedError:
        _refuse_link()
    mistakes = []
    if move := request.args.get("move"):
        action = None
        try:
            action = parse_action(move, view.rules)
            return redirect(view_url(view_after(view, action)), 303)
        except SpadesError as error:
            if isinstance(error, IllegalActionError) and view.turn is view.seat:
                mistakes.append(refusal_at(view, error.reason, action))
            else:
                mistakes.append(_("That does not fit what has been bid and played so far."))
    return _page("position", view.rules, mistakes, earlier=view_before(view), **_one_hand(view))


@blueprint.get("/hands")
def hands() -> Response:
    form = FourHandsForm(request.args, _rules())
    if form.is_sent and (start := form.position()):
        return redirect(deal_url(start, 0), 303)
    return _hands_page(form, form.mistakes)


@blueprint.post("/hands")
@rate_limit("coach")
def open_pbn() -> Response:
    form, file, pasted = (
        FourHandsForm(request.args, _rules()),
        request.files.get("file"),
        request.form.get("pbn", ""),
    )
    text = UnicodeDammit(file.read(), user_encodings=["utf-8", "cp1252"]).unicode_markup if file else pasted
    try:
        games = pbn_games(text or "")
        if len(games) == 1:
            return redirect(deal_url(games[0].deal(form.rules), 0), 303)
    except (UnreadablePbnError, UnreadableCardsError) as error:
        return _hands_page(form, [pbn_fault_text(error)], pasted=pasted)
    boards = [(game.board or number, *_opened(game, form.rules)) for number, game in enumerate(games, 1)]
    return _hands_page(form, [], pasted=pasted, boards=boards)


@blueprint.get("/deal")
@rate_limit("coach")
def deal() -> Response:
    """All four hands, `step` actions into the deal and then along `branch`. `move` goes one further."""
    whole, mistakes = _deal(), []
    try:
        branch = tuple(
            parse_action(each, whole.rules) for each in request.args.get("branch", "").split(".") if each
        )
        line = Line(whole, Line(whole, 0).at(read_number(request.args.get("step")) or 0).step, branch)
        reached = line.position
        move = parse_action(request.args["move"], whole.rules) if request.args.get("move") else None
    except SpadesError:
        _refuse_link()
    view = reached.view()
    if move is not None:
        if not (refusal := view.refusal(move)):
            after = line.after(move)
            return redirect(deal_url(after.deal, after.step, after.branch), 303)
        mistakes.append(refusal_at(view, refusal, move))
    counsel = None if reached.score else counsel_on(view, line.played_next)
    try:
        exact = exact_results(reached)
    except TableError:
        exact = {}
    play_url = url_for(".play", deal=deal_text(reached), under=rules_text(whole.rules))
    context = {"deal_text": deal_text(whole), "counsel": counsel, "exact": exact, "play_url": play_url}
    return _page("deal", whole.rules, mistakes, line=line, view=view, **context, **_count(view))


@blueprint.get("/play")
@rate_limit("coach")
def play() -> Response:
    """Against bots, in the seat whose turn it is. The address holds the moves."""
    start = _deal()
    asked, ticked = asked_moves(start.rules)
    attempt = against_bots(start).attempt(asked)
    view = attempt.deal.view(start.turn)
    refusal = attempt.refusal or (
        Refusal.PASS_TWO_CARDS if "exchange" in request.args and not ticked else None
    )
    return _page(
        "play",
        start.rules,
        [refusal_at(view, refusal, asked[-1] if asked else None)] if refusal else [],
        start=start,
        deal_text=deal_text(start),
        attempt=attempt,
        view=view,
        question={"view": view, "actions": view.legal_bids or (BLIND, LOOK)},
        is_exchange=is_exchange(attempt.deal),
        ticked=ticked if refusal else (),
    )


def _rules() -> Rules:
    """`under` lasts for the one address. The menu's choice of rules overrides it."""
    if "under" not in request.args or "rules" in request.args:
        return current_rules()
    try:
        return read_rules(request.args["under"])
    except MalformedError:
        _refuse_link()


def _deal() -> Deal:
    try:
        return read_deal(_rules(), request.args.get("deal", ""))
    except MalformedError:
        _refuse_link()


def _refuse_link() -> NoReturn:
    refuse(
        400,
        _("This position cannot be read. The link may have been cut short, or made under other rules."),
        way_on=(url_for(".index"), _("Analysis board")),
    )


def _one_hand(view: View) -> dict[str, Any]:
    is_asking = view.turn is view.seat and not view.score
    return {
        "view": view,
        "view_text": view_text(view),
        "is_asking": is_asking,
        "counsel": counsel_on(view) if is_asking else None,
        "moves": next_actions(view),
        **_count(view),
    }


def _count(view: View) -> dict[str, Any]:
    if view.phase is not Phase.BIDDING or view.turn is not view.seat:
        return {"count": None}
    count = count_hand(view.rules, view.hand)
    return {"count": count, "count_lines": count_lines(count)}


def _opened(game: PbnGame, rules: Rules) -> tuple[Deal | None, str | None]:
    """One deal that cannot be read does not spoil the others of its file."""
    try:
        return game.deal(rules), None
    except (UnreadablePbnError, UnreadableCardsError) as error:
        return None, pbn_fault_text(error)


def _hands_page(form: FourHandsForm, mistakes: list[str], **context: Any) -> Response:
    return _page(
        "hands", form.rules, mistakes, form=form, most_kilobytes=MAX_REQUEST_BYTES // 1024 - 1, **context
    )


def _page(name: str, rules: Rules, mistakes: list[str] | None = None, **context: Any) -> Response:
    """htmx picks the board out of the whole page, and would not swap an error."""
    warm_up()
    page = render_template(f"analysis/{name}.html", rules=rules, mistakes=mistakes, **context)
    return Response(page, 422 if mistakes and not is_htmx() else 200, mimetype="text/html")
