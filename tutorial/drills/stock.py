"""Searched questions cost many searches each, so one thread makes them and everyone who waits shares them."""

import logging
import threading
import time
from collections import OrderedDict, deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import NamedTuple

from tutorial.bots.search import is_searching
from tutorial.drills.catalog import generate
from tutorial.drills.club_deals import between_steps
from tutorial.drills.question import Kind, Question
from tutorial.spades import Rules, Seat

KEPT_READY = 2
KEPT_FOR_REUSE = 30
MAX_SHELVES = 64
# A request that waits holds one of the server's threads. Beyond either limit it gets a waiting page.
PATIENCE_SECONDS = 10.0
MAX_WAITING = 32
# Making ahead starts late, so that the requests which set it off finish first.
HEAD_START_SECONDS = 0.15
_NAP_SECONDS = 0.02

_log = logging.getLogger(__name__)


class Order(NamedTuple):
    """With a `seed`, it is for the one question that everybody gets."""

    kind: Kind
    level: int
    rules: Rules
    seat: Seat
    seed: str | None = None
    topic: str | None = None

    def make(self) -> Question:
        seed = self.seed or Random().getrandbits(64)
        return generate(self.kind, self.level, self.rules, self.seat, seed, self.topic)


class _Stocked(NamedTuple):
    question: Question
    takers: dict[str, str]  # each learner who has had it, and where


@dataclass(eq=False)
class _Shelf:
    order: Order
    stocked: deque[_Stocked] = field(default_factory=lambda: deque(maxlen=KEPT_FOR_REUSE))
    is_kept_full: bool = False
    is_awaited: bool = False

    @property
    def shortage(self) -> int:
        if self.order.seed:
            return 0 if self.stocked else 1
        return KEPT_READY - sum(not each.takers for each in self.stocked)

    def hand_out(self, learner: str, place: str) -> Question | None:
        """The least used question that is new to the learner, or the same again for the same place."""
        if self.order.seed and self.stocked:
            return self.stocked[0].question
        usable = [each for each in self.stocked if each.takers.get(learner, place) == place]
        if not usable:
            return None
        chosen = min(usable, key=lambda each: (learner not in each.takers, len(each.takers)))
        chosen.takers[learner] = place
        return chosen.question


class _OvertakenError(Exception):
    """Somebody waits for another question than the one being made ahead."""


class Stock:
    """The maker serves those who wait, then fills the shelves last asked for, and ends when they are full."""

    def __init__(self) -> None:
        self._shelves: OrderedDict[Order, _Shelf] = OrderedDict()
        self._changed = threading.Condition()
        self._maker: threading.Thread | None = None
        self._waiting = 0

    def take(self, order: Order, learner: str, place: str) -> Question | None:
        """A question for this place in a round. None if it takes too long; it is still made."""
        with self._changed:
            patience = PATIENCE_SECONDS if self._waiting < MAX_WAITING else 0
            self._waiting += 1
            try:
                return self._changed.wait_for(partial(self._serve, order, learner, place), patience)
            finally:
                self._waiting -= 1

    def prepare(self, orders: Iterable[Order]) -> None:
        with self._changed:
            for order in orders:
                self._shelf(order).is_kept_full = True
            self._start_maker()

    def _serve(self, order: Order, learner: str, place: str) -> Question | None:
        shelf = self._shelf(order)
        if not (question := shelf.hand_out(learner, place)):
            shelf.is_awaited = True
            self._start_maker()
        return question

    def _shelf(self, order: Order) -> _Shelf:
        shelf = self._shelves.setdefault(order, _Shelf(order))
        if not shelf.is_awaited:  # which keeps its place in the line
            self._shelves.move_to_end(order)
        if len(self._shelves) > MAX_SHELVES:
            self._shelves.popitem(last=False)
        return shelf

    def _start_maker(self) -> None:
        if not (self._maker and self._maker.is_alive()) and self._neediest():
            self._maker = threading.Thread(target=self._fill, name="question-maker", daemon=True)
            self._maker.start()

    def _neediest(self) -> _Shelf | None:
        short = [each for each in reversed(self._shelves.values()) if each.is_kept_full and each.shortage > 0]
        return self._awaited() or max(short, key=lambda each: each.shortage, default=None)

    def _awaited(self) -> _Shelf | None:
        with self._changed:
            return next((each for each in self._shelves.values() if each.is_awaited), None)

    def _fill(self) -> None:
        while shelf := self._next_job():
            between_steps.set(partial(self._give_way, shelf))
            try:
                question = shelf.order.make()
            except _OvertakenError:
                continue
            except Exception:
                _log.exception("No question could be made for %s", shelf.order)
                shelf.is_awaited = shelf.is_kept_full = False
                continue
            with self._changed:
                shelf.stocked.append(_Stocked(question, {}))
                shelf.is_awaited = False
                self._changed.notify_all()

    def _next_job(self) -> _Shelf | None:
        if not self._awaited():
            time.sleep(HEAD_START_SECONDS)
        with self._changed:
            if not (shelf := self._neediest()):
                self._maker = None
            return shelf

    def _give_way(self, shelf: _Shelf) -> None:
        """Let requests have the GIL. A question that nobody waits for also waits for every other search."""
        time.sleep(0)
        while not shelf.is_awaited:
            if self._awaited() not in (None, shelf):
                raise _OvertakenError
            if not is_searching():
                return
            time.sleep(_NAP_SECONDS)


STOCK = Stock()
