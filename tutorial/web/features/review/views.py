"""The review of a match and of a deal, a decision tried again, and a deal's read-only link."""

import re
from typing import Any

from flask import Blueprint, abort, request, url_for
from flask_babel import gettext as _
from werkzeug import Response

from tutorial.coach.chances import Stake
from tutorial.coach.examples import find_example
from tutorial.coach.reviews import costliest
from tutorial.coach.story import story_of
from tutorial.drills.kinds.decision import MatchDecision
from tutorial.services import reviews
from tutorial.services.judging import catch_up, judge_deal
from tutorial.services.reviews import PlayedDeal
from tutorial.spades import Refusal, parse_action
from tutorial.spades.notation import read_rules, read_view
from tutorial.spades.pbn import deal_as_pbn
from tutorial.store.matches import SeatRow, own_seat
from tutorial.table import TableError
from tutorial.table.retry import is_exchange, second_try
from tutorial.table.searching import searching
from tutorial.web.core.db import db
from tutorial.web.core.errors import error_reply, refuse
from tutorial.web.core.limits import rate_limit
from tutorial.web.core.replies import is_htmx, page_or_fragment, see_other, unstored_page
from tutorial.web.core.visitor import learner_id
from tutorial.web.features.review.presenters import Judged, match_charts, names_for, step_context
from tutorial.web.features.review.wording import compare_endings, tell
from tutorial.web.ui.fields import read_number
from tutorial.web.ui.replays import asked_moves
from tutorial.web.ui.sharing import download
from tutorial.web.ui.weighing import weigh_all
from tutorial.web.wording import Names, refusal_at

blueprint = Blueprint("review", __name__)

_OWN_PAGE = re.compile(r"(/[\w-]+)+/?(\?\S*)?")
_MATCH = "/play/<match_id>/review/"
_DEAL = _MATCH + "<int(max=999):number>"


@blueprint.get(_MATCH)
def match(match_id: str) -> Response:
    own = _own_seat(match_id)
    catch_up(db(), own.learner_id, match_id=match_id)
    played = reviews.played_match(db(), own)
    return unstored_page(
        "review/match.html",
        match_id=match_id,
        totals=played.totals,
        is_analysed=not played.unjudged,
        costliest=[Judged(each.index, each.verdict, deal) for deal, each in played.costliest],
        charts_of_match=match_charts(own, played.totals) if played.totals else (),
        names=names_for(own),
    )


@blueprint.post(_MATCH)
@rate_limit("coach")
def analyse_match(match_id: str) -> Response:
    reviews.judge_match(db(), _own_seat(match_id))
    return see_other(url_for(".match", match_id=match_id, _anchor="costliest"))


@blueprint.get(_DEAL)
def deal(match_id: str, number: int) -> Response:
    catch_up(db(), learner_id(), match_id=match_id, number=number)
    played = _own_deal(match_id, number)
    # Stepping swaps only the table.
    charts = () if is_htmx() else match_charts(played.owner, reviews.recent_totals(db(), played))
    return _stepper(
        "review/deal.html",
        played,
        names_for(played.owner),
        match_id=match_id,
        story=tell(story_of(played.deal, played.seat, played.decisions)),
        is_analysed=played.decisions is not None,
        costliest=costliest(Judged.all_of(played.deal, played.decisions)),
        charts_of_match=charts,
        share_url=played.share_token and url_for(".shared", token=played.share_token, _external=True),
    )


@blueprint.post(_DEAL)
@rate_limit("coach")
def analyse_deal(match_id: str, number: int) -> Response:
    played = _own_deal(match_id, number)
    judge_deal(db(), played.owner, played.deal)
    return see_other(url_for(".deal", match_id=match_id, number=number, _anchor="costliest"))


@blueprint.get(_DEAL + "/again/<int:index>")
@rate_limit("coach")
def retry(match_id: str, number: int, index: int) -> Response:
    """The address holds the new moves."""
    played = _own_deal(match_id, number)
    first = next((each.verdict for each in played.decisions or () if each.index == index), None)
    replay = played.replay(index)
    start = replay.start
    if not first:
        abort(404)
    asked, ticked = asked_moves(start.rules)
    (*_earlier, reached), moves, refusal = replay.attempt(asked)
    if "exchange" in request.args and not ticked:
        refusal = refusal or Refusal.PASS_TWO_CARDS
    judged = None
    if len(moves) == 1 and not refusal:
        judged = Judged(index, second_try(start, moves[0], first, played.owner.match.setup), played.deal)
    return page_or_fragment(
        "review/retry.html",
        "review/_retry.html",
        no_store=True,
        match_id=match_id,
        number=number,
        index=index,
        question=MatchDecision(start.rules, reached.view(played.seat), (), played.deal.actions[index]),
        is_exchange=is_exchange(reached),
        ticked=ticked if refusal else (),
        moves=moves,
        judged=judged,
        refusal=refusal and refusal_at(reached.view(played.seat), refusal, asked[-1] if asked else None),
        first_score=played.deal.score,
        names=names_for(played.owner),
    )


