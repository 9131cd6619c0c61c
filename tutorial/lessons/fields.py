"""Reads the fields of a position, which are written once for any direction of play and any target."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from tutorial.spades import (
    BLIND,
    NO_SCORE,
    Bid,
    Cards,
    Deal,
    MalformedError,
    Refusal,
    Rules,
    Seat,
    Team,
    Total,
    Totals,
    as_bid,
)
from tutorial.spades.bids import bid_refusal
from tutorial.spades.notation import read_deal
from tutorial.spades.rules import PLAIN

_SCORE = re.compile(r"(target|floor)?([+-]?[0-9]{1,4})?")
_BY_SEAT = re.compile(rf"([NESW])([0-9]{{1,2}}|{BLIND})")
_CARD_FIELDS = ("cards", "hand", "trick", "north", "east", "south", "west")
_REFUSED_BY = {Refusal.NO_NIL: "nil", Refusal.BELOW_BOARD: "board", Refusal.SUICIDE_BID: "bidding"}
_MIRRORED = {Seat.EAST: Seat.WEST, Seat.WEST: Seat.EAST}


@dataclass(frozen=True)
class Fields:
    """Positions are written for clockwise play. The other way round, East and West change places."""

    texts: Mapping[str, str]
    rules: Rules

    def cards(self, field: str) -> Cards:
        return self.rules.hand(self.texts.get(field, ""))

    def obstacles(self) -> set[str]:
        """The options of these rules that forbid the bids, or give the cards another meaning."""
        bids = self.bids()
        refusals = {bid_refusal(self.rules, seat, bid, bids, NO_SCORE) for seat, bid in bids.items()}
        options = {option for refusal, option in _REFUSED_BY.items() if refusal in refusals}
        return options if all(map(self._is_plain, _CARD_FIELDS)) else options | {"deck"}

    def _is_plain(self, field: str) -> bool:
        try:
            return self.cards(field) == PLAIN.hand(self.texts.get(field, ""))
        except MalformedError:
            return False

    def deal(self, field: str) -> Deal:
        """Written with the plain deck. Jokers take the places of the twos that come out."""
        deal = read_deal(PLAIN, self.texts[field])
        if deal.actions:
            raise ValueError(f"{field} is a deal before its first bid")
        named = {str(card): card for card in self.rules.cards}
        jokers = (card for card in self.rules.cards if card.is_joker)
        hands = {
            self.seated(seat): tuple(named.get(str(card)) or next(jokers) for card in cards)
            for seat, cards in deal.dealt.items()
        }
        return Deal.start(self.rules, self.seated(deal.dealer), hands, deal.before, deal.number)

    def flag(self, field: str) -> bool:
        text = self.texts.get(field, "no")
        if text not in ("yes", "no"):
            raise ValueError(f"{field} is yes or no, not {text!r}")
        return text == "yes"

    def seat(self, field: str) -> Seat:
        return self.seated(Seat(self.texts[field]))

    def seated(self, seat: Seat) -> Seat:
        return seat if self.rules.direction == "clockwise" else _MIRRORED.get(seat, seat)

    def bids(self) -> dict[Seat, Bid]:
        return {
            seat: as_bid(text if text == BLIND else int(text)) for seat, text in self._by_seat("bids").items()
        }

    def tricks(self) -> dict[Seat, int]:
        return {seat: int(text) for seat, text in self._by_seat("tricks").items()}

    def totals(self, field: str) -> Totals:
        """North-South's points, then East-West's. Bags follow from them, as they do in the plain game."""
        scores = [self._score(text) for text in self.texts.get(field, "0 0").split()]
        if len(scores) != len(Team):
            raise ValueError(f"{field} takes one score for each team")
        return {team: Total(points, self._bags(points)) for team, points in zip(Team, scores, strict=True)}

    def _bags(self, points: int) -> int:
        """A team that is close to the penalty in the plain game is as close to it under any limit."""
        written, counts = len(PLAIN.bag_counts), self.rules.bag_counts
        bags = points % written
        return max(0, len(counts) - (written - bags)) if 2 * bags > written else min(bags, counts[-1])

    def _score(self, text: str) -> int:
        if not (found := _SCORE.fullmatch(text)):
            raise ValueError(f"{text!r} is not a score such as 120, -48 or target+10")
        base: int | None = getattr(self.rules, found[1]) if found[1] else 0
        if base is None:
            raise ValueError("a position that names the floor needs the field `with floor=set`")
        return base + int(found[2] or 0)

    def _by_seat(self, field: str) -> dict[Seat, str]:
        values: dict[Seat, str] = {}
        for word in self.texts.get(field, "").split():
            if not (found := _BY_SEAT.fullmatch(word)):
                raise ValueError(f"{word!r} is not a seat and a number, such as N4")
            if (seat := self.seated(Seat(found[1]))) in values:
                raise ValueError(f"{field} names {found[1]} twice")
            values[seat] = found[2]
        return values
