"""How a gain comes about, as the search's own deals show it: which card wins more, or where a nil falls."""

from collections.abc import Collection, Iterator, Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple

from tutorial.bots.club.trick_play import power
from tutorial.bots.counting import count_hand
from tutorial.bots.search import Analysis, Course
from tutorial.bots.situation import Situation
from tutorial.coach.chances import NEED_TRICKS, SHUN_TRICKS, Risk, Stake
from tutorial.spades import NIL, Action, Card, Rank, Seat, Suit, View, is_nil
from tutorial.spades.notation import action_text, read_action

# A smaller change in the tricks, or in a nil's chance, could be noise and would convince nobody.
LEAST_TRICKS, LEAST_NIL_CHANCE = 0.14, 0.04
# One card or one trick is named if it makes this share of its hand's or its suit's change.
MAIN_SHARE = 0.6


class Way(StrEnum):
    PLAYED_CARD = auto()
    KEPT_CARD = auto()
    OTHER_CARD = auto()
    SUIT = auto()
    PARTNER_NOW = auto()
    PARTNER_RUFFS = auto()
    PARTNER_LATER = auto()
    PARTNER_CAUGHT = auto()
    THEIR_NIL_NOW = auto()
    THEIR_NIL_CAUGHT = auto()
    THEIR_NIL_TRUMPS = auto()
    HAND = auto()


class Finding(NamedTuple):
    """A figure with the better action and with its rival."""

    way: Way
    better: float
    played: float
    card: Card | None = None
    suit: Suit | None = None

    @property
    def change(self) -> float:
        return self.better - self.played

    def is_direct(self, rival: Card) -> bool:
        """Whether it is about the two cards, this trick, or a later lead of the card that is kept."""
        if self.way in (Way.PARTNER_CAUGHT, Way.THEIR_NIL_CAUGHT, Way.THEIR_NIL_TRUMPS):
            return self.suit is rival.suit
        return self.way not in (Way.OTHER_CARD, Way.SUIT, Way.PARTNER_LATER)

    def to_json(self) -> list[Any]:
        return [self.way, self.better, self.played, self.card and action_text(self.card), self.suit]

    @classmethod
    def from_json(cls, data: list[Any]) -> "Finding":
        way, better, played, text, suit = data
        card = read_action(text) if text else None
        return cls(Way(way), better, played, card if isinstance(card, Card) else None, suit and Suit(suit))


def finding(analysis: Analysis, action: Action, rival: Action, stake: Stake) -> Finding | None:
    """The largest change that serves the stake, on the deals where both actions were tried."""
    ours, theirs = (each.course for each in analysis.on_same_deals(action, rival))
    if not (ours and theirs):
        return None
    if isinstance(action, int) and action != NIL:
        # A bid that is aimed at the opponents means ducking tricks, so its own say little of the hand.
        is_at_them = stake in (Stake.THEIR_BAGS, Stake.THEIR_NIL)
        return None if is_at_them else _beside_the_count(analysis.view, action, ours, theirs)
    if not (isinstance(action, Card) and isinstance(rival, Card)):
        return None
    if stake in (*NEED_TRICKS, *SHUN_TRICKS):
        return _in_tricks(analysis.view, action, rival, ours, theirs, stake)
    if stake is Stake.THEIR_NIL:
        now = Finding(Way.THEIR_NIL_NOW, ours.their_nil_takes, theirs.their_nil_takes)
        later = _by_suit(Way.THEIR_NIL_CAUGHT, ours.their_nil_caught, theirs.their_nil_caught)
        found = _largest([now, *later], 1, LEAST_NIL_CHANCE)
        must_trump = found and found.suit and not Situation(analysis.view).their_nil_may_follow(found.suit)
        return found._replace(way=Way.THEIR_NIL_TRUMPS) if found and must_trump else found
    if stake is Stake.PARTNERS_NIL:
        now = Finding(Way.PARTNER_NOW, ours.partner_takes, theirs.partner_takes)
        later = _by_suit(Way.PARTNER_CAUGHT, ours.partner_caught, theirs.partner_caught)
        return _largest([now, *later], -1, LEAST_NIL_CHANCE)
    return None


