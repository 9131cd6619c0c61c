from dataclasses import replace
from random import Random

import pytest

from tests.support.random_deals import random_moments
from tests.support.snapshots import assert_fits, remembered
from tutorial.analysis.snapshots import ImpossibleSnapshotError, Misfit, Snapshot, reconstruct
from tutorial.spades import Seat, Suit, hand
from tutorial.spades.rules import PLAIN

TOLD = Snapshot(rules=PLAIN, seat=Seat.SOUTH, hand=hand("♠AK84 ♥Q3 ♦7 ♣J953"), trick=hand("♥9"))


@pytest.mark.parametrize("seed", range(24))
def test_what_is_remembered_of_a_real_deal_can_be_filled_in(seed):
    random = Random(seed)
    views = [deal.view() for deal in random_moments(seed) if deal.view().legal_cards]
    told = remembered(views[2 * seed], random, share=seed % 3 / 2)
    assert_fits(reconstruct(told, seed), told)


def test_all_that_was_not_told_is_listed_as_assumed():
    made = reconstruct(replace(TOLD, bids={Seat.NORTH: 0}, gone=hand("♥A")), 0)
    assert made.bids == {Seat.EAST: 3, Seat.SOUTH: 3, Seat.WEST: 3}
    assert made.tricks_won == {Seat.EAST: 1, Seat.SOUTH: 1}
    assert len(made.gone) == 7
    assert not made.voids


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"trick": hand("♥9876")}, Misfit.TRICK_IS_FULL),
        ({"tricks_won": {Seat.EAST: 3}}, Misfit.TRICKS_DO_NOT_ADD_UP),
        ({"tricks_won": {Seat.WEST: 2}}, Misfit.LEADER_WON_NOTHING),
        ({"gone": hand("♦AKQJT9865")}, Misfit.TOO_MANY_GONE),
        ({"voids": {Seat.EAST: frozenset([Suit.HEARTS])}}, Misfit.NO_DEAL_FITS),
    ],
)
def test_a_snapshot_that_cannot_be_says_why(changes, cause):
    with pytest.raises(ImpossibleSnapshotError) as raised:
        reconstruct(replace(TOLD, **changes), 0)
    assert raised.value.cause is cause
