"""Searched questions made ahead, while learners think, because one costs many searches to find."""

import threading
from collections import OrderedDict, deque
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from tutorial.bots.search import SearchBusyError, search_slot
from tutorial.drills.catalog import generate
from tutorial.drills.question import Kind, Question
from tutorial.spades import Rules, Seat

KEPT_READY = 2
# A whole class can outrun the maker. They then get what others have just had, not a queue of searches.
KEPT_FOR_REUSE = 30
MAX_SHELVES = 64
# Making holds the GIL for much of the time, so the request that asked for it finishes first.
HEAD_START_SECONDS = 0.15


class Order(NamedTuple):
    kind: Kind
    level: int
    rules: Rules
    seat: Seat


@dataclass
class _Shelf:
    ready: deque[Question] = field(default_factory=deque)
    used: deque[Question] = field(default_factory=lambda: deque(maxlen=KEPT_FOR_REUSE))


class Stock:
    """One thread fills the shelves, the one last asked for first, and ends when they are full."""

    def __init__(self) -> None:
        self._shelves: OrderedDict[Order, _Shelf] = OrderedDict()
        self._lock = threading.Lock()
        self._maker: threading.Thread | None = None

    def take(self, order: Order, seen: Collection[str]) -> Question:
        """Makes one on the spot if it must, and may then raise `SearchBusyError`."""
        with self._lock:
            shelf = self._shelf(order)
            spare = [each for each in shelf.used if each.fingerprint not in seen]
            if not shelf.ready and len(spare) >= KEPT_FOR_REUSE // 2:
                return Random().choice(spare)
            question = shelf.ready.popleft() if shelf.ready else None
        while question is None or question.fingerprint in seen:
            question = _make(order)
        with self._lock:
            shelf.used.append(question)
        return question

    def prepare(self, orders: Iterable[Order]) -> None:
        with self._lock:
            for order in orders:
                self._shelf(order)
            if not (self._maker and self._maker.is_alive()):
                self._maker = threading.Timer(HEAD_START_SECONDS, self._fill)
                self._maker.daemon = True
                self._maker.start()

    def _shelf(self, order: Order) -> _Shelf:
        shelf = self._shelves.setdefault(order, _Shelf())
        self._shelves.move_to_end(order)
        if len(self._shelves) > MAX_SHELVES:
            self._shelves.popitem(last=False)
        return shelf

    def _fill(self) -> None:
        with suppress(SearchBusyError):
            while emptiest := self._emptiest():
                order, shelf = emptiest
                shelf.ready.append(_make(order))

    def _emptiest(self) -> tuple[Order, _Shelf] | None:
        with self._lock:
            short = [each for each in reversed(self._shelves.items()) if len(each[1].ready) < KEPT_READY]
            if not short:
                self._maker = None
            return min(short, key=lambda each: len(each[1].ready), default=None)


def _make(order: Order) -> Question:
    # A question is graded for good, so it is searched in full even under load.
    with search_slot():
        return generate(*order, seed=Random().getrandbits(64))


STOCK = Stock()