def nils_aside(analysis: Analysis, action: Action, rival: Action, named: Collection[Stake]) -> Iterator[Risk]:
    """Playing low beside a partner's nil, or high beside theirs, looks wrong until its fate is told."""
    if not (isinstance(action, Card) and isinstance(rival, Card)):
        return
    now, better, worse = Situation(analysis.view), analysis.option(action), analysis.option(rival)
    exposed = set(Seat) if now.is_leading else {now.winner, *now.still_to_play}
    own, rivals = ((card in now.winners, power(now, card)) for card in (action, rival))
    is_high = own > rivals or (now.is_leading and action.rank >= Rank.TEN)
    is_low = own < rivals or (now.is_leading and not now.is_top(action))
    for stake, looks_wrong, good, bad in (
        (Stake.PARTNERS_NIL, is_low and now.partner in exposed, better.partner_nil, worse.partner_nil),
        (
            Stake.THEIR_NIL,
            is_high and exposed.intersection(now.their_nils),
            better.their_nil,
            worse.their_nil,
        ),
    ):
        if looks_wrong and good is not None and bad is not None and stake not in named:
            yield Risk(stake, good, bad)


def _beside_the_count(view: View, bid: int, ours: Course, theirs: Course) -> Finding | None:
    """Only where the bid leaves the count, and the hand's tricks leave it the same way."""
    count = count_hand(view.rules, view.hand).tricks
    is_above, is_below = bid > count and ours.own_tricks > count, bid + 1 <= count and ours.own_tricks < count
    return Finding(Way.HAND, ours.own_tricks, theirs.own_tricks) if is_above or is_below else None


def _in_tricks(
    view: View, action: Card, rival: Card, ours: Course, theirs: Course, stake: Stake
) -> Finding | None:
    """A team's tricks are those of the seat's four suits and the partner's, so their changes add up."""
    sign, now = 1 if stake in NEED_TRICKS else -1, Situation(view)
    parts = [
        Finding(Way.SUIT, ours.tricks_with(cards), theirs.tricks_with(cards), suit=suit)
        for suit, cards in now.held.items()
        if stake is not Stake.CONTRACT or not is_nil(view.bids[view.seat])
    ]
    if stake is not Stake.OWN_NIL and not is_nil(view.bids[now.partner]):
        parts.append(Finding(Way.PARTNER_LATER, ours.partner_tricks, theirs.partner_tricks))
    # A trick that only moves from one part to another is no gain.
    is_gained = sign * sum(each.change for each in parts) > 0
    if not (is_gained and (main := _largest(parts, sign, LEAST_TRICKS))):
        return None
    if main.suit:
        # Which of two touching cards wins is an accident of the play-out, so neither is named.
        single = (card for card in now.held[main.suit] if len(now.equals(card)) == 1)
        ways = {action: Way.PLAYED_CARD, rival: Way.KEPT_CARD}
        closer = [
            Finding(ways.get(card, Way.OTHER_CARD), ours.wins[card], theirs.wins[card], card)
            for card in single
        ]
    elif sign < 0:
        return main
    else:
        by_ruffing = ours.partner_ruffs > MAIN_SHARE * ours.partner_takes
        way = Way.PARTNER_RUFFS if by_ruffing else Way.PARTNER_NOW
        closer = [
            Finding(way, ours.partner_takes, theirs.partner_takes, suit=view.trick.suit_led or action.suit)
        ]
    return _largest(closer, sign, max(LEAST_TRICKS, MAIN_SHARE * abs(main.change))) or main


def _by_suit(way: Way, ours: Mapping[Suit, float], theirs: Mapping[Suit, float]) -> Iterator[Finding]:
    return (Finding(way, ours[suit], theirs[suit], suit=suit) for suit in Suit)


def _largest(findings: list[Finding], sign: int, least: float) -> Finding | None:
    large = (each for each in findings if sign * each.change >= least)
    return max(large, key=lambda each: sign * each.change, default=None)
