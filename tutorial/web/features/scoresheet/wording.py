"""What a sheet calls its players, its teams, its result and its columns."""

from flask_babel import gettext as _
from flask_babel import pgettext

from tutorial.scoresheet.sheet import Sheet, SheetDeal
from tutorial.scoresheet.spreadsheet import Cell, deal_cells
from tutorial.spades import BLIND, Result
from tutorial.web.wording import Names, bid_name, seat_name


class SheetNames(Names):
    def result(self, result: Result) -> str:
        if result.winner:
            return str(_("Winners: %(team)s", team=self.teams[result.winner]))
        return str(_("The match ends in a draw."))


def spreadsheet_rows(sheet: Sheet) -> list[list[Cell]]:
    names = SheetNames.of_players(sheet.names)
    headings = [pgettext("column", "Deal"), pgettext("column", "Dealer")]
    headings += [_("Bid: %(player)s", player=name) for name in names.seats.values()]
    headings += [_("Tricks: %(player)s", player=name) for name in names.seats.values()]
    for team in names.teams.values():
        headings += [_("Points: %(team)s", team=team), _("Total: %(team)s", team=team)]
        headings.append(_("Bags: %(team)s", team=team))
    return [[*headings, pgettext("column", "Note")], *(_row(deal, names) for deal in sheet.deals)]


def _row(deal: SheetDeal, names: SheetNames) -> list[Cell]:
    compass, name = seat_name(deal.dealer), names.seats[deal.dealer]
    dealer = compass if name == compass else f"{compass} ({name})"
    note = names.result(deal.score.result) if deal.score and deal.score.result else ""
    if deal.after_the_end:
        note = _("Not counted: the match was already over.")
    return [deal.number, dealer, *deal_cells(deal, bid_name(BLIND)), note]
