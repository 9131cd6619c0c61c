"""What a hand has for a nil or against one, and what stands behind its count."""

from collections.abc import Iterator

from tutorial.bots.counting import SIDE_SUITS, HandCount, Source, count_hand, nil_risks, standing
from tutorial.bots.outlook import (
    USUAL_BID,
)
from tutorial.coach.chances import Stake
from tutorial.coach.notes.names import Note
from tutorial.spades import (
    HAND_SIZE,
    Card,
    Rank,
    Suit,
    View,
    of_suit,
)

# A suit endangers a nil from this rule-of-thumb risk on.
NOTABLE_RISK = 0.12
LONG_SPADES, LONG_SIDE_SUIT = 4, 5


def nil_danger(view: View) -> Card | None:
    """The highest card of the suit that is likeliest to spoil a nil."""
    risks = nil_risks(view.rules, view.hand)
    # The others run out of a very long side suit before its high cards are forced.
    held = (of_suit(view.hand, suit) for suit in Suit)
    suits = (cards for cards in held if cards and (cards[0].is_spade or 2 * len(cards) <= HAND_SIZE))
    risk, card = max(((sum(risks[card] for card in cards), max(cards)) for cards in suits), default=(0, None))
    return card if risk >= NOTABLE_RISK else None


def against_nil(view: View) -> Note | None:
    if not (card := nil_danger(view)):
        return None
    if card.is_spade and standing(view.rules, card) == Rank.ACE:
        return Note.TOP_SPADE
    if standing(view.rules, card) >= Rank.TEN:
        return Note.HIGH_SPADE if card.is_spade else Note.HIGH_SIDE_CARD
    return Note.LONG_SPADES if card.is_spade and len(of_suit(view.hand, card.suit)) >= LONG_SPADES else None


def for_nil(view: View) -> Iterator[Note]:
    spades = of_suit(view.hand, Suit.SPADES)
    if len(spades) < LONG_SPADES and all(standing(view.rules, card) < Rank.TEN for card in spades):
        yield Note.NO_HIGH_SPADE
    if all(card.rank < Rank.KING for card in view.hand):
        yield Note.NO_ACE_OR_KING
    high = [card for card in view.hand if card.rank >= Rank.TEN and not card.is_spade]
    if any(card.rank >= Rank.JACK for card in high) and all(_is_guarded(view, card) for card in high):
        yield Note.HONOURS_ARE_GUARDED
    partners = view.bids.get(view.seat.partner)
    if isinstance(partners, int) and partners > USUAL_BID:
        yield Note.STRONG_PARTNER


def on_the_gamble(view: View) -> Note:
    """Why a hand that has high cards may bid nil."""
    has_low_cards = all(
        min(cards).rank < Rank.EIGHT for suit in SIDE_SUITS if (cards := of_suit(view.hand, suit))
    )
    return Note.LOW_CARDS_MATTER if has_low_cards else Note.NIL_IS_A_GAMBLE


def on_the_count(view: View, bid: int, stake: Stake) -> Iterator[Note]:
    """Why a number is lower or higher than the hand suggests."""
    hand_count = count_hand(view.rules, view.hand)
    count = hand_count.tricks
    if stake in (Stake.LOW_BID, Stake.BAGS, Stake.BAG_PENALTY) and bid <= count - 1:
        yield Note.LEAVES_A_MARGIN
    counted = {each.card: each.tricks for each in hand_count.cards}
    if bid < count + 1 and unguarded_spade(view):
        yield Note.UNGUARDED_SPADE
    if bid >= count + 1 and any(map(view.has_live_nil, view.seat.team.other.seats)):
        yield Note.THEIR_NIL_DUCKS
    ruffs = sum(each.tricks for each in hand_count.cards if each.short_suit)
    if ruffs > max(1, count / 2):
        yield Note.COUNTS_ON_RUFFS
    elif any(each.source is Source.LONG_SPADE for each in hand_count.cards) and _is_all_in_spades(
        view, hand_count
    ):
        yield Note.COUNTS_ON_SPADES
    for suit in SIDE_SUITS:
        cards = of_suit(view.hand, suit)
        tops = [card for card in cards if card.rank >= Rank.KING]
        uncounted = len(tops) - sum(counted.get(card, 0) for card in tops)
        if bid <= count and len(cards) >= LONG_SIDE_SUIT and uncounted >= 1:
            yield Note.HONOURS_IN_A_LONG_SUIT
            break


def unguarded_spade(view: View) -> Card | None:
    """The highest trump, from the king up, that does not count as a whole trick."""
    counted = {each.card for each in count_hand(view.rules, view.hand).cards if each.tricks == 1}
    honours = (card for card in of_suit(view.hand, Suit.SPADES) if card.rank >= Rank.KING)
    return max((card for card in honours if card not in counted), default=None)


def _is_all_in_spades(view: View, count: HandCount) -> bool:
    is_long = len(of_suit(view.hand, Suit.SPADES)) > LONG_SPADES
    return is_long and sum(each.tricks for each in count.cards if not each.card.is_spade) < 1


def _is_guarded(view: View, card: Card) -> bool:
    suit = of_suit(view.hand, card.suit)
    return min(suit).rank < Rank.EIGHT and sum(each.rank < Rank.TEN for each in suit) > 1
