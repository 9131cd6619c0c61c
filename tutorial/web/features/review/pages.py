"""The learner's own review, of a deal and of the match."""

from collections.abc import Sequence

from flask import url_for
from flask_babel import gettext as _
from flask_babel import pgettext
from werkzeug import Response

from tutorial.bots.search import win_chance
from tutorial.coach import costliest
from tutorial.spades import NO_SCORE, Deal, Team
from tutorial.store.deal_reviews import deal_review, match_decisions
from tutorial.table import LEARNER
from tutorial.web.core.db import db
from tutorial.web.core.limits import rate_limit
from tutorial.web.core.replies import is_htmx, see_other, unstored_page
from tutorial.web.features.review.captions import Judged
from tutorial.web.features.review.played import own_deal, own_deals, table_at
from tutorial.web.features.review.stepper import pbn_file, stepper_page
from tutorial.web.features.review.verdicts import analyse
from tutorial.web.ui.charts import LineChart, Series, line_chart
from tutorial.web.ui.charts.score import score_chart
from tutorial.web.wording import percent, seat_labels, team_name

# One post analyses no more, so that it answers within a few seconds.
_DEALS_AT_ONCE = 10


def deal(match_id: str, number: int) -> Response:
    played = own_deal(match_id, number)
    kept = deal_review(db(), match_id, number)
    judged = Judged.all_of(played, kept.decisions or ())
    return stepper_page(
        "review/deal.html",
        played,
        seat_labels(),
        judged,
        match_id=match_id,
        is_analysed=kept.verdicts is not None,
        costliest=costliest(judged),
        # Stepping swaps only the table, and need not replay the other deals.
        charts_of_match=() if is_htmx() else _charts(own_deals(match_id)[:number]),
        share_url=kept.share_token and url_for("review.shared", token=kept.share_token, _external=True),
    )


def match(match_id: str) -> Response:
    deals = own_deals(match_id)
    decisions = match_decisions(db(), match_id)
    judged = (each for played in deals for each in Judged.all_of(played, decisions.get(played.number, ())))
    return unstored_page(
        "review/match.html",
        match_id=match_id,
        deals=deals,
        is_analysed=all(played.number in decisions for played in deals),
        costliest=costliest(judged),
        charts_of_match=_charts(deals) if deals else (),
    )


@rate_limit("analysis")
def analyse_deal(match_id: str, number: int) -> Response:
    analyse(match_id, table_at(match_id, own_deal(match_id, number)))
    return see_other(url_for("review.deal", match_id=match_id, number=number, _anchor="costliest"))


@rate_limit("analysis")
def analyse_match(match_id: str) -> Response:
    deals, done = own_deals(match_id), match_decisions(db(), match_id)
    for played in [played for played in deals if played.number not in done][:_DEALS_AT_ONCE]:
        analyse(match_id, table_at(match_id, played))
    return see_other(url_for("review.match", match_id=match_id, _anchor="costliest"))


def pbn(match_id: str, number: int) -> Response:
    return pbn_file(own_deal(match_id, number))


def _charts(deals: Sequence[Deal]) -> tuple[LineChart, LineChart]:
    rules, title = deals[0].rules, _("Your chance of winning the match")
    scores = [played.score for played in deals if played.score]
    standings = [NO_SCORE, *(score.after for score in scores)]
    chances = [win_chance(rules, totals, number, LEARNER.team) for number, totals in enumerate(standings)]
    return (
        score_chart(rules, scores, {team: team_name(team) for team in Team}),
        line_chart(
            title,
            pgettext("chart", "Deal"),
            [str(number) for number in range(len(chances))],
            [Series(title, chances)],
            value_text=percent,
            span=(0.0, 1.0),
        ),
    )
