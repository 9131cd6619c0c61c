from contextlib import contextmanager
from random import Random

import pytest

from tutorial.bots import Level, choose
from tutorial.bots.search import wait_until_ready
from tutorial.spades import BLIND, Deal, Phase, Rules, Seat, shuffled_hands
from tutorial.table import retry
from tutorial.table.retry import Replay
from tutorial.table.state import Setup

SEAT = Seat("E")


def finished(setup, deal, own=Level.CLUB):
    while not deal.score:
        deal = deal.apply(choose(setup.bots.get(deal.turn, own), deal.view(), setup.seed_at(deal)))
    return deal


def replay_against(level, rules=None, opening=()):
    wait_until_ready()
    setup = Setup(rules=rules or Rules(), bots={seat: level for seat in Seat if seat is not SEAT}, seed=5)
    start = Deal.start(setup.rules, SEAT.right, shuffled_hands(Random(2)))
    return Replay(start, SEAT, setup, finished(setup, start.apply(*opening)))


def own_moves(deal):
    return [action for before, action in deal.history() if before.turn is SEAT]


@pytest.mark.parametrize("level", Level)
def test_a_retry_meets_the_matchs_own_bots_and_searches_each_position_once(level, monkeypatch):
    replay, slots = replay_against(level), []

    @contextmanager
    def busy_slot():
        slots.append(True)
        yield 0.1

    monkeypatch.setattr(retry, "searching", busy_slot)
    retry._expert_choice.cache_clear()
    assert replay.attempt(own_moves(replay.played)).deal.actions == replay.played.actions
    assert not slots

    expected = finished(replay.setup, replay.start.apply(9))
    moves = own_moves(expected)
    assert replay.attempt(moves).deal.actions == expected.actions
    searches = len(slots)
    assert bool(searches) == (level is Level.EXPERT)
    assert replay.attempt(moves).deal.actions == expected.actions
    assert len(slots) == searches


def test_the_expert_takes_the_seat_against_the_same_bots():
    replay = replay_against(Level.BEGINNER)
    assert replay.by_expert().actions == finished(replay.setup, replay.played.rewound(), Level.EXPERT).actions


def test_a_retry_stops_for_the_exchange_unless_an_older_address_skips_it():
    replay = replay_against(Level.CLUB, Rules(blind_nil="always"), [BLIND])
    assert replay.attempt([BLIND]).deal.phase is Phase.PASSING
    blind, _passed, *cards = own_moves(replay.played)
    assert replay.attempt([blind, *cards]).deal.actions == replay.played.actions
