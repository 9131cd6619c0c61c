"""The coach's answer on a position, as the board shows it."""

from typing import NamedTuple

from flask import request
from flask_babel import gettext as _

from tutorial.coach.hints import BidHelp, bid_help
from tutorial.services.analysis import opinion_on
from tutorial.spades import Action, Phase, View
from tutorial.table import TableError
from tutorial.web.core.limits import MAX_ADDRESS_LENGTH
from tutorial.web.ui.charts import Bar, BarChart, bar_chart
from tutorial.web.ui.weighing import WeighedAction, weigh
from tutorial.web.wording import bid_name, percent
from tutorial.web.wording.coach import Advice, hint_advice

_WORTH_A_BAR = 0.01


class Counsel(NamedTuple):
    action: Action
    advice: Advice
    weighed: list[WeighedAction]
    bid_chances: BarChart | None = None
    nil_chance: float | None = None


def counsel_on(view: View, played: Action | None = None) -> Counsel | None:
    """None while the coach is warming up or busy."""
    try:
        analysis, hint, verdicts = opinion_on(view, played)
    except TableError:
        return None
    counsel = Counsel(hint.action, hint_advice(view, hint), weigh(view, hint, verdicts, _way_back()))
    if view.phase is not Phase.BIDDING:
        return counsel
    found = bid_help(analysis)
    return counsel._replace(bid_chances=_bid_chances(found, hint.action), nil_chance=found.nil_chance)


def _way_back() -> str:
    """An address that would make an example's own too long is left to the browser's Back."""
    here = request.script_root + request.full_path
    return here if len(here) < MAX_ADDRESS_LENGTH // 4 else ""


def _bid_chances(found: BidHelp, hinted: Action) -> BarChart:
    chances = {
        bid: chance for bid, chance in found.chances.items() if chance >= _WORTH_A_BAR or bid in (1, hinted)
    }
    bars = [Bar(bid_name(bid), chance, percent(chance), bid == hinted) for bid, chance in chances.items()]
    return bar_chart(_("The chance that you make each bid with your own tricks"), bars)
