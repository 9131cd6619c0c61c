"""The first deals of a learner's first match, laid out so that they meet the main ideas of the game."""

from tutorial.spades import DECK, Hands, Rules, Seat, hand

# North, East, South and West, as for a learner at South.
# Two deals cannot bring the learner's team to the shortest target on offer.
_DEALS = (
    # South has one diamond and spades to ruff with. The honours are spread, so the bids leave a trick over.
    ("♠J73 ♥K94 ♦9853 ♣A94", "♠K82 ♥QT6 ♦AK74 ♣J73", "♠A964 ♥A753 ♦6 ♣K852", "♠QT5 ♥J82 ♦QJT2 ♣QT6"),
    # North has a nil, and South the high cards to cover it.
    ("♠42 ♥8532 ♦742 ♣9532", "♠K965 ♥KT6 ♦AT5 ♣Q84", "♠AJ8 ♥AQ9 ♦KJ9 ♣KJT6", "♠QT73 ♥J74 ♦Q863 ♣A7"),
    # South has a nil.
    ("♠AK94 ♥AJ8 ♦K9 ♣KQ95", "♠Q862 ♥K95 ♦AT7 ♣J74", "♠53 ♥742 ♦J6432 ♣832", "♠JT7 ♥QT63 ♦Q85 ♣AT6"),
)


def chosen_deals(rules: Rules) -> int:
    """How many of a teaching match's first deals are chosen."""
    return len(_suitable(rules))


def chosen_hands(rules: Rules, number: int, learner: Seat) -> Hands | None:
    """The hands of that deal, counted from 1, or None once the deals are fair shuffles."""
    if number > chosen_deals(rules):
        return None
    # The top trumps take the places of the twos that the deck lacks. The learner's ♣2 becomes the highest.
    lacking = [card for card in reversed(DECK) if card not in rules.cards]
    instead = dict(zip(lacking, rules.top_trumps, strict=True))
    hands = (tuple(instead.get(card, card) for card in hand(text)) for text in _suitable(rules)[number - 1])
    return dict(zip((learner.partner, learner.right, learner, learner.left), hands, strict=True))


def _suitable(rules: Rules) -> tuple[tuple[str, ...], ...]:
    """The deals about nil need low twos, and a nil that any hand is free to bid."""
    rules = rules.in_effect
    if rules.top_trumps or not rules.nil or rules.board or rules.bidding == "mirror":
        return _DEALS[:1]
    return _DEALS[1:] if rules.bidding == "suicide" else _DEALS
