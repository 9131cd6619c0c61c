"""A sheet as CSV, in the form that spreadsheets of the reader's language open by a double click."""

import csv
import re
from collections.abc import Sequence
from io import StringIO

from babel.numbers import get_decimal_symbol
from flask_babel import get_locale, pgettext
from flask_babel import gettext as _

from tutorial.spades import BLIND, Seat, Team
from tutorial.web.features.scoresheet.names import Names
from tutorial.web.features.scoresheet.sheet import Sheet, SheetDeal
from tutorial.web.wording import bid_name, seat_name

# Without it, Excel reads UTF-8 in the system's code page.
_BYTE_ORDER_MARK = "\ufeff"
# Where a formula would start: in a cell, or in a piece of one for a spreadsheet that splits the other way.
_FORMULA_START = re.compile(r'(?:^|(?<=[,;]))(?="*[=+\-@])')


def sheet_as_csv(sheet: Sheet) -> str:
    names = Names(sheet.names)
    text = StringIO()
    # Where the comma is the decimal mark, spreadsheets split on semicolons.
    writer = csv.writer(text, delimiter=";" if get_decimal_symbol(get_locale()) == "," else ",")
    rows: list[Sequence[str | int]] = [_headings(names), *(_row(deal, names) for deal in sheet.deals)]
    for row in rows:
        writer.writerow(_FORMULA_START.sub(" ", cell) if isinstance(cell, str) else cell for cell in row)
    return _BYTE_ORDER_MARK + text.getvalue()


def _headings(names: Names) -> list[str]:
    headings = [pgettext("column", "Deal"), pgettext("column", "Dealer")]
    headings += [_("Bid: %(player)s", player=name) for name in names.seats.values()]
    headings += [_("Tricks: %(player)s", player=name) for name in names.seats.values()]
    for team in names.teams.values():
        headings += [
            _("Points: %(team)s", team=team),
            _("Total: %(team)s", team=team),
            _("Bags: %(team)s", team=team),
        ]
    return [*headings, pgettext("column", "Note")]


def _row(deal: SheetDeal, names: Names) -> list[str | int]:
    assert deal.entry
    bids, tricks = deal.entry
    compass, name = seat_name(deal.dealer), names.seats[deal.dealer]
    row: list[str | int] = [deal.number, compass if name == compass else f"{compass} ({name})"]
    row += [bid_name(BLIND) if bids[seat] == BLIND else bids[seat] for seat in Seat]
    row += [tricks[seat] if tricks else "" for seat in Seat]
    for team in Team:
        row += [deal.score.teams[team].points, *deal.score.after[team]] if deal.score else ["", "", ""]
    if deal.after_the_end:
        return [*row, _("Not counted: the match was already over.")]
    return [*row, names.result(deal.score.result) if deal.score and deal.score.result else ""]
