"""Tables in a known position."""

from datetime import UTC, datetime

from tutorial.bots import Level
from tutorial.spades import NO_SCORE, Deal, Match, Rules, Seat, Team, Total, hand
from tutorial.table import Guidance, Help, Person, Player, Setup, Table
from tutorial.table.turns import next_turn

NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)
WE_TRAIL = {**NO_SCORE, Team.EW: Total(200)}
HANDS = {
    Seat.NORTH: hand("♠J73 ♥K94 ♦9853 ♣A94"),
    Seat.EAST: hand("♠K82 ♥QT6 ♦AK74 ♣J73"),
    Seat.SOUTH: hand("♠A964 ♥A732 ♦6 ♣K852"),
    Seat.WEST: hand("♠QT5 ♥J85 ♦QJT2 ♣QT6"),
}


def table_after(
    *actions,
    dealer=Seat.EAST,
    before=NO_SCORE,
    rules=None,
    level=Level.CLUB,
    guidance=Guidance.OFF,
    now=NOON,
    **customs,
):
    """The player at South. When East deals under clockwise rules, the learner bids and leads first."""
    bots = dict.fromkeys((Seat.NORTH, Seat.EAST, Seat.WEST), level)
    setup = Setup(rules=rules or Rules(), bots=bots, seed=1, **customs)
    match = Match((Deal.start(setup.rules, dealer, HANDS, before),)).apply(*actions)
    table = Table(setup, match, {Seat.SOUTH: Person(Help(guidance))})
    return Player(next_turn(table, match, now), Seat.SOUTH)
