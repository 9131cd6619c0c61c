"""A maxim can hold and still give the wrong idea. The coach leaves those unsaid."""

from collections.abc import Iterator

from tutorial.bots.counting import SIDE_SUITS
from tutorial.bots.reasons import Reason, reasons_for, reasons_over
from tutorial.bots.reasons.before_play import SEVERAL
from tutorial.bots.reasons.terms import is_big, is_near_bottom
from tutorial.bots.situation import Situation
from tutorial.coach.chances import Stake
from tutorial.coach.merits import Merit, merits
from tutorial.coach.merits.terms import ONE_ROUND
from tutorial.spades import HAND_SIZE, Action, Card, Cards, Rank, View, of_suit, tricks_bid

_OF_ONE_SUIT = (
    Reason.LEAD_SMALL,
    Reason.LEAD_LOW_KEEP_HONOUR,
    Reason.LEAD_SHORT_SUIT,
    Reason.LEAD_SEQUENCE,
    Reason.LEAD_TO_LOSE,
)
_OF_ANY_SPADE = (Reason.RUFF, Reason.OVERRUFF)
_PARTNER_MAY_WIN = (Reason.SECOND_HAND_LOW, Reason.DISCARD_FOR_PARTNER, Reason.DISCARD_FOR_PARTNERS_RUFF)
_TO_TAKE_THE_TRICK = (
    Reason.BEAT_CHEAPLY,
    Reason.PLAY_TOP_CARD,
    Reason.THIRD_HAND_HIGH,
    Reason.WIN_CHEAPLY,
    Reason.RUFF,
    Reason.RUFF_LOW,
)
# One round of spades seldom draws out more higher ones than this.
_PROMOTABLE = 2


def apt_reasons(view: View, action: Action, rival: Action | None = None) -> Iterator[Reason]:
    reasons = reasons_for(view, action) if rival is None else reasons_over(view, action, rival)
    return (reason for reason in reasons if not _misleads(view, action, rival, reason))


def ignores_rival(view: View, action: Action, rival: Action, reason: Reason) -> bool:
    """Whether the maxim leaves the reader to ask "but why not the other card?"."""
    if not (isinstance(action, Card) and isinstance(rival, Card)):
        return False
    if reason is Reason.CASH_WINNER:
        return Situation(view).is_top(rival)
    if reason in _OF_ANY_SPADE:
        return rival in Situation(view).winners
    if reason in (Reason.LEAD_LOW_AT_NIL, Reason.LEAD_LOW_KEEP_LOWEST):
        return rival.rank < action.rank and not Situation(view).their_nil_may_follow(rival.suit)
    if reason not in _OF_ONE_SUIT or rival.suit is action.suit:
        return False
    # Nobody asks after a middling card, and a short suit is not worth telling twice.
    found = list(merits(view, action, rival, Stake.CONTRACT))
    is_middling = found[:1] == [Merit.KEEPS_STRONGER_CARD] and rival.rank < Rank.TEN
    return not (is_middling or (reason is Reason.LEAD_SHORT_SUIT and Merit.EMPTIES_A_SUIT in found))


def _misleads(view: View, action: Action, rival: Action | None, reason: Reason) -> bool:
    if isinstance(action, Card):
        return _misleads_in_play(Situation(view), action, rival, reason)
    return isinstance(action, int) and _misleads_in_bidding(view, action, reason)


def _misleads_in_bidding(view: View, bid: int, reason: Reason) -> bool:
    exposed = [each for each in view.hand if _is_exposed(view.hand, each)]
    is_on_the_brink = view.before[view.seat.team].bags + 1 == view.rules.bag_limit
    match reason:
        case Reason.NIL_WITH_GUARDS:
            return any(each.rank >= Rank.JACK and not each.is_spade for each in exposed)
        case Reason.NIL_HAND:
            tops = sum(each.rank >= Rank.KING for each in view.hand)
            honours = sum(each.rank >= Rank.QUEEN for each in view.hand)
            return max(len(exposed), honours - 1) >= SEVERAL or tops > 1
        case Reason.BID_WITH_A_MARGIN | Reason.BID_ROUNDED_DOWN | Reason.BID_ENOUGH_TO_WIN if is_on_the_brink:
            # An extra trick is not cheap then.
            return True
        case Reason.BID_TO_SURVIVE | Reason.BID_UP_TO_WIN | Reason.BID_ENOUGH_TO_WIN:
            # Not everyone can make their bid.
            return bid + sum(map(tricks_bid, view.bids.values())) > HAND_SIZE
    return False


