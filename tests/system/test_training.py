"""Training learns. It is here because its functions are compiled afresh in each run."""

from collections import deque
from random import Random

import numpy as np

from tutorial.bots import Level
from tutorial.bots.search import weights
from tutorial.bots.search.encoding import opening_table
from tutorial.bots.search.kernel.table import TABLE
from tutorial.bots.search.training.duel import duel
from tutorial.bots.search.training.imitation import record_deals
from tutorial.bots.search.training.trainer import imitate, train
from tutorial.spades import PRESETS, Position, Seat

STARTS = np.concatenate(
    [opening_table(Position(rules=rules, dealer=Seat.NORTH)) for rules in PRESETS.values()], dtype=TABLE
)


def last(steps):
    return deque(steps, maxlen=1).pop()


def surely_gains(first, second):
    gain, error = duel(first, second, STARTS, deals=4000, seed=1)
    return gain - 3 * error


def test_a_seed_gives_the_same_weights():
    first = last(train(steps=3, seed=1))
    assert np.array_equal(last(train(steps=3, seed=1)), first)
    assert not np.array_equal(last(train(steps=3, seed=2)), first)


def test_longer_self_play_beats_shorter_and_the_shipped_weights_beat_both():
    untrained, brief, longer = (last(train(steps, seed=1)) for steps in (1, 30, 200))
    assert surely_gains(brief, untrained) > 10
    assert surely_gains(longer, brief) > 5
    assert surely_gains(weights.load(weights.PATHS[Level.EXPERT]), longer) > 0


def test_random_weights_learn_to_play_by_watching_the_club_bot():
    untrained = last(train(steps=1, seed=1))
    taught = last(imitate(record_deals(Level.CLUB, 200, Random(1)), 1, untrained))
    assert surely_gains(taught, untrained) > 10
