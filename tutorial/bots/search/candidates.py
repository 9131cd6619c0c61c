"""The actions that a search compares, as moves of the kernel."""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from tutorial.bots.counting import SIDE_SUITS
from tutorial.bots.search.encoding import bitboard, bits
from tutorial.bots.search.kernel import playout
from tutorial.bots.situation import Situation
from tutorial.spades import (
    BLIND,
    CARDS_PASSED,
    LOOK,
    NIL,
    Action,
    Card,
    Pass,
    View,
    is_nil,
    of_suit,
)

# Bids this near the policy's own are played out. Those further off are scored with the nearest one's tricks.
BIDS_BELOW, BIDS_ABOVE = 1, 2
# Every pair of this many cards is tried as a pass.
CARDS_WEIGHED = 5


class Candidate(NamedTuple):
    """A move of the kernel, and the actions that come to the same thing."""

    kind: int
    number: int
    actions: tuple[Action, ...]


# The first candidate of a group is played out, and the others are scored from that play-out.
Group = list[Candidate]


def blind_choices() -> list[Group]:
    return [[Candidate(playout.LOOK, 0, (LOOK,))], [Candidate(playout.BID_BLIND, 0, (BLIND,))]]


def bids(view: View, usual: int) -> list[Group]:
    groups: dict[int, Group] = {}
    # A low first bid makes the partner bid more, up to the board, so it cannot borrow another's play-out.
    least = 1 if view.rules.in_effect.board and view.seat.partner not in view.bids else usual - BIDS_BELOW
    for bid in sorted(view.legal_bids, key=lambda bid: abs(bid - usual)):
        played = bid if bid == NIL else min(max(bid, least), usual + BIDS_ABOVE)
        kind = playout.BID if bid == played else playout.RESCORE
        groups.setdefault(played, []).append(Candidate(kind, bid, (bid,)))
    return list(groups.values())


def cards(view: View) -> list[Group]:
    """A group for each run of touching cards. Low cards come first, so that they win a dead heat."""
    now = Situation(view)
    rising = sorted(view.legal_cards, key=lambda card: (card.is_spade, card.rank))
    runs = dict.fromkeys(tuple(sorted(now.equals(card))) for card in rising)
    return [[Candidate(playout.PLAY, bits(view.rules)[run[0]], run)] for run in runs]


def passes(view: View, beside_a_nil: int, include: Iterable[Action]) -> list[Group]:
    """There are too many pairs to try them all, so these are the ones that a player would think of."""
    pairs = [*combinations(_cards_to_part_with(view, beside_a_nil), CARDS_PASSED), ()]
    pairs += [held for suit in SIDE_SUITS if len(held := of_suit(view.hand, suit)) == CARDS_PASSED]
    actions = [*map(Pass, pairs), *(action for action in include if isinstance(action, Pass))]
    by_cards = {bitboard(view.rules, action.cards): action for action in actions if not view.refusal(action)}
    return [[Candidate(playout.PASS, passed, (action,))] for passed, action in by_cards.items()]


def _cards_to_part_with(view: View, beside_a_nil: int) -> list[Card]:
    def length(card: Card) -> int:
        return len(of_suit(view.hand, card.suit))

    if any(is_nil(view.bids[seat]) for seat in view.seat.team.seats):
        return [card for card in view.hand if beside_a_nil >> bits(view.rules)[card] & 1]
    shortest = sorted(view.hand, key=lambda card: (card.is_spade, length(card), card.rank))[:3]
    return list(dict.fromkeys([*shortest, *view.hand[:2]]))
