"""What becomes of a nil that a card seems to neglect. A reader would ask, though it is not the purpose."""

from collections.abc import Collection, Iterator

from tutorial.bots.club.trick_play import power
from tutorial.bots.reasons.terms import is_big
from tutorial.bots.search import Analysis
from tutorial.bots.situation import Situation
from tutorial.coach.chances import Risk, Stake
from tutorial.spades import Action, Card, Rank, Seat

SELDOM = 0.1


def risk_uncovered(analysis: Analysis, action: Action) -> float | None:
    """How seldom the partner's nil falls in this trick, where the card passes up a cover."""
    course, view = analysis.option(action).course, analysis.view
    if not (course and isinstance(action, Card) and view.has_live_nil(view.seat.partner)):
        return None
    now = Situation(view)
    if now.is_leading:
        is_uncovered = (
            action.rank < Rank.EIGHT and now.is_low(action) and not now.is_out_of(now.partner, action.suit)
        )
    else:
        is_exposed = now.winner is now.partner or now.may_be_forced_over(now.partner)
        is_uncovered = is_exposed and action in now.losers and bool(now.winners)
    return course.partner_takes if is_uncovered and course.partner_takes <= SELDOM else None


def nils_aside(analysis: Analysis, action: Action, rival: Action, named: Collection[Stake]) -> Iterator[Risk]:
    """A card that seems to neglect a partner's nil, or spare theirs, looks wrong until its fate is told."""
    if not (isinstance(action, Card) and isinstance(rival, Card)):
        return
    now, better, worse = Situation(analysis.view), analysis.option(action), analysis.option(rival)
    exposed = set(Seat) if now.is_leading else {now.winner, *now.still_to_play}
    own, rivals = ((card in now.winners, power(now, card)) for card in (action, rival))
    is_high = own > rivals or (now.is_leading and action.rank >= Rank.TEN)
    is_low = own < rivals or (now.is_leading and not now.is_top(action))
    spends_cover = (
        own > rivals and is_big(now, action) and (now.partner not in exposed or action in now.losers)
    )
    for stake, looks_wrong, good, bad in (
        (
            Stake.PARTNERS_NIL,
            spends_cover or (is_low and now.partner in exposed),
            better.partner_nil,
            worse.partner_nil,
        ),
        (
            Stake.THEIR_NIL,
            is_high and exposed.intersection(now.their_nils),
            better.their_nil,
            worse.their_nil,
        ),
    ):
        if looks_wrong and good is not None and bad is not None and stake not in named:
            yield Risk(stake, good, bad)
