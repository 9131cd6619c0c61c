"""A score sheet holds only what was typed. The engine works out the rest each time it is read."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from tutorial.spades import (
    BLIND,
    NO_SCORE,
    Bids,
    DealScore,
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


class Entry(NamedTuple):
    """One deal as typed. It has no tricks while it is being played."""

    bids: Bids
    tricks: TricksWon | None = None

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Entry":
        tricks = data["tricks"] and {seat: data["tricks"][seat] for seat in Seat}
        return cls({seat: as_bid(data["bids"][seat]) for seat in Seat}, tricks)


@dataclass(frozen=True)
class SheetDeal:
    """An entry in its place on the sheet, or the empty place of the next deal."""

    rules: Rules
    number: int
    dealer: Seat
    before: Totals
    entry: Entry | None = None
    after_the_end: bool = False  # a correction has ended the match before it

    @property
    def bidders(self) -> tuple[Seat, ...]:
        return self.rules.bidders(self.dealer)

    @property
    def leader(self) -> Seat:
        return self.rules.first_leader(self.dealer)

    @property
    def contracts(self) -> dict[Team, int]:
        return {team: contract(self.entry.bids, team) for team in Team} if self.entry else {}

    @cached_property
    def score(self) -> DealScore | None:
        if not self.entry or not self.entry.tricks or self.after_the_end:
            return None
        return score_deal(self._as_played, self.entry.bids, self.entry.tricks, self.before, self.number)

    @property
    def blind_bidders(self) -> list[Seat]:
        """Who may be put down for blind nil."""
        return [seat for seat in Seat if not bid_refusal(self.rules_for(seat), seat, BLIND, {}, self.before)]

    @property
    def doubtful_bidders(self) -> list[Seat]:
        """Whose blind nil the corrected score would not have allowed."""
        bids = self.entry.bids if self.entry and not self.after_the_end else {}
        return [seat for seat, bid in bids.items() if bid_refusal(self.rules, seat, bid, bids, self.before)]

    def rules_for(self, seat: Seat) -> Rules:
        """The rules that judge a new bid of this seat: a blind nil already on the sheet may stay."""
        return self._as_played if self.entry and self.entry.bids[seat] == BLIND else self.rules

    @property
    def _as_played(self) -> Rules:
        # A blind nil was legal when it was typed, and correcting an earlier deal cannot unplay it.
        return replace(self.rules, blind_nil="always")


class Removal(NamedTuple):
    number: int
    entry: Entry


@dataclass(frozen=True)
class Sheet:
    rules: Rules
    names: Mapping[Seat, str]  # "" for a player with no name
    first_dealer: Seat
    entries: tuple[Entry, ...] = ()
    removed: Removal | None = None  # can be put back until the deals next change

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Sheet":
        removed = data["removed"]
        return cls(
            Rules.from_json(data["rules"]),
            {seat: data["names"][seat] for seat in Seat},
            Seat(data["first_dealer"]),
            tuple(map(Entry.from_json, data["deals"])),
            removed and Removal(removed["number"], Entry.from_json(removed)),
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "rules": self.rules.to_json(),
            "names": dict(self.names),
            "first_dealer": self.first_dealer,
            "deals": [entry._asdict() for entry in self.entries],
            "removed": self.removed and {"number": self.removed.number, **self.removed.entry._asdict()},
        }

    @cached_property
    def deals(self) -> tuple[SheetDeal, ...]:
        deals = []
        totals, is_over = NO_SCORE, False
        for number, entry in enumerate(self.entries, 1):
            deal = SheetDeal(self.rules, number, self._dealer(number), totals, entry, is_over)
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

    def with_entry(self, number: int, entry: Entry) -> "Sheet":
        """Write the next deal, or overwrite an earlier one."""
        entries = (*self.entries[: number - 1], entry, *self.entries[number:])
        return replace(self, entries=entries, removed=None)

    def without(self, number: int) -> "Sheet":
        entries = (*self.entries[: number - 1], *self.entries[number:])
        return replace(self, entries=entries, removed=Removal(number, self.entries[number - 1]))

    def restored(self) -> "Sheet":
        if not self.removed:
            return self
        index = self.removed.number - 1
        entries = (*self.entries[:index], self.removed.entry, *self.entries[index:])
        return replace(self, entries=entries, removed=None)

    def _dealer(self, number: int) -> Seat:
        return self.rules.order_from(self.first_dealer)[(number - 1) % len(Seat)]
