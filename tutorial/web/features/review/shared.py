"""The read-only link to a finished deal. It shows neither the coach's verdicts nor the rest of the match."""

from flask import abort, url_for
from flask_babel import gettext as _
from werkzeug import Response

from tutorial.spades import Deal, Seat
from tutorial.store.deal_reviews import share_deal, shared_deal, unshare_deal
from tutorial.store.matches import MatchRow, finished_deal
from tutorial.web.core.db import db, writing
from tutorial.web.core.errors import refuse
from tutorial.web.core.replies import see_other
from tutorial.web.features.review.played import own_deal
from tutorial.web.features.review.stepper import pbn_file, stepper_page
from tutorial.web.wording import pair_names, seat_name


def share(match_id: str, number: int) -> Response:
    own_deal(match_id, number)
    with writing() as store:
        share_deal(store, match_id, number)
    return see_other(url_for("review.deal", match_id=match_id, number=number, _anchor="share"))


def unshare(match_id: str, number: int) -> Response:
    own_deal(match_id, number)
    with writing() as store:
        unshare_deal(store, match_id, number)
    return see_other(url_for("review.deal", match_id=match_id, number=number, _anchor="share"))


def shared(token: str) -> Response:
    seats = {seat: seat_name(seat) for seat in Seat}
    return stepper_page("review/shared.html", _deal(token), seats, team_names=pair_names(seats), token=token)


def shared_pbn(token: str) -> Response:
    return pbn_file(_deal(token))


def _deal(token: str) -> Deal:
    kept = shared_deal(db(), token) or refuse(
        404, _("This deal is no longer shared, or the link is mistyped.")
    )
    return finished_deal(db(), db().get_one(MatchRow, kept.match_id), kept.number) or abort(404)
