"""How a gain comes about, as the search's own deals show it: which card wins more, or where a nil falls."""

from collections.abc import Collection, Iterator, Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple

from tutorial.bots.club.trick_play import power
from tutorial.bots.reasons.terms import is_big
from tutorial.bots.search import Analysis, Course
from tutorial.bots.situation import Situation
from tutorial.coach.chances import NEED_TRICKS, SHUN_TRICKS, Risk, Stake
from tutorial.coach.merits.terms import NEAR_THE_TOP
from tutorial.spades import Action, Card, Rank, Seat, Suit, View, is_nil

# A smaller change in the tricks, or in a nil's chance, could be noise and would convince nobody.
LEAST_TRICKS, LEAST_NIL_CHANCE = 0.14, 0.04
# One card or one trick is named if it makes this share of its hand's or its suit's change.
MAIN_SHARE = 0.6
SELDOM = 0.1


class Way(StrEnum):
    PLAYED_CARD = auto()
    KEPT_CARD = auto()
    PARTNER_NOW = auto()
    PARTNER_RUFFS = auto()
    PARTNER_CAUGHT = auto()
    THEIR_NIL_NOW = auto()
    THEIR_NIL_CAUGHT = auto()


class Finding(NamedTuple):
    """A figure with the better action and with its rival."""

    way: Way
    better: float
    played: float
    suit: Suit | None = None

    @property
    def change(self) -> float:
        return self.better - self.played

    def to_json(self) -> list[Any]:
        return list(self)

    @classmethod
    def from_json(cls, data: list[Any]) -> "Finding":
        way, better, played, suit = data
        return cls(Way(way), better, played, suit and Suit(suit))


def finding(analysis: Analysis, action: Action, rival: Action, stake: Stake) -> Finding | None:
    """The largest change that serves the stake, if it lies with the two cards or with this trick.

    A figure for some other card or suit would raise the question why, and not answer it.
    """
    ours, theirs = (each.course for each in analysis.on_same_deals(action, rival))
    if not (ours and theirs and isinstance(action, Card) and isinstance(rival, Card)):
        return None
    now = Situation(analysis.view)
    if stake in (*NEED_TRICKS, *SHUN_TRICKS):
        return _in_tricks(now, action, rival, ours, theirs, stake)
    if stake is Stake.THEIR_NIL:
        at_once = Finding(Way.THEIR_NIL_NOW, ours.their_nil_takes, theirs.their_nil_takes)
        later = _by_suit(Way.THEIR_NIL_CAUGHT, ours.their_nil_caught, theirs.their_nil_caught)
        found = _largest([at_once, *later], 1, LEAST_NIL_CHANCE)
        is_plain = found and (
            not found.suit or (found.suit is rival.suit and now.their_nil_may_follow(rival.suit))
        )
        return found if is_plain else None
    if stake is Stake.PARTNERS_NIL:
        at_once = Finding(Way.PARTNER_NOW, ours.partner_takes, theirs.partner_takes)
        later = _by_suit(Way.PARTNER_CAUGHT, ours.partner_caught, theirs.partner_caught)
        found = _largest([at_once, *later], -1, LEAST_NIL_CHANCE)
        return found if found and found.suit in (None, rival.suit) else None
    return None


def hangs_on_higher_card(view: View, found: Finding, rival: Action) -> bool:
    """Whether the kept card would now fall to one of a few higher ones."""
    if found.way is not Way.KEPT_CARD or found.change < 0 or not isinstance(rival, Card):
        return False
    now = Situation(view)
    return rival in now.winners and 0 < now.above(rival) <= NEAR_THE_TOP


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


def _in_tricks(
    now: Situation, action: Card, rival: Card, ours: Course, theirs: Course, stake: Stake
) -> Finding | None:
    """A team's tricks are those of the seat's four suits and the partner's, so their changes add up."""
    sign, bids = 1 if stake in NEED_TRICKS else -1, now.view.bids
    gains: dict[Suit | None, float] = {
        suit: sign * (ours.tricks_with(cards) - theirs.tricks_with(cards))
        for suit, cards in now.held.items()
        if stake is not Stake.CONTRACT or not is_nil(bids[now.seat])
    }
    if stake is not Stake.OWN_NIL and not is_nil(bids[now.partner]):
        gains[None] = sign * (ours.partner_tricks - theirs.partner_tricks)
    # A trick that only moves from one part to another is no gain.
    if sum(gains.values()) <= 0:
        return None
    closer = []
    if suit := max(gains, key=gains.__getitem__):
        # Which of two touching cards wins is an accident of the play-out, so neither is named.
        closer = [
            Finding(way, ours.wins[card], theirs.wins[card])
            for way, card in ((Way.PLAYED_CARD, action), (Way.KEPT_CARD, rival))
            if card.suit is suit and len(now.equals(card)) == 1
        ]
    elif sign > 0 and not (action in now.winners and now.is_top(action)):
        led = now.trick.suit_led or action.suit
        is_news = ours.partner_ruffs > MAIN_SHARE * ours.partner_takes and not now.is_out_of(now.partner, led)
        way = Way.PARTNER_RUFFS if is_news else Way.PARTNER_NOW
        closer = [Finding(way, ours.partner_takes, theirs.partner_takes, led)]
    return _largest(closer, sign, max(LEAST_TRICKS, MAIN_SHARE * gains[suit]))


def _by_suit(way: Way, ours: Mapping[Suit, float], theirs: Mapping[Suit, float]) -> Iterator[Finding]:
    return (Finding(way, ours[suit], theirs[suit], suit=suit) for suit in Suit)


def _largest(findings: list[Finding], sign: int, least: float) -> Finding | None:
    large = (each for each in findings if sign * each.change >= least)
    return max(large, key=lambda each: sign * each.change, default=None)
