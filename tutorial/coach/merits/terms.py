"""What the loose words of a merit mean."""

from tutorial.bots.situation import Situation
from tutorial.spades import Card, Suit

# The cards of a suit that the others play in one trick.
ONE_ROUND = 3
# One round of a suit seldom draws out more higher cards than this.
NEAR_THE_TOP = 2
# With more spades than this, nobody sees why one of them matters.
FEW_SPADES = 2


def empties_a_suit(now: Situation, card: Card) -> bool:
    is_last = not card.is_spade and len(now.held[card.suit]) == 1
    return is_last and bool(now.held[Suit.SPADES]) and len(now.unseen[card.suit]) > 1


def is_shed_for_free(now: Situation, card: Card, rival: Card) -> bool:
    """The higher card of a suit, which is on top of the trick only if the lower would be too."""
    return card.suit is rival.suit and card > rival and (card in now.winners) == (rival in now.winners)
