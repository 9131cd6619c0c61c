import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tutorial.bots.search import search_slot
from tutorial.drills import stock
from tutorial.drills.catalog import generate
from tutorial.drills.club_deals import between_steps
from tutorial.drills.question import Kind
from tutorial.drills.stock import Order, Stock
from tutorial.spades import Rules, Seat

BIDDING = Order(Kind.BIDDING, 1, Rules(), Seat.SOUTH)
ENDGAME = BIDDING._replace(kind=Kind.ENDGAMES)


class Searches:
    """Stands in for the search, with quick questions. A search ends only while `may_end` is set."""

    def __init__(self):
        self.made, self.has_begun, self.may_end = [], threading.Event(), threading.Event()
        self.may_end.set()

    def __call__(self, kind, level, rules, seat, seed, topic):
        self.has_begun.set()
        between_steps.get()()
        self.may_end.wait()
        question = generate(Kind.TRICK_WINNER, level, rules, seat, len(self.made))
        self.made.append(kind)
        return question


@pytest.fixture
def searches(monkeypatch):
    monkeypatch.setattr(stock, "generate", Searches())
    monkeypatch.setattr(stock, "HEAD_START_SECONDS", 0)
    monkeypatch.setattr(stock, "PATIENCE_SECONDS", 60)
    yield stock.generate
    finish_making()


def finish_making():
    for thread in threading.enumerate():
        if thread.name == "question-maker":
            thread.join()


def test_a_question_made_ahead_is_handed_out_without_a_search(searches):
    shelves = Stock()
    shelves.prepare([BIDDING])
    finish_making()
    assert len({shelves.take(BIDDING, learner, "1").fingerprint for learner in "ab"}) == 2
    assert len(searches.made) == stock.KEPT_READY


@pytest.mark.parametrize("order", [BIDDING, BIDDING._replace(seed="today")])
def test_a_class_that_finds_the_shelf_empty_shares_one_search(searches, order):
    shelves = Stock()
    searches.may_end.clear()
    with ThreadPoolExecutor(30) as pool:
        questions = pool.map(lambda learner: shelves.take(order, str(learner), "1"), range(30))
        searches.may_end.set()
    assert len({question.fingerprint for question in questions}) == len(searches.made) == 1


def test_nobody_gets_a_question_twice_unless_the_request_is_repeated(searches):
    shelves = Stock()
    for learner in "abc":
        asked = [shelves.take(BIDDING, learner, str(place)) for place in range(20)]
        assert len({question.fingerprint for question in asked}) == 20
        assert shelves.take(BIDDING, learner, "19") == asked[-1]
    assert len(searches.made) == 20


def test_too_many_waiting_are_turned_away_and_find_the_question_later(searches, monkeypatch):
    monkeypatch.setattr(stock, "MAX_WAITING", 0)
    shelves = Stock()
    assert shelves.take(BIDDING, "a", "1") is None
    finish_making()
    assert shelves.take(BIDDING, "a", "1")


def test_making_ahead_stands_still_for_a_table_and_yields_to_a_learner(searches):
    shelves = Stock()
    with search_slot():
        shelves.prepare([BIDDING])
        assert searches.has_begun.wait(stock.PATIENCE_SECONDS)
        assert shelves.take(ENDGAME, "a", "1")
        assert searches.made == [Kind.ENDGAMES]
    finish_making()
    assert searches.made == [Kind.ENDGAMES, Kind.BIDDING, Kind.BIDDING]


def test_an_order_that_fails_does_not_stop_the_others(searches, caplog):
    shelves = Stock()
    shelves.prepare([ENDGAME, BIDDING._replace(level=9)])
    finish_making()
    assert searches.made == [Kind.ENDGAMES] * stock.KEPT_READY
    assert "No question could be made" in caplog.text
