"""What the review's pages show: a step with its caption, a decision in words, and the match's charts."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from flask_babel import gettext as _
from flask_babel import pgettext

from tutorial.bots.search import win_chance
from tutorial.coach.reviews import Reviewed, ReviewStep
from tutorial.coach.verdicts import Grade, is_graded
from tutorial.services.reviews import PlayedDeal
from tutorial.spades import Card, Deal, Look, Pass, Phase, Seat, Totals, View
from tutorial.store.matches import SeatRow
from tutorial.table import TableError
from tutorial.web.ui.charts import LineChart, Series, line_chart
from tutorial.web.ui.charts.score import totals_chart
from tutorial.web.ui.weighing import example_url
from tutorial.web.wording import Names, card_list, percent, seat_name
from tutorial.web.wording.coach import (
    Advice,
    action_name,
    better_advice,
    bot_advice,
    grade_name,
    reason_advice,
    risk_advice,
)


@dataclass(frozen=True)
class Judged(Reviewed):
    """A decision of the reviewer's, in words."""

    deal: Deal

    @classmethod
    def all_of(cls, deal: Deal, decisions: Iterable[Reviewed] | None) -> list["Judged"]:
        return [cls(each.index, each.verdict, deal) for each in decisions or ()]

    @cached_property
    def view(self) -> View:
        return self.deal.rewound(self.index).view()

    @property
    def is_good(self) -> bool:
        return self.verdict.grade is Grade.GOOD

    @property
    def moment(self) -> str:
        if self.view.phase is Phase.PLAYING:
            return _("Trick %(number)d", number=len(self.view.finished_tricks) + 1)
        return _("The exchange") if isinstance(self.verdict.action, Pass) else _("The bidding")

    @property
    def choice(self) -> str:
        return _("Your choice: %(action)s.", action=action_name(self.verdict.action))

    @property
    def grade(self) -> str:
        return grade_name(self.verdict.grade)

    @property
    def risk(self) -> Advice:
        return risk_advice(self.view, self.verdict)

    @property
    def better(self) -> Advice:
        return better_advice(self.view, self.verdict)

    def example_url(self, back: str) -> str | None:
        return example_url(self.view, self.verdict, back)


def names_for(owner: SeatRow) -> Names:
    """Friends go by their nicknames, as they did at the table."""
    others = (each for each in owner.match.seats if each.seat is not owner.seat)
    return Names.seen_from(owner.seat, {each.seat: each.nickname for each in others if each.nickname})


def step_context(played: PlayedDeal, number: int, names: Names) -> dict[str, Any]:
    step = ReviewStep.nearest(played.deal, number)
    judged = (each for each in Judged.all_of(played.deal, played.decisions) if each.index + 1 == step.number)
    by_a_bot = step.seat in played.owner.match.setup.bots
    return {
        "deal": played.deal,
        "seat": played.seat,
        "step": step,
        "may_analyse": not played.is_live_with_friends,
        "names": names,
        # The coach and the story name opponents by the compass.
        "compass": {
            seat: seat_name(seat)
            for seat in played.seat.team.other.seats
            if names.seats[seat] != seat_name(seat)
        },
        "caption": _caption(step, names.seats),
        "judged": next(judged, None),
        "bots_reason": _bots_reason(played, step) if by_a_bot else None,
    }


def match_charts(owner: SeatRow, by_deal: Mapping[int, Totals]) -> tuple[LineChart, LineChart]:
    rules, title = owner.match.table_rules, _("Your chance of winning the match")
    chances = [win_chance(rules, totals, number, owner.seat.team) for number, totals in by_deal.items()]
    return (
        totals_chart(rules, by_deal, Names.seen_from(owner.seat).teams),
        line_chart(
            title,
            pgettext("chart", "Deal"),
            [str(number) for number in by_deal],
            [Series(title, chances)],
            value_text=percent,
            span=(0.0, 1.0),
        ),
    )


def _bots_reason(played: PlayedDeal, step: ReviewStep) -> Advice | None:
    if step.action is None:
        return None
    if not is_graded(step.view, step.action):
        return reason_advice(step.view, step.action)
    try:
        return bot_advice(played.analysis_at(step.before, step.action), step.action)
    except TableError:
        return Advice(_("The coach is warming up or busy. Try again in a moment."), "strategy")


def _caption(step: ReviewStep, names: Mapping[Seat, str]) -> str:
    """Names stand before or after a colon, so that "You" needs no verb of its own."""
    match step.action:
        case None:
            return _("The cards are dealt. Dealer: %(player)s.", player=names[step.deal.dealer])
        case Card():
            done = action_name(step.action)
        case Look():
            done = _("no blind nil")
        case Pass(cards):
            done = _("cards passed: %(cards)s", cards=card_list(cards)) if cards else action_name(step.action)
        case bid:
            done = _("bid %(bid)s", bid=action_name(bid))
    text = f"{names[step.seat]}: {done}."
    if step.trick and step.trick.is_complete:
        return " ".join((text, _("Winner of the trick: %(player)s.", player=names[step.trick.winner])))
    return text
