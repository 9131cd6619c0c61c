"""The sheet's forms. Their labels hold the players' names, so their fields are made for each request."""

from collections.abc import Callable, Collection, Iterable, Mapping
from random import SystemRandom
from typing import Any

from flask_babel import gettext as _
from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Field, StringField
from wtforms.form import BaseForm
from wtforms.validators import Length, Optional

from tutorial.scoresheet.sheet import Adjustment, Figures, SheetDeal, is_for_team, meanings_of
from tutorial.spades import BLIND, HAND_SIZE, NIL, Bids, Rules, Seat, Team, Total, Totals, is_nil, tricks_bid
from tutorial.spades.rules import LAST_DEAL, PLAIN
from tutorial.web.features.scoresheet.wording import SheetNames
from tutorial.web.ui.fields import NumberField, one_line
from tutorial.web.wording import bid_name, points, refusal_rule, refusal_text, seat_name

MAX_NAME_LENGTH = 24
MAX_NOTE_LENGTH = 80
_COUNTS = range(HAND_SIZE + 1)
_TEAM_BIDS = range(1, HAND_SIZE + 1)
_ADJUSTMENTS = range(-2000, 2001)
_POINTS = range(-99_999, 100_000)


class BidField(NumberField):
    """Also takes the word for nil or blind nil, in English or the reader's language."""

    def process_formdata(self, valuelist: list[str]) -> None:
        word = "".join(valuelist[:1]).strip().replace("İ", "i").lower()
        self.flags.blind = word in (BLIND, "blind nil", bid_name(BLIND).lower())
        says_nil = self.flags.blind or word in ("nil", bid_name(NIL).lower())
        super().process_formdata([str(NIL)] if says_nil else valuelist)


