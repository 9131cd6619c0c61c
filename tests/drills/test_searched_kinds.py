import json
from itertools import cycle
from random import Random

import pytest

from tests.support.analyses import ranked
from tests.support.drill_checks import winning_cards_by_brute_force
from tutorial.bots.search import Analysis, Prospect
from tutorial.drills import judgement
from tutorial.drills.catalog import generate, question_from_json
from tutorial.drills.question import LEVELS, Kind
from tutorial.spades import PRESETS, Seat

TABLES = list(zip(cycle(LEVELS), PRESETS.values(), strict=False))
JUDGEMENTS = [
    (kind, level, rules)
    for kind in (Kind.BIDDING, Kind.NIL_PLAY)
    for level, rules in TABLES
    if kind.exists_under(rules)
]


def stored(question):
    return question_from_json(json.loads(json.dumps(question.to_json())))


@pytest.mark.parametrize(("kind", "level", "rules"), JUDGEMENTS)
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
    monkeypatch.setattr(judgement, "hinted_action", lambda analysis: analysis.best.action)
    analysis = judgement.clear_analysis(None, Random(1), lambda analysis: True)
    assert (analysis and judgement.accepted_actions(analysis)) == accepted


def test_a_question_whose_hint_would_be_marked_wrong_is_dropped(monkeypatch):
    monkeypatch.setattr(judgement, "analyse", lambda *_: ranked(None, (4, 0), (3, 40)))
    for hinted, is_kept in {4: True, 3: False}.items():
        monkeypatch.setattr(judgement, "hinted_action", lambda _, hinted=hinted: hinted)
        assert bool(judgement.clear_analysis(None, Random(1), lambda analysis: True)) is is_kept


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
