"""Card play around a nil: one's own, the partner's, or an opponent's."""

from tutorial.bots.aims import Aim, expected_tricks, trick_aim
from tutorial.bots.club import trick_play
from tutorial.bots.situation import Situation, highest, lowest
from tutorial.spades import Card

# A nil bidder can nearly always get under a card that has at most this many unseen cards above it.
HIGH_ENOUGH = 2
SPARE_TRICKS = 0.5


def keep_nil(now: Situation) -> Card:
    if now.is_leading:
        return trick_play.safest_lead(now)
    if now.losers:
        return trick_play.most_dangerous(now, now.losers)
    return highest(now.legal) if now.is_last else lowest(now.legal)


def cover_nil(now: Situation) -> Card:
    if now.is_leading:
        return max(now.legal, key=lambda card: _cover_merit(now, card))
    if now.winner is now.partner and now.winners:
        return lowest(now.winners)
    if now.winners and now.may_be_forced_over(now.partner, HIGH_ENOUGH if now.is_void else 0):
        return lowest(now.winners if now.is_void else now.equals(highest(now.winners)))
    if now.winner in now.their_nils and now.losers:
        return trick_play.throw_away(now, now.losers)
    if now.can_make and trick_aim(now) is not Aim.GIVE_BAGS and not _can_wait(now):
        return trick_play.win(now)
    return trick_play.throw_away(now, now.losers or now.legal)


def break_nil(now: Situation) -> Card:
    if now.is_leading:
        return min(now.legal, key=lambda card: _shelter_given(now, card))
    if now.winner in now.their_nils:
        return trick_play.most_dangerous(now, now.losers) if now.losers else lowest(now.legal)
    is_exposed = any(now.may_be_forced_over(seat, HIGH_ENOUGH) for seat in now.their_nils)
    # Overtaking the partner's low card would only shelter the nil.
    is_trap = now.winner is now.partner and now.is_low(now.trick.winning_card) and not now.is_void
    if is_exposed and ((is_trap and now.losers) or trick_aim(now) is not Aim.MAKE_CONTRACT):
        return highest(now.losers) if now.losers and not now.is_void else lowest(now.legal)
    return trick_play.play(now)


def _can_wait(now: Situation) -> bool:
    """A winner spent where the nil is safe is one fewer to cover with, so it waits if the contract can."""
    if now.is_last:
        return now.is_void and now.needed <= now.sure_tricks
    if now.is_void:
        return now.needed <= expected_tricks(now) - SPARE_TRICKS
    return now.partner in now.still_to_play and now.needed <= expected_tricks(now)


def _cover_merit(now: Situation, card: Card) -> float:
    if now.is_out_of(now.partner, card.suit):
        if card.is_spade:
            return 0.5 - card.rank / 100
        return 0.8 + (now.is_top(card) and now.can_make) - card.rank / 100
    length = len(now.held[card.suit])
    return 1.5 * now.is_top(card) - 4 * (1 - trick_play.power(now, card)) - 0.8 * card.is_spade + length / 10


def _shelter_given(now: Situation, card: Card) -> float:
    """How easy the lead makes it for the nil bidder to lose the trick."""
    if now.is_top(card) or not now.their_nil_may_follow(card.suit):
        return 4 + 0.5 * card.is_spade - 1.5 * (now.is_top(card) and now.can_make) + card.rank / 100
    return 3.5 * trick_play.power(now, card) + 2 * card.is_spade + len(now.unseen[card.suit]) / 20
