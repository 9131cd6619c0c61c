"""Tables in a known position."""

from datetime import UTC, datetime

from tutorial.bots import Level
from tutorial.spades import DECK, NO_SCORE, Deal, Match, Rules, Seat, Team, Total, hand
from tutorial.spades.cards import sort_hand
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


def hands_under(rules):
    """HANDS, with the deck's own cards in the place of those that it lacks."""
    extra = (card for card in rules.cards if card not in DECK)
    return {
        seat: sort_hand(card if card in rules.cards else next(extra) for card in cards)
        for seat, cards in HANDS.items()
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
    match = Match((Deal.start(setup.rules, dealer, hands_under(setup.rules), before),)).apply(*actions)
    table = Table(setup, match, {Seat.SOUTH: Person(Help(guidance))})
    return Player(next_turn(table, match, now), Seat.SOUTH)
