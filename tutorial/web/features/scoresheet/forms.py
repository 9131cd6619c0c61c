"""Reads the sheet's forms, and says what is wrong with them."""

import unicodedata
from collections.abc import Mapping
from random import SystemRandom
from typing import NamedTuple

from flask_babel import gettext as _

from tutorial.spades import (
    BAG_LIMIT,
    BLIND,
    HAND_SIZE,
    NIL,
    Bid,
    Bids,
    Seat,
    Team,
    Total,
    Totals,
    bid_refusal,
)
from tutorial.spades.rules import LAST_DEAL
from tutorial.spades.scoring import TricksWon
from tutorial.web.features.scoresheet.names import Names
from tutorial.web.features.scoresheet.sheet import Entry, SheetDeal
from tutorial.web.ui.fields import read_number
from tutorial.web.wording import bid_name, points, refusal_rule, refusal_text, seat_name

MAX_NAME_LENGTH = 24
_COUNTS = range(HAND_SIZE + 1)
_POINTS = range(-99_999, 100_000)
_ZERO_WIDTH_JOINER = "\u200d"


class Problem(NamedTuple):
    message: str
    fields: tuple[str, ...] = ()
    rule: str | None = None


class Form:
    """What was typed, and the problems found in reading it. A value is of no use once there is a problem."""

    def __init__(self, typed: Mapping[str, str], names: Names | None = None) -> None:
        self.typed = typed
        self.problems: list[Problem] = []
        self._names = names or Names()

    @classmethod
    def filled_with(cls, entry: Entry) -> "Form":
        typed = {f"tricks-{seat}": str(count) for seat, count in (entry.tricks or {}).items()}
        for seat, bid in entry.bids.items():
            typed |= (
                {f"bid-{seat}": "0", f"blind-{seat}": "on"} if bid == BLIND else {f"bid-{seat}": str(bid)}
            )
        return cls(typed)

    def has_any(self, *prefixes: str) -> bool:
        return any(field.startswith(prefixes) and self._text(field) for field in self.typed)

    def is_faulty(self, field: str) -> bool:
        return any(field in problem.fields for problem in self.problems)

    def bids(self) -> Bids:
        return {seat: bid for seat in Seat if (bid := self._bid(seat)) is not None}

    def legal_bids(self, deal: SheetDeal) -> Bids:
        bids, heard = self.bids(), dict[Seat, Bid]()
        for seat in filter(bids.__contains__, deal.bidders):
            rules = deal.rules_for(seat)
            if refusal := bid_refusal(rules, seat, bids[seat], heard, deal.before):
                message = f"{self._names.seats[seat]}: {refusal_text(refusal)}"
                self.problems.append(Problem(message, (f"bid-{seat}",), refusal_rule(refusal)))
            heard[seat] = bids[seat]
        return bids

    def tricks(self) -> TricksWon:
        """One count may be left blank: it is what the other three leave over."""
        fields = {seat: f"tricks-{seat}" for seat in Seat}
        blank = [seat for seat in Seat if not self._text(fields[seat])]
        left_out = blank if len(blank) == 1 else []
        asked = [seat for seat in Seat if seat not in left_out]
        counts = {
            seat: self._number(fields[seat], _("Tricks: %(player)s", player=self._names.seats[seat]), _COUNTS)
            for seat in asked
        }
        tricks = {seat: count for seat, count in counts.items() if count is not None}
        if len(tricks) == len(asked):
            tricks |= dict.fromkeys(left_out, max(0, HAND_SIZE - sum(tricks.values())))
            if (total := sum(tricks.values())) != HAND_SIZE:
                message = _("A deal has 13 tricks, but these add up to %(total)d.", total=total)
                self.problems.append(Problem(message, tuple(fields.values())))
        return tricks

    def totals(self) -> Totals:
        return {team: self._total(team) for team in Team}

    def deal_number(self) -> int:
        return self._number("deal", _("Number of the deal"), range(1, LAST_DEAL + 1), default=1) or 1

    def player_names(self) -> dict[Seat, str]:
        names = {seat: _tidy(self._text(f"name-{seat}")) for seat in Seat}
        for seat, name in names.items():
            if len(name) > MAX_NAME_LENGTH:
                message = _("A name can have at most %(limit)d characters.", limit=MAX_NAME_LENGTH)
                self.problems.append(Problem(f"{seat_name(seat)}: {message}", (f"name-{seat}",)))
        return names

    @property
    def is_dealer_drawn(self) -> bool:
        return self._text("dealer") not in tuple(Seat)

    def dealer(self) -> Seat:
        return SystemRandom().choice(tuple(Seat)) if self.is_dealer_drawn else Seat(self._text("dealer"))

    def _bid(self, seat: Seat) -> Bid | None:
        field, name = f"bid-{seat}", self._names.seats[seat]
        blind = bool(self._text(f"blind-{seat}"))
        # Both English and the reader's language, and either Turkish i.
        word = self._text(field).replace("İ", "i").lower()
        if word in (BLIND, "blind nil", bid_name(BLIND).lower()):
            return BLIND
        bid: int | None = NIL
        if word not in ("nil", bid_name(NIL).lower()):
            bid = self._number(field, _("Bid: %(player)s", player=name), _COUNTS, NIL if blind else None)
        if blind and bid:
            message = _("Blind nil is a bid of 0. Change the number, or untick blind nil.")
            self.problems.append(Problem(f"{name}: {message}", (field,)))
        return BLIND if blind else bid

    def _total(self, team: Team) -> Total:
        name = self._names.teams[team]
        score = self._number(f"points-{team}", _("Points: %(team)s", team=name), _POINTS, default=0) or 0
        # Only bags move a score off a multiple of ten.
        bags = self._number(
            f"bags-{team}", _("Bags: %(team)s", team=name), range(BAG_LIMIT), score % BAG_LIMIT
        )
        return Total(score, bags or 0)

    def _number(self, field: str, label: str, span: range, default: int | None = None) -> int | None:
        text = self._text(field)
        number = read_number(text) if text else default
        if number is not None and number in span:
            return number
        limits = {"low": points(span[0]), "high": points(span[-1])}
        if not text:
            message = _("This is still empty. Enter a number from %(low)s to %(high)s.", **limits)
        elif number is None:
            message = _(
                "This cannot be read as a whole number. Enter one from %(low)s to %(high)s.", **limits
            )
        else:
            message = _("The number must be from %(low)s to %(high)s.", **limits)
        self.problems.append(Problem(f"{label}. {message}", (field,)))
        return None

    def _text(self, field: str) -> str:
        return self.typed.get(field, "").strip()


def _tidy(name: str) -> str:
    """One line with no invisible controls. The joiner stays, because some emoji are made with it."""
    line = " ".join(unicodedata.normalize("NFC", name).split())
    hidden = ("Cc", "Cf")
    kept = (char for char in line if unicodedata.category(char) not in hidden or char == _ZERO_WIDTH_JOINER)
    return "".join(kept).strip()
