from random import Random

import pytest

from tutorial.bots import Level, choose
from tutorial.spades import (
    BLIND,
    PRESETS,
    Deal,
    IllegalActionError,
    Phase,
    Rules,
    Seat,
    Team,
    Total,
    shuffled_hands,
)

FAST_LEVELS = [Level.BEGINNER, Level.CLUB]
TABLES = [*PRESETS.values(), Rules(blind_nil="always", exchange="trailing", double_nil=False, max_deals=1)]
FAR_BEHIND = {Team.NS: Total(120, 8), Team.EW: Total(450, 0)}


@pytest.mark.parametrize("level", FAST_LEVELS)
def test_every_phase_gets_a_legal_action_under_every_option(level):
    random, phases = Random(1), set()
    for rules in TABLES:
        for dealer in Seat:
            deal = Deal.start(rules, dealer, shuffled_hands(random, rules), FAR_BEHIND)
            while deal.phase is not Phase.OVER:
                phases.add(deal.phase)
                action = choose(level, deal.view(), 7)
                assert action == choose(level, deal.view(), 7)
                deal = deal.apply(action)
    assert phases == set(Phase) - {Phase.OVER}


def test_a_seat_cannot_move_out_of_turn():
    deal = Deal.start(Rules(), Seat.NORTH, shuffled_hands(Random(1)))
    with pytest.raises(IllegalActionError):
        choose(Level.CLUB, deal.view(Seat.NORTH), 0)


@pytest.mark.parametrize(("ours", "goes_blind"), [(120, True), (340, False)])
def test_club_bids_blind_nil_only_when_the_match_is_slipping_away(ours, goes_blind):
    before = {Team.NS: Total(ours), Team.EW: Total(450)}
    deal = Deal.start(Rules(), Seat.EAST, shuffled_hands(Random(1)), before)
    assert (choose(Level.CLUB, deal.view(), 0) == BLIND) is goes_blind
