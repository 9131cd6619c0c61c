"""The first deals of a learner's first match, laid out so that they meet the main ideas of the game."""

from tutorial.paths import CONTENT
from tutorial.spades import DECK, Hands, Rules, Seat, hand

_LINES = (CONTENT / "teaching-deals.txt").read_text(encoding="utf-8-sig").splitlines()
_DEALS = tuple(tuple(line.split("|")) for line in _LINES if line.strip() and not line.startswith("#"))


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