def _misleads_in_play(now: Situation, action: Card, rival: Action | None, reason: Reason) -> bool:
    match reason:
        case _ if reason in _PARTNER_MAY_WIN and not (
            now.counts(now.partner) and (now.can_make or now.can_set)
        ):
            # The partner's trick would be of no use.
            return True
        case _ if reason in _TO_TAKE_THE_TRICK and _neglects_their_nil(now):
            return True
        case Reason.LEAD_LOW_AT_NIL | Reason.LEAD_LOW_KEEP_LOWEST if _is_lower_elsewhere(now, action, rival):
            return True
        case Reason.FORCE_A_TRUMP:
            # It would hand them the trick that they need, or their nil a discard.
            return (now.they_need == 1 and now.needed <= 0) or bool(now.their_nils)
        case Reason.LEAD_SEQUENCE:
            # The next one would be trumped.
            is_scarce = len(now.unseen[action.suit]) <= ONE_ROUND
            return is_scarce and not (action.is_spade or now.opponents_have_no_spades)
        case Reason.DISCARD_BEFORE_OVERRUFF:
            # There is no better moment once they have their contract.
            return now.they_need == 1 and now.needed <= 0
        case Reason.LEAD_LOW_KEEP_HONOUR | Reason.LEAD_SMALL:
            # A low lead gives a partner's nil no cover.
            return now.view.has_live_nil(now.partner)
        case Reason.TAKE_TO_SET:
            # The price is more than a bag.
            return now.reaches_penalty(now.tricks_to_set)
        case Reason.COVER_RUFF:
            return all(each.is_spade for each in now.legal)
        case Reason.COVER_LEAD_HIGH:
            return action.rank < Rank.EIGHT
        case Reason.LEAD_LOW_AT_NIL:
            has_lower_lead = any(each.rank < action.rank and is_near_bottom(now, each) for each in now.legal)
            return has_lower_lead and not is_near_bottom(now, action)
        case Reason.SECOND_HAND_LOW:
            # The card is played to win the trick itself.
            return action in now.winners and now.above(action) <= 1
        case Reason.RUFF | Reason.RUFF_LOW | Reason.PLAY_TOP_CARD:
            # Beating a partner's card needs a reason of its own.
            return now.winner is now.partner
        case Reason.LEAD_SHORT_SUIT:
            # With the contract made, a ruff looks like a bag unless its purpose is given.
            is_for_a_bag = rival is None and now.needed <= 0
            has_shorter = any(0 < len(now.held[suit]) < len(now.held[action.suit]) for suit in SIDE_SUITS)
            return is_for_a_bag or has_shorter or _is_bare_honour(now, action)
        case Reason.LEAD_TO_LOSE:
            # Beside side cards, no trump looks like a low lead.
            return action.is_spade and not all(each.is_spade for each in now.legal)
        case Reason.THIRD_HAND_HIGH:
            # A nil bidder has no wish to beat it.
            return now.still_to_play[0] in now.their_nils
        case Reason.STAY_LOW_BEFORE_NIL:
            # It is not the card that is low, but the trick that is left untrumped.
            return now.is_void and rival in now.winners and is_big(now, action)
        case Reason.BEAT_CHEAPLY:
            # With two to play, so low a card will not be enough.
            return len(now.still_to_play) > 1 and now.is_low(action)
        case Reason.DRIVE_OUT_SPADES:
            return now.they_need == 1 or all(
                now.above(each) > _PROMOTABLE for each in now.held[action.suit] if each != action
            )
        case Reason.LEAD_LONG_SPADES:
            # The top spade would do that as well, and win the trick.
            return any(map(now.is_top, now.held[action.suit])) or len(now.held[action.suit]) < SEVERAL
        case Reason.SHED_HIGH_AGAINST_NIL:
            # The card that is kept is no low one.
            return isinstance(rival, Card) and now.is_top(rival)
        case Reason.DUCK_A_BAG:
            # A top spade takes its trick sooner or later.
            return all(each.is_spade and now.is_top(each) for each in now.winners)
        case Reason.SHED_HIGH_CARD:
            # The bag is saved by ducking, whichever card goes.
            return rival in now.winners and now.winner in now.opponents and not is_big(now, action)
    return False


def _neglects_their_nil(now: Situation) -> bool:
    """The card to beat is the nil bidder's, or only the nil bidder could beat the partner's."""
    is_left_to_nil = now.winner is now.partner and set(now.still_to_play) <= set(now.their_nils)
    return bool(now.their_nils and now.losers) and (now.winner in now.their_nils or is_left_to_nil)


def _is_bare_honour(now: Situation, card: Card) -> bool:
    """A king or queen that can be beaten, led away from its one guard."""
    return card.rank >= Rank.QUEEN and not now.is_top(card) and not now.is_lowest(card, now.legal)


def _is_lower_elsewhere(now: Situation, card: Card, rival: Action | None) -> bool:
    if not isinstance(rival, Card) or rival.suit is card.suit or not now.their_nil_may_follow(rival.suit):
        return False
    return rival.rank < card.rank and now.below(rival) <= now.below(card)


def _is_exposed(hand: Cards, card: Card) -> bool:
    guards = sum(each.rank < Rank.EIGHT for each in of_suit(hand, card.suit))
    return card.rank >= Rank.TEN and (card.is_spade or guards < 2)
