"""A sheet as CSV that a spreadsheet opens by a double click, and the cells of one that it has saved again."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO
from itertools import permutations

from bs4 import UnicodeDammit

from tutorial.scoresheet.sheet import SheetDeal
from tutorial.spades import BLIND, Seat, Team

Cell = str | int

_SEPARATORS = ",;\t"
# Without it, Excel reads UTF-8 in the system's code page.
_BYTE_ORDER_MARK = "\ufeff"
# Where a formula would start: in a cell, or in a piece of one for a spreadsheet that splits the other way.
_FORMULA_START = re.compile(r'(?:^|(?<=[,;]))(?="*[=+\-@])')


def deal_cells(deal: SheetDeal, blind_nil: str) -> list[Cell]:
    """Four bids, four counts of tricks, then each team's points, total and bags."""
    assert deal.figures
    bids, tricks = deal.figures.bids, deal.figures.tricks or {}
    cells: list[Cell] = [blind_nil if bids.get(seat) == BLIND else bids.get(seat, "") for seat in Seat]
    cells += [tricks.get(seat, "") for seat in Seat]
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


def readings(file: bytes, code_page: str) -> Iterator[list[list[str]]]:
    """The file's rows under each separator. One that is not Unicode is taken to be in the code page."""
    text = UnicodeDammit(file, user_encodings=["utf-8", code_page]).unicode_markup or ""
    lines = StringIO(text, newline=None).readlines()
    for separator in _SEPARATORS:
        yield list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    # A spreadsheet that expects another separator keeps each whole line in its first column.
    for saved_with, written_with in permutations(_SEPARATORS, 2):
        whole = (saved_with.join(row).rstrip(saved_with) for row in csv.reader(lines, delimiter=saved_with))
        yield list(csv.reader(StringIO("\n".join(whole)), delimiter=written_with))