class DealForm(BaseForm):
    """A row of bids and a row of tricks. Only the `rows` are asked for: by default, those that were sent.

    Each row has a field for every seat and one for every team. An adjustment goes with the tricks.
    """

    def __init__(
        self, typed: Mapping[str, str], names: SheetNames, rows: Collection[str] = (), **more: Any
    ) -> None:
        self.names = names
        self.rows = rows or {name.partition("-")[0] for name in typed}
        self.broken_rules: dict[str, str | None] = {}  # by error message
        self._filled = {name for name, text in typed.items() if text.strip()}
        everyone: dict[str, str] = dict([*names.seats.items(), *names.teams.items()])
        needed = self._needed("bid") + self._needed("tricks")
        fields: dict[str, Any] = {f"blind-{seat}": BooleanField() for seat in Seat}
        for who, name in everyone.items():
            checks = _within(_COUNTS if who in names.seats else _TEAM_BIDS, f"bid-{who}" not in needed)
            fields[f"bid-{who}"] = BidField(_("Bid: %(player)s", player=name), checks)
        for who, name in everyone.items():
            checks = _within(_COUNTS, optional=f"tricks-{who}" not in needed)
            fields[f"tricks-{who}"] = NumberField(_("Tricks: %(player)s", player=name), checks)
        for team, name in names.teams.items():
            fields[f"adjust-{team}"] = NumberField(
                _("Adjustment: %(team)s", team=name), _within(_ADJUSTMENTS)
            )
        too_long = _("A reason can have at most %(limit)d characters.", limit=MAX_NOTE_LENGTH)
        fields["adjust-note"] = StringField(
            _("Reason for the adjustment"),
            [Length(max=MAX_NOTE_LENGTH, message=too_long)],
            filters=[one_line],
        )
        super().__init__(fields | more)
        self.process(MultiDict(typed))

    @property
    def figures(self) -> Figures:
        changes = {team: change for team in Team if (change := self[f"adjust-{team}"].data)}
        adjustment = Adjustment(changes, self["adjust-note"].data) if "adjust" in self.rows else None
        return Figures(self._row("bid"), self._row("tricks"), adjustment)

    def has_any(self, row: str, columns: Iterable[str]) -> bool:
        return any(f"{row}-{column}" in self._filled for column in columns)

    def has_errors(self, row: str, columns: Iterable[str] = (*Seat, *Team)) -> bool:
        return any(self[f"{row}-{column}"].errors for column in columns)

    def validate_for(self, deal: SheetDeal | None) -> bool:
        """With a deal, the bids must also be allowed at its place on the sheet."""
        self.validate()
        for seat, name in self.names.seats.items():
            if self[f"blind-{seat}"].data and self[f"bid-{seat}"].data:
                message = _("Blind nil is a bid of 0. Change the number, or untick blind nil.")
                _refuse(self[f"bid-{seat}"], f"{name}: {message}")
        for team in Team:
            self._check_team_figure("bid", team)
            self._check_team_figure("tricks", team)
        if deal and not self.has_errors("bid"):
            self._check_bids(deal)
        if self.figures.tricks and not self.has_errors("tricks"):
            self._check_tricks(self.figures.bids or (deal.figures.bids if deal and deal.figures else {}))
        return not self.errors

    def _needed(self, row: str) -> list[str]:
        """The fields that must be filled. One count of tricks follows from the others."""
        blank: list[str] = []
        for team in Team if row in self.rows else ():
            if self.has_any(row, [team]):
                continue
            seats = [seat for seat in team.seats if row == "tricks" or not self.has_any("blind", [seat])]
            by_team = self.has_any(row, [team.other]) and not self.has_any(row, team.seats)
            columns: list[str] = [team] if by_team and len(seats) == len(team.seats) else [*seats]
            blank += [f"{row}-{column}" for column in columns if not self.has_any(row, [column])]
        return [] if row == "tricks" and len(blank) == 1 else blank

    def _typed(self, row: str, team: Team) -> dict[Seat, Any]:
        typed = {seat: count for seat in team.seats if (count := self[f"{row}-{seat}"].data) in _COUNTS}
        for seat in team.seats if row == "bid" else ():
            if self[f"blind-{seat}"].data or self[f"bid-{seat}"].flags.blind:
                typed[seat] = BLIND
        return typed

    def _row(self, row: str) -> dict[Seat, Any]:
        """With a team's figure, one partner's gives the other's."""
        typed = {team: self._typed(row, team) for team in Team}
        wholes = {team: self[f"{row}-{team}"].data for team in Team}
        figures: dict[Seat, Any] = {}
        for team in Team:
            whole, seats = wholes[team], dict(typed[team])
            if whole is None and row == "tricks" and len(seats) < len(team.seats):
                theirs = _whole(typed[team.other], wholes[team.other])
                whole = None if theirs is None else max(HAND_SIZE - theirs, sum(seats.values()))
            if whole is not None and (blank := [seat for seat in team.seats if seat not in seats]):
                seats[blank[0]] = max(0, whole - sum(map(tricks_bid, seats.values())))
            figures |= seats
        return figures

    def _check_team_figure(self, row: str, team: Team) -> None:
        field, figures = self[f"{row}-{team}"], self._row(row)
        together = sum(tricks_bid(figures.get(seat, 0)) for seat in team.seats)
        if field.data is not None and not field.errors and field.data != together:
            message = _(
                "The players' own figures add up to %(total)d. Correct them, or empty this.", total=together
            )
            _refuse(field, f"{field.label.text}. {message}")

    def _check_bids(self, deal: SheetDeal) -> None:
        bids = self.figures.bids
        for seat, refusal in deal.refusals(bids).items():
            who = seat.team if is_for_team(bids, seat.team) else seat
            name = self.names.teams[who] if isinstance(who, Team) else self.names.seats[who]
            message = f"{name}: {refusal_text(refusal, deal.rules)}"
            _refuse(self[f"bid-{who}"], message)
            self.broken_rules[message] = refusal_rule(refusal)

    def _check_tricks(self, bids: Bids) -> None:
        tricks = self.figures.tricks or {}
        if (total := sum(tricks.values())) != HAND_SIZE:
            for column in (each for each in (*Seat, *Team) if self.has_any("tricks", [each])):
                message = _("A deal has 13 tricks, but these add up to %(total)d.", total=total)
                _refuse(self[f"tricks-{column}"], message)
        for seat, bid in bids.items():
            if is_nil(bid) and is_for_team(tricks, seat.team):
                message = _(
                    "%(player)s bid nil, so enter their own tricks too.", player=self.names.seats[seat]
                )
                _refuse(self[f"tricks-{seat}"], message)


