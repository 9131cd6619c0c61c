"""The sheet's forms. Their labels hold the players' names, so their fields are made for each request."""

from collections.abc import Callable, Collection, Mapping
from random import SystemRandom
from typing import Any

from flask_babel import gettext as _
from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Field, StringField
from wtforms.form import BaseForm
from wtforms.validators import Length, Optional

from tutorial.scoresheet.sheet import Figures, SheetDeal, with_fourth_count
from tutorial.spades import BAG_LIMIT, BLIND, HAND_SIZE, NIL, Bids, Seat, Team, Total, Totals
from tutorial.spades.rules import LAST_DEAL
from tutorial.spades.scoring import TricksWon
from tutorial.web.features.scoresheet.wording import SheetNames
from tutorial.web.ui.fields import NumberField, one_line
from tutorial.web.wording import bid_name, points, refusal_rule, refusal_text, seat_name

MAX_NAME_LENGTH = 24
_COUNTS = range(HAND_SIZE + 1)
_POINTS = range(-99_999, 100_000)


class BidField(NumberField):
    """Also takes the word for nil or blind nil, in English or the reader's language."""

    def process_formdata(self, valuelist: list[str]) -> None:
        word = "".join(valuelist[:1]).strip().replace("İ", "i").lower()
        self.flags.blind = word in (BLIND, "blind nil", bid_name(BLIND).lower())
        is_nil = self.flags.blind or word in ("nil", bid_name(NIL).lower())
        super().process_formdata([str(NIL)] if is_nil else valuelist)


class DealForm(BaseForm):
    """A row of bids and a row of tricks. Only the `rows` are asked for: by default, those that were sent."""

    def __init__(
        self, typed: Mapping[str, str], names: SheetNames, rows: Collection[str] = (), **more: Any
    ) -> None:
        self.names = names
        self.rows = rows or {name.partition("-")[0] for name in typed}
        self.broken_rules: dict[str, str | None] = {}  # by error message
        blank = [seat for seat in Seat if not typed.get(f"tricks-{seat}", "").strip()]
        fields: dict[str, Any] = {}
        for seat, name in names.seats.items():
            optional = "bid" not in self.rows or bool(typed.get(f"blind-{seat}"))
            fields[f"bid-{seat}"] = BidField(_("Bid: %(player)s", player=name), _within(_COUNTS, optional))
            fields[f"blind-{seat}"] = BooleanField()
        for seat, name in names.seats.items():
            checks = _within(_COUNTS, optional="tricks" not in self.rows or blank == [seat])
            fields[f"tricks-{seat}"] = NumberField(_("Tricks: %(player)s", player=name), checks)
        super().__init__(fields | more)
        self.process(MultiDict(typed))

    @property
    def bids(self) -> Bids:
        blind = [seat for seat in Seat if self[f"blind-{seat}"].data or self[f"bid-{seat}"].flags.blind]
        return self._numbers("bid") | dict.fromkeys(blind, BLIND)

    @property
    def tricks(self) -> TricksWon:
        return with_fourth_count(self._numbers("tricks"))

    def validate_for(self, deal: SheetDeal | None) -> bool:
        """With a deal, the bids must also be allowed at its place on the sheet."""
        self.validate()
        for seat, name in self.names.seats.items():
            if self[f"blind-{seat}"].data and self._numbers("bid").get(seat):
                message = _("Blind nil is a bid of 0. Change the number, or untick blind nil.")
                _refuse(self[f"bid-{seat}"], f"{name}: {message}")
        if deal:
            for seat, refusal in deal.refusals(self.bids).items():
                message = f"{self.names.seats[seat]}: {refusal_text(refusal, deal.rules)}"
                _refuse(self[f"bid-{seat}"], message)
                self.broken_rules[message] = refusal_rule(refusal)
        counts, total = [self[f"tricks-{seat}"] for seat in Seat], sum(self.tricks.values())
        if self.tricks and total != HAND_SIZE and not any(field.errors for field in counts):
            for field in counts:
                _refuse(field, _("A deal has 13 tricks, but these add up to %(total)d.", total=total))
        return not self.errors

    def _numbers(self, row: str) -> dict[Seat, Any]:
        return {seat: number for seat in Seat if (number := self[f"{row}-{seat}"].data) in _COUNTS}


