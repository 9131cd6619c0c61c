"""The engine's values as the kernel's numbers."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import atanh

import numpy as np

from tutorial.bots.search.chances import terms
from tutorial.bots.search.kernel import table as kernel
from tutorial.bots.search.kernel.compiler import Array
from tutorial.spades import BLIND, HAND_SIZE, Card, Position, Rules, Seat, Suit, Team, of_suit, tricks_bid
from tutorial.spades.totals import is_trailing

# The policy bids nil when that is worth these points on average. Under Suicide, one partner has to.
NIL_WORTH, SUICIDE_NIL_BAR = 24.5, -0.6

_CODES: Mapping[str, Mapping[str, int]] = {
    "bidding": {"free": kernel.FREE, "mirror": kernel.MIRROR, "whiz": kernel.WHIZ, "suicide": kernel.SUICIDE},
    "nil_tricks": {"bags": kernel.AS_BAGS, "contract": kernel.AS_CONTRACT, "ignored": kernel.IGNORED},
    "set_price": {"contract": kernel.WHOLE_CONTRACT, "short": kernel.TRICKS_SHORT, "nothing": kernel.NOTHING},
}
_AS_THEY_ARE = (
    "break_spades",
    "board",
    "nil",
    "double_nil",
    "ten_for_200",
    "bag_value",
    "nil_value",
    "blind_nil_value",
)


@lru_cache(maxsize=64)
def bits(rules: Rules) -> Mapping[Card, int]:
    """The place of each card in a bitboard."""
    places = {card: 16 * list(Suit).index(card.suit) + card.rank for card in rules.cards}
    trumps = sorted(of_suit(rules.cards, Suit.SPADES), reverse=True)
    return places | {card: 15 - place for place, card in enumerate(trumps)}


def bitboard(rules: Rules, cards: Iterable[Card]) -> int:
    places = bits(rules)
    return sum(1 << places[card] for card in cards)


def seats_of(position: Position) -> tuple[Seat, ...]:
    """The seats in the kernel's order."""
    return position.rules.bidders(position.dealer)


def opening_table(position: Position) -> Array:
    """An array of one table with the position's rules, score and bids: no hands, and no card played."""
    rules, seats = position.rules, seats_of(position)
    teams = [seat.team for seat in seats[:2]]
    bids = [position.bids.get(seat) for seat in seats]
    tables = _empty_table(rules.in_effect).copy()
    table = tables[0]
    table["bids"] = [kernel.NO_BID if bid is None else tricks_bid(bid) for bid in bids]
    table["blind"] = [bid == BLIND for bid in bids]
    table["points"] = [position.before[team].points for team in teams]
    table["bags"] = [position.before[team].bags for team in teams]
    table["passer"] = [_passer(position, team) for team in teams]
    table["exchanged"] = [any(seat in position.passed for seat in team.seats) for team in teams]
    table["turn"] = table["first_leader"] = seats.index(rules.first_leader(position.dealer))
    table["deals_left"] = rules.deal_limit - position.number
    return tables


@lru_cache(maxsize=64)
def _empty_table(rules: Rules) -> Array:
    tables = np.zeros(1, kernel.TABLE)
    table = tables[0]
    table["deck"], table["left"] = bitboard(rules, rules.cards), HAND_SIZE
    for option in _AS_THEY_ARE:
        table[option] = getattr(rules, option)
    for option, codes in _CODES.items():
        table[option] = codes[getattr(rules, option)]
    for name, value in terms(rules)._asdict().items():
        table[name] = value
    usual_bar = 2 * atanh(min(NIL_WORTH / rules.nil_value, 0.99))
    table["nil_bar"] = SUICIDE_NIL_BAR if rules.bidding == "suicide" else usual_bar
    return tables


def _passer(position: Position, team: Team) -> int:
    """A trailing team may exchange with no nil as well, but the simulated players do not."""
    if position.declined.intersection(team.seats):
        return kernel.NOBODY
    exchange = position.rules.in_effect.exchange
    if exchange == "nil" or (exchange == "trailing" and is_trailing(position.before, team)):
        return kernel.NIL_BIDDER
    return kernel.BLIND_BIDDER if exchange == "blind_nil" else kernel.NOBODY