class OneDealForm(DealForm):
    def __init__(self, typed: Mapping[str, str], names: SheetNames, rules: Rules) -> None:
        # The presets stand beside the reader's rules, and they keep bags even if those do not.
        self.rules = rules.in_effect if rules.bag_limit else PLAIN
        before: dict[str, Any] = {}
        for team, name in names.teams.items():
            before[f"points-{team}"] = NumberField(_("Points: %(team)s", team=name), _within(_POINTS))
            before[f"bags-{team}"] = NumberField(
                _("Bags: %(team)s", team=name), _within(self.rules.bag_counts)
            )
            before[f"meant-{team}"] = StringField()
        before["deal"] = NumberField(_("Number of the deal"), _within(range(1, LAST_DEAL + 1)))
        self.has_score_before = any(typed.get(name, "").strip() for name in before)
        super().__init__(typed, names, ("bid", "tricks"), **before)

    @property
    def totals(self) -> Totals:
        return {team: next(iter(self._meant(team)), Total()) for team in Team}

    def meanings(self, team: Team) -> dict[str, Total]:
        """What the team's score may stand for, each under the text that chooses it."""
        score, bags = self[f"points-{team}"].data or 0, self[f"bags-{team}"].data
        totals = meanings_of(self.rules, score) if bags is None else [Total(score, bags)]
        # The text names the score, so that an answer is not kept for another one.
        return {f"{score}_{total.points}": total for total in totals}

    def validate_for(self, deal: SheetDeal | None) -> bool:
        super().validate_for(deal)
        for team, name in self.names.teams.items():
            score, bags = self[f"points-{team}"], self[f"bags-{team}"]
            if score.errors or bags.errors:
                continue
            if not self._meant(team):
                _refuse(bags, f"{name}: {_('Under your rules the points do not show the bags. Enter them.')}")
            elif len(self._meant(team)) > 1:
                message = _(
                    "Tables write %(points)s in two ways. Choose what it means.", points=points(score.data)
                )
                _refuse(self[f"meant-{team}"], f"{name}: {message}")
        return not self.errors

    def _meant(self, team: Team) -> list[Total]:
        meanings, chosen = self.meanings(team), self[f"meant-{team}"].data
        return [meanings[chosen]] if chosen in meanings else list(meanings.values())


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
    """Every field, so that a stale form can tell which of them its reader changed."""
    bids, tricks, adjustment = figures or Figures({})
    typed = {f"blind-{seat}": "on" if bids.get(seat) == BLIND else "" for seat in Seat}
    for row, numbers in (("bid", bids), ("tricks", tricks)):
        if numbers:
            typed |= {f"{row}-{column}": "" for column in (*Seat, *Team)}
            for seat, number in numbers.items():
                typed[f"{row}-{seat.team if is_for_team(numbers, seat.team) else seat}"] = str(
                    tricks_bid(number)
                )
    if tricks:
        changes, note = adjustment or Adjustment()
        typed |= {f"adjust-{team}": str(changes.get(team, "")) for team in Team} | {"adjust-note": note}
    return typed


def players_as_typed(names: Mapping[Seat, str], dealer: str = "") -> dict[str, str]:
    return {f"name-{seat}": name for seat, name in names.items()} | {"dealer": str(dealer)}


def changes_laid_over(stored: Mapping[str, str], posted: Mapping[str, str]) -> dict[str, str]:
    """What a stale form shows again: the sheet as it now is, with only the fields that its reader changed.

    Otherwise saving again would undo another tab's work. The form sends what it began with as `seen-...`.
    """
    changed = [name for name in stored if posted.get(name, "") != posted.get(f"seen-{name}", "")]
    return {**stored, **{name: posted.get(name, "") for name in changed}}


def _whole(partners: Mapping[Seat, int], typed_for_team: int | None) -> int | None:
    return sum(partners.values()) if len(partners) == len(Team.NS.seats) else typed_for_team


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
