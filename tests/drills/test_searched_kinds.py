import json
import threading
from itertools import count
from random import Random

import pytest

from tests.support.drill_checks import winning_cards_by_brute_force
from tutorial.bots.search import Analysis, Prospect
from tutorial.drills import judgement, stock
from tutorial.drills.catalog import generate, question_from_json
from tutorial.drills.question import LEVELS, Kind
from tutorial.drills.stock import KEPT_FOR_REUSE, Order, Stock
from tutorial.spades import PRESETS, Rules, Seat

TABLES = list(zip(LEVELS, PRESETS.values(), strict=True))


def stored(question):
    return question_from_json(json.loads(json.dumps(question.to_json())))


@pytest.mark.parametrize("kind", [Kind.BIDDING, Kind.NIL_PLAY])
@pytest.mark.parametrize(("level", "rules"), TABLES)
def test_a_judgement_has_right_and_wrong_answers_and_survives_storage(kind, level, rules):
    question = generate(kind, level, rules, list(Seat)[level], 1)
    right = {choice for choice in question.choices if question.grade([choice]).right}
    assert set(map(str, question.accepted)) == right < set(question.choices)
    assert stored(question) == question


@pytest.mark.parametrize(
    ("second", "accepted"),
    [((2, 1.5), (4, 3)), ((0.8, 0), (4, 3)), ((12, 2), (4,)), ((3, 2), None), ((6, 2), None), ((6, 8), None)],
)
def test_an_answer_within_noise_is_accepted_and_one_in_doubt_drops_the_question(
    monkeypatch, second, accepted
):
    options = [
        Prospect(bid, 0, 0, loss, noise, *[0] * 8)
        for bid, (loss, noise) in {4: (0, 0), 3: second, 5: (40, 5)}.items()
    ]
    monkeypatch.setattr(judgement, "analyse", lambda *_: Analysis(None, tuple(options)))
    analysis = judgement.clear_analysis(None, Random(1), lambda analysis: True)
    assert (analysis and judgement.accepted_actions(analysis)) == accepted


@pytest.mark.parametrize(("level", "rules"), TABLES[:2])
def test_an_endgame_accepts_every_winning_line_and_stops_any_other(level, rules):
    start = generate(Kind.ENDGAMES, level, rules, list(Seat)[level], 2)
    assert stored(start) == start
    verdicts = set()

    def try_every_card(question):
        winning = winning_cards_by_brute_force(question)
        assert winning
        for card in question.view.legal_cards:
            line, verdict = question.respond((str(card),))
            if verdict:
                verdicts.add(verdict.right)
                assert verdict.right == (card in winning)
            else:
                try_every_card(start.at(line))

    try_every_card(start)
    assert verdicts == {True, False}
    assert start.accepts(start.solution)


@pytest.fixture
def made(monkeypatch):
    """The questions made, with quick ones standing in for searched ones."""
    questions, seeds = [], count()

    def make(kind, level, rules, seat, seed):
        questions.append(generate(Kind.TRICK_WINNER, level, rules, seat, next(seeds)))
        return questions[-1]

    monkeypatch.setattr(stock, "generate", make)
    return questions


def test_a_question_made_ahead_is_handed_out_without_a_search(made):
    shelves, order = Stock(), Order(Kind.BIDDING, 1, Rules(), Seat.SOUTH)
    others = set(threading.enumerate())
    shelves.prepare([order])
    for maker in set(threading.enumerate()) - others:
        maker.join()
    ready = list(made)
    assert len(ready) == stock.KEPT_READY
    assert [shelves.take(order, ()) for _ in ready] == ready == made


def test_a_crowd_shares_questions_but_nobody_gets_one_twice(made):
    shelves, order = Stock(), Order(Kind.BIDDING, 1, Rules(), Seat.SOUTH)
    for _learner in range(30):
        seen = set()
        for _ in range(10):
            seen.add(shelves.take(order, seen).fingerprint)
        assert len(seen) == 10
    assert len(made) <= KEPT_FOR_REUSE
