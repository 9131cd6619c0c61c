"""Which two cards go to the partner."""

from itertools import combinations

from tutorial.bots.counting import count_hand, nil_risks, standing
from tutorial.bots.situation import lowest
from tutorial.spades import CARDS_PASSED, Cards, Pass, Phase, Rank, Rules, View, is_nil


def cards_to_pass(view: View) -> Pass:
    pairs = list(combinations(view.hand, CARDS_PASSED))
    if is_nil(view.bids[view.seat]):
        return Pass(min(pairs, key=lambda pair: _nil_danger(view.rules, _kept(view, pair))))
    if is_nil(view.bids[view.seat.partner]):
        first = lowest(view.hand)
        return Pass((first, lowest(_kept(view, (first,)))))
    # The team keeps the cards either way, so the gain lies in a short suit to ruff.
    small = [pair for pair in pairs if not any(card.is_spade or card.rank > Rank.QUEEN for card in pair)]
    if not small and view.phase is Phase.PASSING:
        return Pass()
    return Pass(
        max(
            small or pairs,
            key=lambda pair: (count_hand(view.rules, _kept(view, pair)).tricks, -_height(pair)),
        )
    )


def _kept(view: View, passed: Cards) -> Cards:
    return tuple(card for card in view.hand if card not in passed)


def _nil_danger(rules: Rules, hand: Cards) -> tuple[int, float, int]:
    """High spades come first: a side card may be thrown away later, but a spade never."""
    high_spades = sum(card.is_spade and standing(rules, card) >= Rank.QUEEN for card in hand)
    return high_spades, sum(nil_risks(rules, hand).values()), _height(hand)


def _height(cards: Cards) -> int:
    return sum(card.rank for card in cards)