@blueprint.get(_DEAL + "/why/<int:index>")
@rate_limit("coach")
def why(match_id: str, number: int, index: int) -> Response:
    played = _own_deal(match_id, number)
    decisions = Judged.all_of(played.deal, played.decisions)
    judged = next((each for each in decisions if each.index == index), None) or abort(404)
    analysis = played.analysis_at(played.deal.rewound(index), judged.verdict.action)
    return unstored_page(
        "review/why.html",
        match_id=match_id,
        judged=judged,
        view=judged.view,
        may_analyse=not played.is_live_with_friends,
        actions=weigh_all(analysis, request.script_root + request.path, judged.verdict),
    )


@blueprint.get("/example")
@rate_limit("coach")
def example() -> Response:
    """The address holds one seat's view and no match, so the real hidden cards are out of reach."""
    asked = request.args
    try:
        rules = read_rules(asked["under"])
        view, stake = read_view(rules, asked["view"]), Stake(asked["stake"])
        played, better = (parse_action(asked[name], rules) for name in ("played", "better"))
        view.require_legal(played)
        view.require_legal(better)
    except (KeyError, ValueError):
        refuse(400, _("This example's link cannot be read. It may have been cut short or mistyped."))
    with searching():
        found = find_example(view, played, better, stake, seed=0)
    back = asked.get("back", "")
    return unstored_page(
        "review/example.html",
        view=view,
        played=played,
        better=better,
        example=found,
        comparison=found and compare_endings(view.seat, found),
        back=back if _OWN_PAGE.fullmatch(back) else None,
    )


@blueprint.get(_DEAL + "/expert")
@rate_limit("coach")
def expert(match_id: str, number: int) -> Response:
    played = _own_deal(match_id, number)
    replayed = played.replay().by_expert()
    return unstored_page(
        "review/expert.html",
        match_id=match_id,
        deal=replayed,
        seat=played.seat,
        scores=(played.deal.score, replayed.score),
        names=names_for(played.owner),
    )


@blueprint.get(_DEAL + "/deal.pbn")
def pbn(match_id: str, number: int) -> Response:
    return _pbn_file(_own_deal(match_id, number))


@blueprint.post(_DEAL + "/share")
def share(match_id: str, number: int) -> Response:
    reviews.share(db(), _own_deal(match_id, number))
    return see_other(url_for(".deal", match_id=match_id, number=number, _anchor="share"))


@blueprint.post(_DEAL + "/unshare")
def unshare(match_id: str, number: int) -> Response:
    reviews.unshare(db(), _own_deal(match_id, number))
    return see_other(url_for(".deal", match_id=match_id, number=number, _anchor="share"))


@blueprint.get("/deal/<token>")
def shared(token: str) -> Response:
    return _stepper("review/shared.html", _shared_deal(token), Names.of_players(), token=token)


@blueprint.get("/deal/<token>/deal.pbn")
def shared_pbn(token: str) -> Response:
    return _pbn_file(_shared_deal(token))


@blueprint.errorhandler(TableError)
def _cannot_search(_error: TableError) -> Response:
    return error_reply(503, _("The coach is warming up or busy. Try again in a moment."))


def _own_seat(match_id: str) -> SeatRow:
    return own_seat(db(), learner_id(), match_id) or abort(404)


def _own_deal(match_id: str, number: int) -> PlayedDeal:
    return reviews.played_deal(db(), _own_seat(match_id), number) or refuse(
        404,
        _("A deal can be reviewed once it is over."),
        way_on=(url_for("play.table", match_id=match_id), _("Back to the table")),
    )


def _shared_deal(token: str) -> PlayedDeal:
    return reviews.shared_deal(db(), token) or refuse(
        404, _("This deal is no longer shared, or the link is mistyped.")
    )


def _stepper(page: str, played: PlayedDeal, names: Names, **context: Any) -> Response:
    step = step_context(played, read_number(request.args.get("step")) or 0, names)
    return page_or_fragment(page, "review/_step.html", no_store=True, **step, **context)


def _pbn_file(played: PlayedDeal) -> Response:
    return download(deal_as_pbn(played.deal), f"spades-deal-{played.deal.number}.pbn", "application/x-pbn")
