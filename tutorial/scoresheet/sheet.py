"""A score sheet holds only what was typed. The engine works out the rest each time it is read."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from tutorial.spades import (
    BLIND,
    HAND_SIZE,
    NO_SCORE,
    Bid,
    Bids,
    DealScore,
    IllegalActionError,
    Refusal,
    Result,
    Rules,
    Seat,
    Team,
    Totals,
    as_bid,
    bid_refusal,
    contract,
    score_deal,
)
from tutorial.spades.scoring import TricksWon


class Figures(NamedTuple):
    """One deal as typed. It has no tricks while it is being played."""

    bids: Bids
    tricks: TricksWon | None = None

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Figures":
        tricks = data["tricks"] and {seat: data["tricks"][seat] for seat in Seat}
        return cls({seat: as_bid(data["bids"][seat]) for seat in Seat}, tricks)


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

    @cached_property
    def score(self) -> DealScore | None:
        if not self.figures or not self.figures.tricks or self.after_the_end:
            return None
        return score_deal(self._as_played, self.figures.bids, self.figures.tricks, self.before, self.number)

    @property
    def blind_bidders(self) -> list[Seat]:
        """Who may be put down for blind nil."""
        return [seat for seat in Seat if not self.refusals({seat: BLIND})]

    @property
    def doubtful_bidders(self) -> list[Seat]:
        """Whose blind nil the corrected score would not have allowed."""
        bids = self.figures.bids if self.figures and not self.after_the_end else {}
        return [seat for seat, bid in bids.items() if bid_refusal(self.rules, seat, bid, bids, self.before)]

    def refusals(self, bids: Bids) -> dict[Seat, Refusal]:
        """Why new bids would not be allowed here. A blind nil already on the sheet may stay."""
        found, heard = {}, dict[Seat, Bid]()
        for seat in filter(bids.__contains__, self.bidders):
            rules = self._as_played if self.figures and self.figures.bids[seat] == BLIND else self.rules
            if refusal := bid_refusal(rules, seat, bids[seat], heard, self.before):
                found[seat] = refusal
            heard[seat] = bids[seat]
        return found

    @property
    def _as_played(self) -> Rules:
        # A blind nil was legal when it was typed, and correcting an earlier deal cannot unplay it.
        return replace(self.rules, blind_nil="always")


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
            "deals": [figures._asdict() for figures in self.written],
            "removed": removed
            and {"number": removed.number, "key": removed.key, **removed.figures._asdict()},
            "keys": list(self.keys),
            "last_key": self.last_key,
        }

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

    def deal(self, number: int) -> SheetDeal | None:
        return self.deals[number - 1] if 1 <= number <= len(self.deals) else None

    def deal_with_key(self, key: int | None) -> SheetDeal | None:
        return next((deal for deal in self.deals if deal.key == key), None)

    def place(self, number: int) -> SheetDeal | None:
        """Where figures can be written: a deal on the sheet, or the next one."""
        return self.current if self.current and self.current.number == number else self.deal(number)

    def has_figures(self, number: int, bids: Bids, tricks: TricksWon) -> bool:
        return (
            bool(self.deal(number) and (bids or tricks)) and self.with_figures(number, bids, tricks) == self
        )

    def with_figures(self, number: int, bids: Bids, tricks: TricksWon) -> "Sheet":
        """Write the next deal, or correct an earlier one. An empty row leaves what is there."""
        place = self.place(number)
        old = (place and place.figures) or Figures({})
        new = Figures(bids or old.bids, tricks or old.tricks)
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


def with_fourth_count(tricks: TricksWon) -> TricksWon:
    """Three counts are enough: the fourth is what they leave over."""
    rest = max(0, HAND_SIZE - sum(tricks.values()))
    return {seat: tricks.get(seat, rest) for seat in Seat} if len(tricks) == len(Seat) - 1 else tricks


def score_or_refusal(
    rules: Rules, bids: Bids, tricks: TricksWon, before: Totals, number: int
) -> tuple[DealScore | None, Refusal | None]:
    try:
        return score_deal(rules, bids, tricks, before, number), None
    except IllegalActionError as error:
        return None, error.reason
