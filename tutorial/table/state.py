"""The table that all four seats share, and the help that belongs to one person at it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum, auto
from functools import cached_property
from random import Random
from typing import Any

from tutorial.bots import Level
from tutorial.bots.search import Players
from tutorial.coach.hints import Hint
from tutorial.coach.ideas import Idea
from tutorial.coach.reviews import UNASSISTED, Assistance, Reviewed
from tutorial.coach.verdicts import Verdict
from tutorial.problems.teaching import chosen_deals
from tutorial.spades import Deal, Match, Rules, Seat, View


class Guidance(StrEnum):
    GUIDED = auto()
    HINTS = auto()
    OFF = auto()


class TableRefusal(StrEnum):
    """Why the table, rather than the rules, turns a request down."""

    WARMING_UP = auto()
    BUSY = auto()
    NO_HELP_HERE = auto()
    NOTHING_TO_UNDO = auto()
    ANSWER_THE_COACH = auto()
    MOVED_ON = auto()
    SEAT_TAKEN = auto()
    NAME_TAKEN = auto()
    FULL = auto()
    STARTED = auto()
    WITHDRAWN = auto()
    HOST_ONLY = auto()
    TOO_MANY_ROOMS = auto()


class TableError(Exception):
    def __init__(self, reason: TableRefusal) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True, kw_only=True)
class Setup:
    rules: Rules
    bots: Mapping[Seat, Level]  # a person sits wherever no bot does
    seed: int  # for the bots and the coach; the shuffle does not depend on it
    teaching: bool = False
    clock: bool = False
    for_gold: bool = False
    coach_allowed: bool = False  # each person may choose their own help as they play

    @property
    def players(self) -> Players:
        """Whom the coach expects in each seat. A person is taken to play as the lessons teach."""
        return {seat: self.bots.get(seat, Level.CLUB) for seat in Seat}

    def seed_at(self, deal: Deal) -> int:
        """One seed for each position, so that its hint, its warning and its review agree."""
        return Random(f"{self.seed} {deal.number} {len(deal.actions)}").getrandbits(31)


@dataclass(frozen=True)
class Help:
    """What the coach has done for one person. The other seats see none of it."""

    guidance: Guidance
    helped: bool = False
    taught: frozenset[Idea] = frozenset()
    verdicts: tuple[Reviewed, ...] = ()  # on the moves of this deal that were judged as they were made
    timed_out: frozenset[int] = frozenset()  # which of this deal's actions were made for the person
    assistance: Assistance = UNASSISTED  # in this deal
    # The rest lasts for one turn.
    hint: Hint | None = None
    hint_in_full: bool = False  # the first press gives only the idea
    warning: Verdict | None = None  # its action is held back until the person answers
    idea: Idea | None = None

    @classmethod
    def at_first(cls, guidance: Guidance) -> "Help":
        return cls(guidance, helped=guidance is Guidance.GUIDED)

    @property
    def is_guided(self) -> bool:
        return self.guidance is Guidance.GUIDED

    @property
    def offers_hints(self) -> bool:
        return self.guidance is not Guidance.OFF

    @property
    def stage(self) -> str:
        """How far this turn's help has gone. It tells a repeated press from the next one."""
        if self.warning:
            return f"held {self.warning.action}"
        return "shown" if self.hint_in_full else "hinted" if self.hint else "none"

    def for_turn(self, deal: Deal) -> "Help":
        """With nothing left of the last turn's advice, nor of moves that this deal does not hold."""
        verdicts = tuple(each for each in self.verdicts if each.index < len(deal.actions))
        timed_out = frozenset(index for index in self.timed_out if index < len(deal.actions))
        return Help(self.guidance, self.helped, self.taught, verdicts, timed_out, self.assistance)


@dataclass(frozen=True)
class Person:
    help: Help
    nickname: str = ""  # a person who plays alone has none
    missed: int = 0  # turns in a row that the clock has taken
    is_away: bool = False  # a bot plays the seat meanwhile
    is_ready: bool = False  # for the next deal

    @property
    def uses_help(self) -> bool:
        return self.help.offers_hints or self.help.helped

    @property
    def outward(self) -> tuple[bool, bool, bool]:
        """All that the other seats see change."""
        return self.is_away, self.is_ready, self.uses_help


@dataclass(frozen=True)
class Table:
    setup: Setup
    match: Match  # may begin at the deal in progress, since play needs no earlier one
    people: Mapping[Seat, Person]
    deadline: datetime | None = None  # when the table goes on by itself

    @property
    def deal(self) -> Deal:
        return self.match.deal

    @property
    def is_shared(self) -> bool:
        return len(self.people) > 1

    @cached_property
    def present(self) -> frozenset[Seat]:
        return frozenset(seat for seat, person in self.people.items() if not person.is_away)

    @property
    def waits_for_bots(self) -> bool:
        """Bots reply at once, unless they cannot search yet. They do not play to an empty table."""
        return bool(self.present) and not self.deal.score and self.deal.turn not in self.present

    @property
    def has_chosen_deal(self) -> bool:
        return self.setup.teaching and self.deal.number <= chosen_deals(self.setup.rules)

    def with_person(self, seat: Seat, **changes: Any) -> "Table":
        return replace(self, people={**self.people, seat: replace(self.people[seat], **changes)})

    def with_help(self, seat: Seat, **changes: Any) -> "Table":
        return self.with_person(seat, help=replace(self.people[seat].help, **changes))

    def has_moved_from(self, other: "Table") -> bool:
        return self.match.log != other.match.log

    def differs_from(self, other: "Table") -> bool:
        """In anything that all the seats can see."""
        return (
            self.has_moved_from(other)
            or self.deadline != other.deadline
            or any(person.outward != other.people[seat].outward for seat, person in self.people.items())
        )


@dataclass(frozen=True)
class Player:
    """The table as one of its people acts on it."""

    table: Table
    seat: Seat

    @property
    def person(self) -> Person:
        return self.table.people[self.seat]

    @property
    def help(self) -> Help:
        return self.person.help

    @property
    def deal(self) -> Deal:
        return self.table.deal

    @cached_property
    def view(self) -> View:
        return self.deal.view(self.seat)

    @property
    def seed(self) -> int:
        return self.table.setup.seed_at(self.deal)

    @property
    def has_turn(self) -> bool:
        return not self.deal.score and self.deal.turn is self.seat and not self.person.is_away

    @property
    def is_to_move(self) -> bool:
        return self.has_turn and not self.help.warning

    def at(self, table: Table) -> "Player":
        return self if table is self.table else Player(table, self.seat)

    def with_help(self, **changes: Any) -> "Player":
        return self.at(self.table.with_help(self.seat, **changes))

    def with_deadline(self, deadline: datetime | None) -> "Player":
        return self.at(replace(self.table, deadline=deadline))
