"""Two sets of weights against each other, with no search: a quick and precise test of a training."""

import numpy as np

from tutorial.bots.search.kernel.bidding import finish_bidding
from tutorial.bots.search.kernel.compiler import Array, uncached
from tutorial.bots.search.kernel.dice import new_dice
from tutorial.bots.search.kernel.features import CHOICE
from tutorial.bots.search.kernel.policy import play_to_end
from tutorial.bots.search.kernel.stakes import result
from tutorial.bots.search.kernel.table import TABLE
from tutorial.bots.search.training.selfplay import deal_cards
from tutorial.bots.search.weights import packed


@uncached
def _play_twice(
    policies: Array, starts: Array, tables: Array, choices: Array, dice: Array, gains: Array
) -> None:
    for index in range(len(gains)):
        tables[0] = starts[index % len(starts)]
        deal_cards(tables[0], dice)
        for team in range(2):
            tables[1] = tables[0]
            table = tables[1]
            for seat in range(4):
                table.policy[seat] = (seat + team) & 1
            finish_bidding(policies, table, choices[0])
            play_to_end(policies, table, choices[0])
            gains[index] += result(table, team)[2] / 2


def duel(first: Array, second: Array, starts: Array, deals: int, seed: int) -> tuple[float, float]:
    """The points that the first gains in a deal, and their standard error. Each deal is played both ways."""
    scratch, gains = (np.zeros(2, TABLE), np.zeros(1, CHOICE)), np.zeros(deals)
    _play_twice(packed(first, second), starts, *scratch, new_dice(seed), gains)
    return float(gains.mean()), float(gains.std() / np.sqrt(deals))
