"""Opening a sheet's own CSV as a sheet again, also after a spreadsheet has saved it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from flask_babel import force_locale
from flask_babel import gettext as _

from tutorial.scoresheet.sheet import Figures, Sheet, SheetDeal
from tutorial.scoresheet.spreadsheet import readings
from tutorial.spades import BLIND, NIL, NO_SCORE, BadOptionError, Rules, Seat, Team
from tutorial.spades.notation import read_rules
from tutorial.spades.rules import LAST_DEAL
from tutorial.web.core.languages import LANGUAGES
from tutorial.web.features.scoresheet.forms import DealForm, PlayersForm, players_as_typed
from tutorial.web.features.scoresheet.wording import NAME, Headings, SheetNames
from tutorial.web.ui.fields import read_number
from tutorial.web.wording import bid_name, points, rules_name, seat_name

_ROWS_ABOVE_HEADINGS = 20
_ZERO_DECIMALS = re.compile(r"(?<=\d)[.,]00?$")


class UnreadableFileError(Exception):
    """Its text, in the reader's language, gives the row and the cause."""

    def __init__(self, cause: str, row: int | None = None) -> None:
        super().__init__(_("Row %(row)d: %(cause)s", row=row, cause=cause) if row else cause)


@dataclass(frozen=True)
class _Layout:
    """Where a file's columns are, and its words in the language that it was written in."""

    row: int
    columns: Mapping[
        str, Mapping[int, str]
    ]  # by field of `Headings`: each place, and the name in its heading
    compass: Mapping[Seat, str]
    bid_words: Mapping[str, str]

    def cells(self, row: Sequence[str], heading: str) -> list[str]:
        return [_tidy(row[place]) if place < len(row) else "" for place in self.columns[heading]]

    def figures(self, row: Sequence[str], heading: str) -> list[str]:
        cells = (_ZERO_DECIMALS.sub("", cell) for cell in self.cells(row, heading))
        return [self.bid_words.get(cell.casefold(), cell) for cell in cells]

    def names(self, heading: str) -> list[str]:
        return list(self.columns[heading].values())


def sheet_from_file(file: bytes, usual_rules: Rules) -> Sheet:
    """`usual_rules` are for a file that names none, as those of release 1 do not."""
    layout, rows = _find_table(file)
    rules, names = _rules(layout, usual_rules), _players(layout)
    deals = _numbered(layout, rows)
    # Whether a blind nil was far enough behind is for the sheet to say, as it does after a correction.
    lenient = replace(rules, blind_nil="always") if rules.blind_nil == "trailing" else rules
    place, written = SheetDeal(lenient, 1, Seat.WEST, NO_SCORE), []
    for row_number, row in deals:
        is_last = row_number == deals[-1][0]
        written.append(_figures(layout, row_number, row, place, SheetNames.of_players(names), is_last))
    sheet = Sheet.holding(rules, names, _dealer(layout, *deals[0]), written)
    for deal, (row_number, row) in zip(sheet.deals, deals, strict=True):
        _require_same_totals(layout, row_number, row, deal)
    return sheet


def _find_table(file: bytes) -> tuple[_Layout, list[list[str]]]:
    for language in LANGUAGES.values():
        with force_locale(language.code):
            patterns = {field: _pattern(words) for field, words in Headings.in_language()._asdict().items()}
            compass = {seat: seat_name(seat) for seat in Seat}
            bid_words = {bid_name(bid).casefold(): str(bid) for bid in (NIL, BLIND)}
        for rows in readings(file, language.code_page):
            for number, row in enumerate(rows[:_ROWS_ABOVE_HEADINGS], 1):
                columns = {field: dict(_places(pattern, row)) for field, pattern in patterns.items()}
                if columns["deal"] and columns["dealer"] and columns["bid"]:
                    return _Layout(number, columns, compass, bid_words), rows
    raise UnreadableFileError(
        _("This file has no row with a score sheet's headings. Choose a sheet's own file, saved as CSV.")
    )


def _pattern(heading: str) -> re.Pattern[str]:
    return re.compile("(.+)".join(map(re.escape, heading.split(NAME))), re.IGNORECASE)


def _places(pattern: re.Pattern[str], row: Sequence[str]) -> Iterator[tuple[int, str]]:
    for place, cell in enumerate(row):
        if found := pattern.fullmatch(_tidy(cell)):
            yield place, "".join(found.groups())


def _tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", cell).split())


