"""What a sheet calls its players, its teams and its result."""

from collections.abc import Mapping

from flask_babel import gettext as _

from tutorial.spades import Result, Seat
from tutorial.web.wording import pair_names, seat_name


class Names:
    def __init__(self, typed: Mapping[Seat, str] | None = None) -> None:
        self.seats = {seat: (typed and typed[seat]) or seat_name(seat) for seat in Seat}
        self.teams = pair_names(self.seats)

    def result(self, result: Result) -> str:
        if result.winner:
            return str(_("Winners: %(team)s", team=self.teams[result.winner]))
        return str(_("The match ends in a draw."))
