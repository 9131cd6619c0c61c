"""The waiting room: who sits where at a table with friends, until its host starts the match."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from tutorial.bots import Level
from tutorial.spades import Rules, Seat
from tutorial.table.state import Guidance, Help, Person, Setup, Table, TableError, TableRefusal
from tutorial.table.turns import first_deal

MAX_NICKNAME_LENGTH = 16
MAX_ROOMS_EACH = 10  # that one person may be waiting in when they open another


class Guest(NamedTuple):
    learner_id: str
    nickname: str
    seat: Seat
    guidance: Guidance = Guidance.OFF


@dataclass(frozen=True, kw_only=True)
class Room:
    """Each change returns a new room, or raises `TableError`. A room with nobody left is closed."""

    rules: Rules
    level: Level  # of the bots in the empty seats
    clock: bool
    for_gold: bool
    coach_allowed: bool
    invitation: str
    guests: tuple[Guest, ...] = ()  # in order of arrival

    @property
    def host(self) -> Guest:
        """Whoever has been here longest, so that a table outlasts the person who opened it."""
        return self.guests[0]

    @property
    def free_seats(self) -> list[Seat]:
        return [seat for seat in Seat if not self.guest_at(seat)]

    def guest_at(self, seat: Seat) -> Guest | None:
        return next((guest for guest in self.guests if guest.seat is seat), None)

    def guest_of(self, learner_id: str | None) -> Guest | None:
        return next((guest for guest in self.guests if guest.learner_id == learner_id), None)

    def joined_by(self, guest: Guest) -> "Room":
        """Someone who has a seat already keeps it."""
        if self.guest_of(guest.learner_id):
            return self
        if self.guest_at(guest.seat):
            raise TableError(TableRefusal.SEAT_TAKEN if self.free_seats else TableRefusal.FULL)
        if guest.nickname.casefold() in (other.nickname.casefold() for other in self.guests):
            raise TableError(TableRefusal.NAME_TAKEN)
        return replace(self, guests=(*self.guests, guest))

    def with_seat(self, guest: Guest, seat: Seat) -> "Room":
        if self.guest_at(seat) not in (None, guest):
            raise TableError(TableRefusal.SEAT_TAKEN)
        return self.swapped(guest.seat, seat)

    def swapped(self, one: Seat, other: Seat) -> "Room":
        moves = {one: other, other: one}
        moved = (guest._replace(seat=moves.get(guest.seat, guest.seat)) for guest in self.guests)
        return replace(self, guests=tuple(moved))

    def without(self, seat: Seat) -> "Room":
        return replace(self, guests=tuple(guest for guest in self.guests if guest.seat is not seat))

    def with_guidance(self, guest: Guest, guidance: Guidance) -> "Room":
        if not self.coach_allowed:
            raise TableError(TableRefusal.NO_HELP_HERE)
        chosen = guest._replace(guidance=guidance)
        return replace(self, guests=tuple(chosen if each == guest else each for each in self.guests))

    def dealt(self, seed: int, now: datetime) -> Table:
        setup = Setup(
            rules=self.rules,
            bots=dict.fromkeys(self.free_seats, self.level),
            seed=seed,
            clock=self.clock,
            for_gold=self.for_gold,
            coach_allowed=self.coach_allowed,
        )
        people = {guest.seat: Person(Help.at_first(guest.guidance), guest.nickname) for guest in self.guests}
        return first_deal(setup, people, now)
