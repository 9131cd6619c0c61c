from dataclasses import replace

import pytest

from tutorial.bots.search import win_chance
from tutorial.spades import PRESETS, Rules, Team, Total


def chance(ours, theirs, rules=PRESETS["turkish"], deals=5, team=Team.NS):
    totals = {Team.NS: Total(ours, ours % 10), Team.EW: Total(theirs, theirs % 10)}
    return win_chance(rules, totals, deals, team)


def test_the_two_teams_chances_add_up_to_one():
    assert chance(0, 0, deals=0) == 0.5
    assert chance(312, 187) + chance(312, 187, team=Team.EW) == pytest.approx(1)


def test_a_finished_match_is_certain():
    assert (chance(510, 480), chance(480, 510)) == (1, 0)
    assert chance(100, 100, Rules(max_deals=5)) == 0.5
    assert 0.5 < chance(500, 480, PRESETS["hungarian"]) < 1


def test_a_lead_counts_for_more_as_the_end_nears():
    assert 0.5 < chance(100, 50) < chance(450, 400) < 1
    assert chance(100, 50) < chance(100, 50, replace(PRESETS["turkish"], max_deals=6))
    assert chance(200, 150, Rules(target=1000)) < chance(200, 150, Rules(target=250))


def test_blind_nil_with_the_exchange_makes_a_lead_less_safe_but_never_a_burden():
    chances = [chance(100 + lead, 100, Rules()) for lead in range(0, 400, 10)]
    assert chances == sorted(set(chances))
    assert chance(300, 100, Rules()) < 0.75 < 0.85 < chance(300, 100, Rules(exchange="never"))


def test_bags_cost_what_the_rules_say():
    assert chance(309, 300, Rules(bag_limit=None)) > 0.5
    assert chance(309, 300, Rules(bag_penalty=200)) < chance(309, 300, Rules(bag_penalty=50)) < 0.5


def test_nine_bags_are_worth_less_than_none():
    assert chance(309, 300) < 0.4


def test_the_floor_is_a_danger():
    rules = PRESETS["turkish"]
    assert chance(-180, 0, rules) < chance(-180, 0, replace(rules, floor=None))


def test_a_lopsided_score_does_not_overflow():
    assert chance(-(10**9), 100) == pytest.approx(0)
