import pytest

from tests.support.positions import bidding, exchanging, position
from tests.support.reasons import FLAT, FOR_NIL
from tutorial.coach.chances import Stake
from tutorial.coach.examples import find_example
from tutorial.spades import Pass, Seat, Team, card, hand

COVERING = position(FLAT, "♦483", bids="0 4 4 3")


@pytest.mark.parametrize(
    ("view", "played", "better", "stake"),
    [
        (COVERING, card("D2"), card("D9"), Stake.PARTNERS_NIL),
        (bidding(FLAT, "3 3 3"), 9, 3, Stake.CONTRACT),
        (
            exchanging(FOR_NIL, ("blind", 3, 4, 3)),
            Pass(hand("♥2 ♦2")),
            Pass(hand(FOR_NIL)[:2]),
            Stake.OWN_NIL,
        ),
    ],
)
def test_an_example_fits_the_view_and_the_mistake_costs_in_it(view, played, better, stake):
    example = find_example(view, played, better, stake, seed=1)
    assert example.layout.view(view.seat) == view
    assert (example.played.actions[0], example.better.actions[0]) == (played, better)
    bad, good = (deal.score.teams[Team.NS].points for deal in (example.played, example.better))
    assert good > bad


def test_an_example_shows_the_stake_that_the_words_name():
    example = find_example(COVERING, card("D2"), card("D9"), Stake.PARTNERS_NIL, seed=1)
    assert example.played.tricks_won[Seat.NORTH] > example.better.tricks_won[Seat.NORTH] == 0


def test_there_is_no_example_of_a_loss_that_cannot_happen(monkeypatch):
    monkeypatch.setattr("tutorial.coach.examples.LAYOUTS_TRIED", 3)
    assert find_example(COVERING, card("D9"), card("D2"), Stake.PARTNERS_NIL, seed=1) is None
