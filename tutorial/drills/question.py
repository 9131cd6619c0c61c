"""What every question has in common: a position, the answers that it accepts, and a theme that makes it."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import islice
from random import Random
from typing import ClassVar, Self

from tutorial.drills.misconceptions import Misconception
from tutorial.spades import MalformedError, Rules, Seat
from tutorial.spades.notation import Json

LEVELS = (1, 2, 3)
# The answer to "mark every one that..." when there is none, so that an empty form is never an answer.
NONE = "none"
# Odd house rules can put a trap out of reach. The last candidate, still sound, is then asked.
MAX_CANDIDATES = 400

# Cards, seats and numbers in the engine's notation: ("HK", "H4"), ("W",), ("-50", "2").
Answer = tuple[str, ...]
WrongAnswers = Iterator[tuple[Misconception, Answer]]


class Kind(StrEnum):
    LEGAL_PLAYS = "legal-plays"
    TRICK_WINNER = "trick-winner"
    SCORING = "scoring"
    MATCH_END = "match-end"
    COUNTING = "counting"
    BIDDING = "bidding"
    NIL_PLAY = "nil-play"
    ENDGAMES = "endgames"
    BEST_PLAY = "best-play"

    @property
    def needs_search(self) -> bool:
        return self in (Kind.BIDDING, Kind.NIL_PLAY, Kind.ENDGAMES, Kind.BEST_PLAY)

    def exists_under(self, rules: Rules) -> bool:
        """There is no nil to play where none may be bid, and no bid to choose in Mirror."""
        if self is Kind.NIL_PLAY:
            return has_nil(rules)
        return self is not Kind.BIDDING or rules.bidding != "mirror"


class UnreadableAnswerError(MalformedError):
    """What was sent is no answer to this question, right or wrong."""


@dataclass(frozen=True)
class GradedAnswer:
    """`fits` holds each wrong rule that gives this answer, likeliest first."""

    answer: Answer
    right: bool
    fits: tuple[Misconception, ...] = ()

    @property
    def misconception(self) -> Misconception | None:
        return self.fits[0] if self.fits else None


@dataclass(frozen=True)
class Question(ABC):
    """A position, asked of the learner at `seat`. Unless a subclass says otherwise, one choice answers it."""

    # Stored with the position, so it never changes. It also names the question's template.
    form: ClassVar[str]
    # None for a decision from a match, which belongs to no drill.
    kind: ClassVar[Kind | None]
    needs_solver: ClassVar[bool] = False

    rules: Rules
    seat: Seat

    @property
    @abstractmethod
    def choices(self) -> tuple[str, ...]:
        """What there is to choose from."""

    @property
    @abstractmethod
    def solution(self) -> Answer:
        """The right answer, or the best of several."""

    @abstractmethod
    def position_json(self) -> Json:
        """Everything but the rules and the seat, as plain JSON."""

    @classmethod
    @abstractmethod
    def from_position(cls, rules: Rules, seat: Seat, position: Json) -> Self: ...

    def to_json(self) -> Json:
        # The stored form has never named South, and fingerprints depend on it.
        seat = {} if self.seat is Seat.SOUTH else {"seat": self.seat.value}
        return {"form": self.form, "rules": self.rules.to_json(), **seat, **self.position_json()}

    def hashed_json(self) -> Json:
        """The question as release 1 wrote it, so that its fingerprint never changes."""
        return self.to_json()

    @cached_property
    def fingerprint(self) -> str:
        """Equal for equal questions, and short enough to index."""
        return hashlib.sha256(json.dumps(self.hashed_json(), sort_keys=True).encode()).hexdigest()[:16]

    def read(self, sent: Sequence[str]) -> Answer:
        """The answer in its one standard spelling. Raises `UnreadableAnswerError`."""
        if len(sent) != 1 or sent[0] not in self.choices:
            raise UnreadableAnswerError("choose one of the answers")
        return (sent[0],)

    def accepts(self, answer: Answer) -> bool:
        return answer == self.solution

    def wrong_rules(self) -> WrongAnswers:
        """What each wrong rule would answer here, likeliest first. Some may happen to be right."""
        return iter(())

    @cached_property
    def traps(self) -> Mapping[Answer, tuple[Misconception, ...]]:
        """The wrong answers that a misconception explains."""
        traps: dict[Answer, tuple[Misconception, ...]] = {}
        for misconception, answer in dict.fromkeys(self.wrong_rules()):
            if not self.accepts(answer):
                traps[answer] = (*traps.get(answer, ()), misconception)
        return traps

    @property
    def tests(self) -> frozenset[Misconception]:
        """The misconceptions that a right answer speaks against."""
        return frozenset(each for fits in self.traps.values() for each in fits)

    def singles_out(self, misconception: Misconception) -> bool:
        """Whether this wrong rule, and no other, gives one of the wrong answers."""
        return (misconception,) in self.traps.values()

    def grade(self, sent: Sequence[str]) -> GradedAnswer:
        """Raises `UnreadableAnswerError`."""
        answer = self.read(sent)
        return GradedAnswer(answer, self.accepts(answer), self.traps.get(answer, ()))

    def at(self, so_far: Answer) -> Self:
        """The question after part of its answer, if it takes several steps."""
        return self

    def looking_back(self, answer: Answer) -> Self:
        """The question at the step that the feedback on this whole answer is about."""
        return self

    def respond(self, answer: Answer) -> tuple[Answer, GradedAnswer | None]:
        """The whole answer after this step, with its verdict once it is complete."""
        return answer, self.grade(answer)


class MarkingQuestion(Question):
    """A question answered by marking any number of its choices."""

    def read(self, sent: Sequence[str]) -> Answer:
        if NONE in sent:
            return (NONE,)
        if not sent or not set(sent) <= set(self.choices):
            raise UnreadableAnswerError("mark some of the choices")
        return marked(choice for choice in self.choices if choice in sent)


@dataclass(frozen=True)
class Theme:
    """One situation that a drill asks about, often aimed at one misconception.

    `candidates` never runs dry; it is given the rules, the learner's seat, a source of chance and the level.
    """

    levels: tuple[int, ...]
    candidates: Callable[[Rules, Seat, Random, int], Iterator[Question]]
    trap: Misconception | None = None
    applies: Callable[[Rules], bool] = lambda rules: True
    topic: str | None = None  # asked only in a round that keeps to it

    def question(self, rules: Rules, seat: Seat, random: Random, level: int) -> Question:
        for candidate in islice(self.candidates(rules, seat, random, level), MAX_CANDIDATES):
            if not self.trap or candidate.singles_out(self.trap):
                break
        return candidate


def has_nil(rules: Rules) -> bool:
    return rules.in_effect.nil


def marked(choices: Iterable[object]) -> Answer:
    return tuple(map(str, choices)) or (NONE,)
