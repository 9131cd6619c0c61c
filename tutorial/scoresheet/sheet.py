"""A score sheet holds only what was typed. The engine works out the rest each time it is read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from tutorial.spades import (
    BLIND,
    NO_SCORE,
    Bid,
    Bids,
    DealScore,
    LineKind,
    Refusal,
    Result,
    Rules,
    ScoreLine,
    Seat,
    Team,
    Total,
    Totals,
    as_bid,
    bid_refusal,
    contract,
    is_nil,
    match_result,
    score_team,
    tricks_bid,
)
from tutorial.spades.scoring import TricksWon

_TENS = 10


class Adjustment(NamedTuple):
    """Points that a table gives or takes by hand: for a renege, a Boston, a blind six."""

    points: Mapping[Team, int] = MappingProxyType({})  # without a team that gets none
    note: str = ""


class Figures(NamedTuple):
    """One deal as typed. It has no tricks while it is being played.

    A bid or a count of tricks for a whole team stands at the team's first seat, and the other is left out.
    """

    bids: Bids
    tricks: TricksWon | None = None
    adjustment: Adjustment | None = None

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Figures":
        bids = {Seat(seat): as_bid(bid) for seat, bid in data["bids"].items()}
        tricks = data["tricks"] and {Seat(seat): count for seat, count in data["tricks"].items()}
        if not (by_hand := data.get("adjustment")):
            return cls(bids, tricks)
        points = {Team(team): change for team, change in by_hand["points"].items()}
        return cls(bids, tricks, Adjustment(points, by_hand["note"]))

    def to_json(self) -> dict[str, Any]:
        stored: dict[str, Any] = {"bids": self.bids, "tricks": self.tricks}
        if self.adjustment:
            stored["adjustment"] = {"points": dict(self.adjustment.points), "note": self.adjustment.note}
        return stored

    def laid_over(self, old: "Figures") -> "Figures":
        """What was not typed stays as it was, and an empty adjustment takes the old one away."""
        adjustment = self.adjustment or old.adjustment
        return Figures(
            self.bids or old.bids,
            self.tricks or old.tricks,
            None if adjustment == Adjustment() else adjustment,
        )


def is_for_team(figures: Mapping[Seat, object], team: Team) -> bool:
    """Whether the team has one figure in the place of two."""
    return sum(seat in figures for seat in team.seats) == 1


@dataclass(frozen=True)
class SheetDeal:
    """Figures in their place on the sheet, or the empty place of the next deal."""

    rules: Rules
    number: int
    dealer: Seat
    before: Totals
    figures: Figures | None = None
    after_the_end: bool = False  # a correction has ended the match before it
    key: int | None = None

    @property
    def bidders(self) -> tuple[Seat, ...]:
        return self.rules.bidders(self.dealer)

    @property
    def leader(self) -> Seat:
        return self.rules.first_leader(self.dealer)

    @property
    def contracts(self) -> dict[Team, int]:
        return {team: contract(self.figures.bids, team) for team in Team} if self.figures else {}

    @property
    def has_nil(self) -> bool:
        return any(map(is_nil, self.figures.bids.values())) if self.figures else False

    @cached_property
    def score(self) -> DealScore | None:
        if not self.figures or not self.figures.tricks or self.after_the_end:
            return None
        bids, tricks, adjustment = self.figures.bids, self.figures.tricks, self.figures.adjustment
        teams = {}
        for team in Team:
            side = score_team(
                self.rules, team, bids, dict.fromkeys(Seat, 0) | dict(tricks), self.before[team]
            )
            if adjustment and team in adjustment.points:
                side = replace(
                    side, lines=(*side.lines, ScoreLine(LineKind.ADJUSTMENT, adjustment.points[team], 1))
                )
            teams[team] = side
        result = match_result(self.rules, {team: side.after for team, side in teams.items()}, self.number)
        return DealScore(self.number, bids, tricks, teams, result)

    @property
    def blind_bidders(self) -> list[Seat]:
        """Who may be put down for blind nil."""
        return [seat for seat in Seat if not self._refusal(seat, BLIND, {})]

    @property
    def doubtful_bidders(self) -> list[Seat]:
        """Whose blind nil the corrected score would not have allowed."""
        bids = self.figures.bids if self.figures and not self.after_the_end else {}
        return [seat for seat, bid in bids.items() if bid_refusal(self.rules, seat, bid, bids, self.before)]

    def refusals(self, bids: Bids) -> dict[Seat, Refusal]:
        """Why new bids would not be allowed here."""
        found, heard = {}, dict[Seat, Bid]()
        for seat in filter(bids.__contains__, self.bidders):
            if is_for_team(bids, seat.team):
                refusal = self._team_refusal(tricks_bid(bids[seat]))
            else:
                refusal = self._refusal(seat, bids[seat], heard)
            if refusal:
                found[seat] = refusal
            heard[seat] = bids[seat]
        return found

    def _refusal(self, seat: Seat, bid: Bid, heard: Bids) -> Refusal | None:
        # A blind nil was legal when it was typed, and correcting an earlier deal cannot unplay it.
        was_blind = self.figures and self.figures.bids.get(seat) == BLIND
        rules = replace(self.rules, blind_nil="always") if was_blind else self.rules
        return bid_refusal(rules, seat, bid, heard, self.before)

    def _team_refusal(self, bid: int) -> Refusal | None:
        """One bid for a team names no nil."""
        if self.rules.bidding == "suicide":
            return Refusal.SUICIDE_BID
        return Refusal.BELOW_BOARD if bid < self.rules.in_effect.board else None


class Removal(NamedTuple):
    number: int
    figures: Figures
    key: int


@dataclass(frozen=True)
class Sheet:
    rules: Rules
    names: Mapping[Seat, str]  # "" for a player with no name
    first_dealer: Seat
    written: tuple[Figures, ...] = ()
    removed: Removal | None = None  # can be put back until the deals next change
    # A removal renumbers the later deals, so each also has a key, which is never changed or used again.
    keys: tuple[int, ...] = ()
    last_key: int = 0

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Sheet":
        removed, count = data["removed"], len(data["deals"])
        return cls(
            Rules.from_json(data["rules"]),
            {seat: data["names"][seat] for seat in Seat},
            Seat(data["first_dealer"]),
            tuple(map(Figures.from_json, data["deals"])),
            removed and Removal(removed["number"], Figures.from_json(removed), removed.get("key", count + 1)),
            # Release 1 stored no keys.
            tuple(data.get("keys", range(1, count + 1))),
            data.get("last_key", count + bool(removed)),
        )

    def to_json(self) -> dict[str, Any]:
        removed = self.removed
        return {
            "rules": self.rules.to_json(),
            "names": dict(self.names),
            "first_dealer": self.first_dealer,
            "deals": [figures.to_json() for figures in self.written],
            "removed": removed
            and {"number": removed.number, "key": removed.key, **removed.figures.to_json()},
            "keys": list(self.keys),
            "last_key": self.last_key,
        }

    @classmethod
    def holding(
        cls, rules: Rules, names: Mapping[Seat, str], dealer: Seat, deals: Sequence[Figures]
    ) -> "Sheet":
        return cls(rules, names, dealer, tuple(deals), None, tuple(range(1, len(deals) + 1)), len(deals))

    @cached_property
    def deals(self) -> tuple[SheetDeal, ...]:
        deals = []
        totals, is_over = NO_SCORE, False
        for number, (figures, key) in enumerate(zip(self.written, self.keys, strict=True), 1):
            deal = SheetDeal(self.rules, number, self._dealer(number), totals, figures, is_over, key)
            if deal.score:
                totals, is_over = deal.score.after, bool(deal.score.result)
            deals.append(deal)
        return tuple(deals)

    @cached_property
    def scores(self) -> tuple[DealScore, ...]:
        return tuple(deal.score for deal in self.deals if deal.score)

    @property
    def totals(self) -> Totals:
        return self.scores[-1].after if self.scores else NO_SCORE

    @property
    def result(self) -> Result | None:
        return self.scores[-1].result if self.scores else None

    @property
    def current(self) -> SheetDeal | None:
        """The deal that waits for its bids or its tricks, unless the match is over."""
        if self.result:
            return None
        number = len(self.scores) + 1
        return self.deal(number) or SheetDeal(self.rules, number, self._dealer(number), self.totals)

    def is_kept_by_team(self, row: Literal["bids", "tricks"]) -> bool:
        """Whether the last such row had one figure for each team, so that the next is asked for like it."""
        rows = (getattr(figures, row) for figures in reversed(self.written))
        return len(next(filter(None, rows), ())) == len(Team)

    def deal(self, number: int) -> SheetDeal | None:
        return self.deals[number - 1] if 1 <= number <= len(self.deals) else None

    def deal_with_key(self, key: int | None) -> SheetDeal | None:
        return next((deal for deal in self.deals if deal.key == key), None)

    def place(self, number: int) -> SheetDeal | None:
        """Where figures can be written: a deal on the sheet, or the next one."""
        return self.current if self.current and self.current.number == number else self.deal(number)

    def has_figures(self, number: int, typed: Figures) -> bool:
        return (
            bool(self.deal(number) and (typed.bids or typed.tricks))
            and self.with_figures(number, typed) == self
        )

    def with_figures(self, number: int, typed: Figures) -> "Sheet":
        """Write the next deal, or correct an earlier one. An empty row leaves what is there."""
        place = self.place(number)
        old = (place and place.figures) or Figures({})
        new = typed.laid_over(old)
        if not place or not new.bids or new == old:
            return self
        if not place.figures:
            key = self.last_key + 1
            return replace(
                self, written=(*self.written, new), keys=(*self.keys, key), last_key=key, removed=None
            )
        return replace(self, written=(*self.written[: number - 1], new, *self.written[number:]), removed=None)

    def without(self, key: int) -> "Sheet":
        if key not in self.keys:
            return self
        index = self.keys.index(key)
        written = (*self.written[:index], *self.written[index + 1 :])
        keys = (*self.keys[:index], *self.keys[index + 1 :])
        return replace(self, written=written, keys=keys, removed=Removal(index + 1, self.written[index], key))

    def restored(self) -> "Sheet":
        if not self.removed:
            return self
        index = self.removed.number - 1
        written = (*self.written[:index], self.removed.figures, *self.written[index:])
        keys = (*self.keys[:index], self.removed.key, *self.keys[index:])
        return replace(self, written=written, keys=keys, removed=None)

    def _dealer(self, number: int) -> Seat:
        return self.rules.order_from(self.first_dealer)[(number - 1) % len(Seat)]


def score_or_refusal(
    rules: Rules, figures: Figures, before: Totals, number: int
) -> tuple[DealScore | None, Refusal | None]:
    """For a deal on no sheet. Who dealt makes no difference to its score."""
    empty = SheetDeal(rules, number, Seat.WEST, before)
    refusal = next(iter(empty.refusals(figures.bids).values()), None)
    return None if refusal else replace(empty, figures=figures).score, refusal


def meanings_of(rules: Rules, points: int) -> list[Total]:
    """What a score may stand for when its bags are not given. Empty where it says nothing about them."""
    prices = rules.nil_value, rules.blind_nil_value, rules.bag_penalty
    if not points or rules.bag_limit is None:
        return [Total(points)]
    if (rules.bag_value, rules.bag_limit) != (1, _TENS) or any(price % _TENS for price in prices):
        return []
    summed, last_digit = Total(points, points % _TENS), -points % _TENS
    # Many tables write −50 and 3 bags as −53, although it adds up to −47.
    return (
        [summed, Total(points + 2 * last_digit, last_digit)] if points < -_TENS and last_digit else [summed]
    )