def _rules(layout: _Layout, usual: Rules) -> Rules:
    try:
        return next(map(read_rules, layout.names("rules")), usual)
    except BadOptionError as error:
        cause = _("The rules in the headings cannot be read at “%(option)s”.", option=error.option)
        raise UnreadableFileError(cause, layout.row) from None


def _players(layout: _Layout) -> dict[Seat, str]:
    """The headings of the teams say who are partners, and so show a column that has been moved."""
    written = layout.names("bid")
    if len(written) == len(Seat) and layout.names("tricks") == written:
        seats = dict(zip(Seat, written, strict=True))
        teams = list(SheetNames.of_players(seats).teams.values())
        if all(layout.names(heading) in ([], teams) for heading in ("total", "adjustment")):
            typed = {seat: "" if name == layout.compass[seat] else name for seat, name in seats.items()}
            form = PlayersForm(players_as_typed(typed))
            if not form.validate():
                raise UnreadableFileError(_first_error(form), layout.row)
            return form.names
    cause = _(
        "There must be four columns of bids and four of tricks, with the same names in their first order."
    )
    raise UnreadableFileError(cause, layout.row)


def _numbered(layout: _Layout, rows: Sequence[list[str]]) -> list[tuple[int, list[str]]]:
    """The rows that hold a deal, each with its number in the file, in the order of the deals."""
    found: dict[int, tuple[int, list[str]]] = {}
    for row_number, row in enumerate(rows[layout.row :], layout.row + 1):
        if not any(layout.cells(row, "bid") + layout.cells(row, "tricks")):
            continue
        number = read_number(layout.figures(row, "deal")[0].removesuffix("."))
        if not number or not 1 <= number <= LAST_DEAL:
            raise UnreadableFileError(
                _("The deal needs a number from 1 to %(last)d.", last=LAST_DEAL), row_number
            )
        if number in found:
            raise UnreadableFileError(_("Deal %(number)d is in the file twice.", number=number), row_number)
        found[number] = row_number, row
    if not found:
        raise UnreadableFileError(_("This file holds no deals."))
    for expected, number in enumerate(sorted(found), 1):
        if number != expected:
            raise UnreadableFileError(
                _("Deal %(number)d is missing before this one.", number=expected), found[number][0]
            )
    return [found[number] for number in sorted(found)]


def _dealer(layout: _Layout, row_number: int, row: Sequence[str]) -> Seat:
    written = layout.cells(row, "dealer")[0].partition("(")[0].strip()
    for seat, name in layout.compass.items():
        if _pattern(name).fullmatch(written):
            return seat
    raise UnreadableFileError(
        _("The dealer must be one of: %(seats)s.", seats=", ".join(layout.compass.values())), row_number
    )


def _figures(
    layout: _Layout, row_number: int, row: Sequence[str], place: SheetDeal, names: SheetNames, is_last: bool
) -> Figures:
    """A row goes through the form, so that it is held to the same checks as a typed deal."""
    typed = {"adjust-note": "".join(layout.cells(row, "reason")[:1])}
    typed |= {
        f"adjust-{team}": cell for team, cell in zip(Team, layout.figures(row, "adjustment"), strict=False)
    }
    for kind in ("bid", "tricks"):
        cells = dict(zip(Seat, layout.figures(row, kind), strict=True))
        for first, second in (team.seats for team in Team):
            is_for_team = cells[first] and not cells[second]
            typed[f"{kind}-{first.team if is_for_team else first}"] = cells[first]
            typed[f"{kind}-{second}"] = cells[second]
    is_in_play = is_last and not any(layout.cells(row, "tricks"))
    form = DealForm(typed, names, ("bid", "adjust") if is_in_play else ("bid", "tricks", "adjust"))
    if not form.validate_for(place):
        raise UnreadableFileError(_first_error(form), row_number)
    return form.figures.laid_over(Figures({}))


def _require_same_totals(layout: _Layout, row_number: int, row: Sequence[str], deal: SheetDeal) -> None:
    """A total that the figures do not give means other rules, a lost cell or a change made by hand."""
    for team, name, cell in zip(Team, layout.names("total"), layout.figures(row, "total"), strict=False):
        if cell and deal.score and read_number(cell) != (total := deal.score.after[team].points):
            cause = _(
                "The total of %(team)s is “%(written)s”, but the deals give %(total)s under these rules: "
                "%(rules)s. If the bids and tricks are right, empty the columns of totals.",
                team=name,
                written=cell,
                total=points(total),
                rules=rules_name(deal.rules),
            )
            raise UnreadableFileError(cause, row_number)


def _first_error(form: DealForm | PlayersForm) -> str:
    return str(next(field.errors[0] for field in form if field.errors))
