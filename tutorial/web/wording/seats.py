"""The names of seats, teams and bids."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from flask_babel import gettext as _
from flask_babel import pgettext

from tutorial.bots import Level
from tutorial.spades import BLIND, NIL, Bid, Position, Seat, Team
from tutorial.web.wording.cache import per_language


def seat_name(seat: Seat) -> str:
    return _seat_names()[seat]


def seat_label(seat: Seat, viewer: Seat) -> str:
    """A seat's label at the table: "You", "Partner" or an opponent's compass point."""
    return _seen_from()[viewer].seats[seat]


def player_name(seat: Seat, viewer: Seat) -> str:
    """Another player as the subject that opens a sentence. The reader needs a sentence of their own."""
    return _("Your partner") if seat is viewer.partner else seat_name(seat)


def team_name(team: Team, viewer: Seat) -> str:
    return _seen_from()[viewer].teams[team]


class Names(NamedTuple):
    """What a score calls the seats and the teams. The reader's own team comes first."""

    seats: Mapping[Seat, str]
    teams: Mapping[Team, str]

    @classmethod
    def seen_from(cls, viewer: Seat, nicknames: Mapping[Seat, str] | None = None) -> Self:
        seats, teams = _seen_from()[viewer]
        return cls({**seats, **(nicknames or {})}, teams)

    @classmethod
    def of_players(cls, typed: Mapping[Seat, str] | None = None) -> Self:
        """For a reader in neither team. A seat with no name goes by the compass."""
        seats = {seat: (typed and typed[seat]) or seat_name(seat) for seat in Seat}
        return cls(seats, {team: " – ".join(seats[seat] for seat in team.seats) for team in Team})


def bid_name(bid: Bid) -> str:
    if bid == BLIND:
        return pgettext("bid", "Blind nil")
    return pgettext("bid", "Nil") if bid == NIL else str(bid)


def tallies(position: Position, separator: str = " / ") -> dict[Seat, str]:
    """Each seat's tricks and bid."""
    return {
        seat: f"{position.tricks_won[seat]}{separator}{bid_name(bid)}" for seat, bid in position.bids.items()
    }


@per_language
def _seen_from() -> dict[Seat, Names]:
    you, partner = pgettext("seat", "You"), pgettext("seat", "Partner")
    us, them = pgettext("team", "Us"), pgettext("team", "Them")
    return {
        viewer: Names(
            _seat_names() | {viewer: you, viewer.partner: partner},
            {viewer.team: us, viewer.team.other: them},
        )
        for viewer in Seat
    }


@per_language
def _seat_names() -> dict[Seat, str]:
    return {Seat.NORTH: _("North"), Seat.EAST: _("East"), Seat.SOUTH: _("South"), Seat.WEST: _("West")}


def level_name(level: Level) -> str:
    return {
        Level.BEGINNER: pgettext("level", "Beginner"),
        Level.CLUB: pgettext("level", "Club player"),
        Level.EXPERT: pgettext("level", "Expert"),
    }[level]
