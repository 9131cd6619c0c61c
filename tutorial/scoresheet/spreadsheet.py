"""A sheet as CSV that a spreadsheet opens by a double click."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO

from tutorial.scoresheet.sheet import SheetDeal
from tutorial.spades import BLIND, Seat, Team

Cell = str | int

# Without it, Excel reads UTF-8 in the system's code page.
_BYTE_ORDER_MARK = "\ufeff"
# Where a formula would start: in a cell, or in a piece of one for a spreadsheet that splits the other way.
_FORMULA_START = re.compile(r'(?:^|(?<=[,;]))(?="*[=+\-@])')


def deal_cells(deal: SheetDeal, blind_nil: str) -> list[Cell]:
    """Four bids, four counts of tricks, then each team's points, total and bags."""
    assert deal.figures
    bids, tricks = deal.figures
    cells: list[Cell] = [blind_nil if bids[seat] == BLIND else bids[seat] for seat in Seat]
    cells += [tricks[seat] if tricks else "" for seat in Seat]
    for team in Team:
        cells += [deal.score.teams[team].points, *deal.score.after[team]] if deal.score else ["", "", ""]
    return cells


def csv_text(rows: Iterable[Sequence[Cell]], decimal_mark: str) -> str:
    text = StringIO()
    # Where the comma is the decimal mark, spreadsheets split on semicolons.
    writer = csv.writer(text, delimiter=";" if decimal_mark == "," else ",")
    for row in rows:
        writer.writerow(_FORMULA_START.sub(" ", cell) if isinstance(cell, str) else cell for cell in row)
    return _BYTE_ORDER_MARK + text.getvalue()