class OneDealForm(DealForm):
    def __init__(self, typed: Mapping[str, str], names: SheetNames) -> None:
        before = {}
        for team, name in names.teams.items():
            before[f"points-{team}"] = NumberField(_("Points: %(team)s", team=name), _within(_POINTS))
            before[f"bags-{team}"] = NumberField(_("Bags: %(team)s", team=name), _within(range(BAG_LIMIT)))
        before["deal"] = NumberField(_("Number of the deal"), _within(range(1, LAST_DEAL + 1)))
        self.has_score_before = any(typed.get(name, "").strip() for name in before)
        super().__init__(typed, names, ("bid", "tricks"), **before)

    @property
    def totals(self) -> Totals:
        return {team: self._total(team) for team in Team}

    def _total(self, team: Team) -> Total:
        score, bags = self[f"points-{team}"].data or 0, self[f"bags-{team}"].data
        # Only bags move a score off a multiple of ten.
        return Total(score, score % BAG_LIMIT if bags is None else bags)


class PlayersForm(BaseForm):
    def __init__(self, typed: Mapping[str, str]) -> None:
        too_long = _("A name can have at most %(limit)d characters.", limit=MAX_NAME_LENGTH)
        fields: dict[str, Any] = {"dealer": StringField()}
        for seat in Seat:
            length = Length(max=MAX_NAME_LENGTH, message=f"{seat_name(seat)}: {too_long}")
            fields[f"name-{seat}"] = StringField(seat_name(seat), [length], filters=[one_line])
        super().__init__(fields)
        self.process(MultiDict(typed))
        self.names = {seat: self[f"name-{seat}"].data for seat in Seat}
        self.is_dealer_drawn = self["dealer"].data not in tuple(Seat)
        self.dealer = Seat(
            SystemRandom().choice(tuple(Seat)) if self.is_dealer_drawn else self["dealer"].data
        )


def figures_as_typed(figures: Figures | None) -> dict[str, str]:
    bids, tricks = figures or Figures({})
    typed = {f"tricks-{seat}": str(count) for seat, count in (tricks or {}).items()}
    for seat, bid in bids.items():
        typed[f"bid-{seat}"], typed[f"blind-{seat}"] = (str(NIL), "on") if bid == BLIND else (str(bid), "")
    return typed


def players_as_typed(names: Mapping[Seat, str], dealer: str = "") -> dict[str, str]:
    return {f"name-{seat}": name for seat, name in names.items()} | {"dealer": str(dealer)}


def changes_laid_over(stored: Mapping[str, str], posted: Mapping[str, str]) -> dict[str, str]:
    """What a stale form shows again: the sheet as it now is, with only the fields that its reader changed.

    Otherwise saving again would undo another tab's work. The form sends what it began with as `seen-...`.
    """
    changed = [name for name in stored if posted.get(name, "") != posted.get(f"seen-{name}", "")]
    return {**stored, **{name: posted.get(name, "") for name in changed}}


def _refuse(field: Field, message: str) -> None:
    """A field gives one cause, and the later one says more."""
    field.errors = [message]


def _within(span: range, optional: bool = True) -> list[Callable[[Any, Any], None]]:
    def check(_form: BaseForm, field: Field) -> None:
        if field.data is not None and field.data in span:
            return
        limits = {"low": points(span[0]), "high": points(span[-1])}
        if field.data is not None:
            message = _("The number must be from %(low)s to %(high)s.", **limits)
        elif "".join(field.raw_data or ()).strip():
            message = _(
                "This cannot be read as a whole number. Enter one from %(low)s to %(high)s.", **limits
            )
        else:
            message = _("This is still empty. Enter a number from %(low)s to %(high)s.", **limits)
        _refuse(field, f"{field.label.text}. {message}")

    return [Optional(), check] if optional else [check]
