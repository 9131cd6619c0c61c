import pytest

from tests.support.positions import bidding, blind_choice, exchanging, position
from tests.support.reasons import FLAT, TOP_SPADES
from tutorial.coach.plans import Plan, Task, plan

SIX_LEFT = "♠Q8 ♥9 ♦J9 ♣8"


@pytest.mark.parametrize(
    ("view", "expected"),
    [
        (blind_choice(us=0, them=200), Plan(Task.CHOOSE_BLIND)),
        (bidding(FLAT, "0"), Plan(Task.BID)),
        (bidding(FLAT, "0 3"), Plan(Task.BID_BESIDE_NIL)),
        (exchanging(FLAT, ("blind", 3, 3, 3)), Plan(Task.EXCHANGE)),
        (position(FLAT, bids="4 3 0 3"), Plan(Task.KEEP_NIL, needed=4)),
        (position(FLAT, bids="0 3 4 3"), Plan(Task.COVER_NIL, needed=4)),
        (position(FLAT, bids="3 0 1 3"), Plan(Task.BREAK_NIL, needed=4)),
        (position(SIX_LEFT, past="NH EH NC WC ND ED SS"), Plan(Task.MAKE_CONTRACT, needed=2)),
        (position(TOP_SPADES, bids="1 2 1 2"), Plan(Task.CONTRACT_IS_SURE, needed=2)),
        (
            position(SIX_LEFT, bids="4 1 0 1", past="NH EH NC WC ND ED SS"),
            Plan(Task.LEAVE_TO_PARTNER, 1, bags=1),
        ),
        (position(SIX_LEFT, bids="5 1 5 1", past="EH EH EC WC ED ED SS"), Plan(Task.CONTRACT_IS_LOST)),
        (position(SIX_LEFT, bids="2 4 2 4", past="NH EH NC WC ND ED SS"), Plan(Task.SET_THEM, to_set=2)),
        (
            position(SIX_LEFT, bids="2 1 1 1", past="NH EH NC WC ND ED SS", us=7),
            Plan(Task.AVOID_BAGS, bags=8),
        ),
        (position(FLAT, bids="5 0 4 3", us=450), Plan(Task.MAKE_CONTRACT, needed=9)),
        (
            position(SIX_LEFT, bids="1 1 2 1", past="EH EH EC WC ED ED SS", us=300, them=481),
            Plan(Task.GIVE_BAGS, needed=2),
        ),
    ],
    ids=lambda value: value.task if isinstance(value, Plan) else "",
)
def test_the_plan_says_what_to_play_for(view, expected):
    assert plan(view) == expected
