"""Reads the fields of a position, which are written once for any direction of play and any target."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from tutorial.spades import BAG_LIMIT, BLIND, Bid, Cards, Deal, Rules, Seat, Team, Total, Totals, as_bid, hand
from tutorial.spades.notation import read_deal

_SCORE = re.compile(r"(target|floor)?([+-]?[0-9]{1,4})?")
_BY_SEAT = re.compile(rf"([NESW])([0-9]{{1,2}}|{BLIND})")
_MIRRORED = {Seat.EAST: Seat.WEST, Seat.WEST: Seat.EAST}


@dataclass(frozen=True)
class Fields:
    """Positions are written for clockwise play. The other way round, East and West change places."""

    texts: Mapping[str, str]
    rules: Rules

    def cards(self, field: str) -> Cards:
        return hand(self.texts.get(field, ""))

    def deal(self, field: str) -> Deal:
        deal = read_deal(self.rules, self.texts[field])
        if deal.actions:
            raise ValueError(f"{field} is a deal before its first bid")
        hands = {self.seated(seat): cards for seat, cards in deal.dealt.items()}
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
        """North-South's points, then East-West's. Bags follow from them, as they do in any real match."""
        scores = [self._score(text) for text in self.texts.get(field, "0 0").split()]
        if len(scores) != len(Team):
            raise ValueError(f"{field} takes one score for each team")
        return {team: Total(points, points % BAG_LIMIT) for team, points in zip(Team, scores, strict=True)}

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
