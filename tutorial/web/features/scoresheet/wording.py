"""What a sheet calls its players, its teams, its result and its columns."""

from collections.abc import Iterable
from typing import NamedTuple

from flask_babel import gettext as _
from flask_babel import pgettext

from tutorial.scoresheet.sheet import Adjustment, Sheet, SheetDeal
from tutorial.scoresheet.spreadsheet import Cell, deal_cells
from tutorial.spades import BLIND, Result, Seat, Team
from tutorial.spades.notation import rules_text
from tutorial.web.wording import Names, bid_name, seat_name

NAME = "{name}"


class SheetNames(Names):
    def in_order(self, seats: Iterable[Seat]) -> list[tuple[Seat, str]]:
        return [(seat, self.seats[seat]) for seat in seats]

    def result(self, result: Result) -> str:
        if result.winner:
            return str(_("Winners: %(team)s", team=self.teams[result.winner]))
        return str(_("The match ends in a draw."))


class Headings(NamedTuple):
    """A spreadsheet's headings. `NAME` stands for a player, a team or the rules."""

    deal: str
    dealer: str
    bid: str
    tricks: str
    points: str
    total: str
    bags: str
    note: str
    adjustment: str
    reason: str
    rules: str

    @classmethod
    def in_language(cls) -> "Headings":
        return cls(
            *(pgettext("column", "Deal"), pgettext("column", "Dealer")),
            *(_("Bid: %(player)s", player=NAME), _("Tricks: %(player)s", player=NAME)),
            *(
                _("Points: %(team)s", team=NAME),
                _("Total: %(team)s", team=NAME),
                _("Bags: %(team)s", team=NAME),
            ),
            *(
                pgettext("column", "Note"),
                _("Adjustment: %(team)s", team=NAME),
                _("Reason for the adjustment"),
            ),
            _("Rules: %(rules)s", rules=NAME),
        )


def spreadsheet_rows(sheet: Sheet) -> list[list[Cell]]:
    names, words = SheetNames.of_players(sheet.names), Headings.in_language()
    seats, teams = names.seats.values(), names.teams.values()
    headings: list[Cell] = [words.deal, words.dealer]
    headings += [word.replace(NAME, name) for word in (words.bid, words.tricks) for name in seats]
    headings += [
        word.replace(NAME, team) for team in teams for word in (words.points, words.total, words.bags)
    ]
    headings += [words.note, *(words.adjustment.replace(NAME, team) for team in teams), words.reason]
    headings.append(words.rules.replace(NAME, rules_text(sheet.rules)))
    return [headings, *(_row(deal, names) for deal in sheet.deals)]


def _row(deal: SheetDeal, names: SheetNames) -> list[Cell]:
    compass, name = seat_name(deal.dealer), names.seats[deal.dealer]
    dealer = compass if name == compass else f"{compass} ({name})"
    note = names.result(deal.score.result) if deal.score and deal.score.result else ""
    if deal.after_the_end:
        note = _("Not counted: the match was already over.")
    by_hand = (deal.figures and deal.figures.adjustment) or Adjustment()
    adjustment: list[Cell] = [*(by_hand.points.get(team, "") for team in Team), by_hand.note]
    return [deal.number, dealer, *deal_cells(deal, bid_name(BLIND)), note, *adjustment, ""]
