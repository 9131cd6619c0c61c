"""A maxim can hold and still give the wrong idea. The coach leaves those unsaid."""

from collections.abc import Iterator

from tutorial.bots.counting import SIDE_SUITS, count_hand
from tutorial.bots.prices import is_near_penalty
from tutorial.bots.reasons import Reason, reasons_for, reasons_over
from tutorial.bots.reasons.before_play import SEVERAL
from tutorial.bots.reasons.terms import is_big, is_near_bottom, may_be_overruffed, may_be_topped_by
from tutorial.bots.situation import Situation
from tutorial.coach.chances import Stake
from tutorial.coach.merits import Merit, first_merit
from tutorial.coach.merits.terms import NEAR_THE_TOP, ONE_ROUND
from tutorial.spades import HAND_SIZE, NIL, Action, Card, Cards, Rank, View, of_suit, tricks_bid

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
_CONCEDE_A_TRICK = (
    Reason.FORCE_A_TRUMP,
    Reason.DRIVE_OUT_SPADES,
    Reason.DISCARD_BEFORE_OVERRUFF,
    Reason.LEAD_SEQUENCE,
    Reason.LEAD_SHORT_SUIT,
    Reason.LEAD_LOW_KEEP_HONOUR,
    Reason.LEAD_SMALL,
)


def apt_reasons(
    view: View, action: Action, rival: Action | None = None, stake: Stake | None = None
) -> Iterator[Reason]:
    reasons = reasons_for(view, action) if rival is None else reasons_over(view, action, rival)
    return (reason for reason in reasons if not _misleads(view, action, rival, stake, reason))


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
    # A short suit is not worth telling twice.
    first = first_merit(view, action, rival, Stake.CONTRACT)
    return not (
        reason is Reason.LEAD_SHORT_SUIT and first in (Merit.EMPTIES_A_SUIT, Merit.SHORTENS_A_SUIT, None)
    )


def _misleads(view: View, action: Action, rival: Action | None, stake: Stake | None, reason: Reason) -> bool:
    if not isinstance(action, Card):
        return isinstance(action, int) and _misleads_in_bidding(view, action, rival, reason)
    now = Situation(view)
    # A team that needs every trick, for its contract or to set theirs, cannot give one up.
    must_set = now.they_need == 1 and (stake is Stake.SET or now.needed <= 0)
    if reason in _CONCEDE_A_TRICK and (must_set or now.needed == view.tricks_left):
        return True
    return (
        _ignores_a_nil(now, reason)
        or _stretches_a_word(now, action, reason)
        or _promises_in_vain(now, action, reason)
        or _begs_a_question(now, action, reason)
        or _misses_the_difference(now, action, rival, reason)
    )


def _misleads_in_bidding(view: View, bid: int, rival: Action | None, reason: Reason) -> bool:
    exposed = [each for each in view.hand if _is_exposed(view.hand, each)]
    bags = view.before[view.seat.team].bags
    match reason:
        case Reason.NIL_WITH_GUARDS:
            return any(each.rank >= Rank.JACK and not each.is_spade for each in exposed)
        case Reason.BID_MORE_FOR_MIDDLE_CARDS:
            counted = {each.card for each in count_hand(view.rules, view.hand).cards}
            return all(each.rank < Rank.QUEEN or each in counted for each in view.hand)
        case Reason.BID_ONE_NOT_NIL:
            return rival not in (None, NIL)
        case Reason.NIL_HAND:
            tops = sum(each.rank >= Rank.KING for each in view.hand)
            honours = sum(each.rank >= Rank.QUEEN for each in view.hand)
            return max(len(exposed), honours - 1) >= SEVERAL or tops > 1
        case Reason.BID_WITH_A_MARGIN | Reason.BID_ROUNDED_DOWN:
            # An extra trick is not cheap on the brink of the penalty.
            return bags + 1 == view.rules.bag_limit
        case Reason.BID_ENOUGH_TO_WIN if is_near_penalty(view.rules, bags):
            return True
        case Reason.BID_TO_SURVIVE | Reason.BID_UP_TO_WIN | Reason.BID_ENOUGH_TO_WIN:
            # Not everyone can make their bid.
            return bid + sum(map(tricks_bid, view.bids.values())) > HAND_SIZE
    return False


def _ignores_a_nil(now: Situation, reason: Reason) -> bool:
    """The maxim is for an ordinary deal, and a nil turns it round."""
    if reason in _TO_TAKE_THE_TRICK and now.their_nils and now.losers:
        is_left_to_nil = now.winner is now.partner and set(now.still_to_play) <= set(now.their_nils)
        if now.winner in now.their_nils or is_left_to_nil:
            return True
    covers = now.view.has_live_nil(now.partner)
    match reason:
        case Reason.FORCE_A_TRUMP:
            return bool(now.their_nils)
        case Reason.THIRD_HAND_HIGH:
            return now.still_to_play[0] in now.their_nils or covers
        case Reason.LEAD_LOW_KEEP_HONOUR | Reason.LEAD_SHORT_SUIT:
            return covers
        case Reason.LEAD_SMALL | Reason.LEAD_LONG_SPADES:
            return covers or bool(now.their_nils)
        case Reason.DISCARD_BEFORE_NIL | Reason.STAY_LOW_BEFORE_NIL:
            return covers and now.partner in now.still_to_play
    return False


def _stretches_a_word(now: Situation, card: Card, reason: Reason) -> bool:
    """Its "low", "high", "long" or "short" holds by the count, and looks false beside the hand."""
    suit = now.held[card.suit]
    match reason:
        case Reason.COVER_LEAD_HIGH:
            return card.rank < Rank.EIGHT
        case Reason.LEAD_LOW_AT_NIL:
            has_lower_lead = any(each.rank < card.rank and is_near_bottom(now, each) for each in now.legal)
            return has_lower_lead and not is_near_bottom(now, card)
        case Reason.SECOND_HAND_LOW:
            return card in now.winners and (now.above(card) <= 1 or card.rank >= Rank.JACK)
        case Reason.WIN_CHEAPLY | Reason.BEAT_CHEAPLY:
            return card != min(now.equals(card))
        case Reason.LEAD_SMALL:
            return len(suit) == 1
        case Reason.COVER_SAVE_HIGH:
            return now.is_void and (card.is_spade or card.rank >= Rank.JACK)
        case Reason.SHED_HIGH_AGAINST_NIL:
            return all(each.rank >= Rank.TEN for each in now.legal)
        case Reason.LEAD_TO_LOSE:
            return card.is_spade and not _holds_only_spades(now)
        case Reason.LEAD_LONG_SPADES:
            return len(suit) < SEVERAL or _holds_only_spades(now)
        case Reason.LEAD_SHORT_SUIT:
            has_shorter = any(0 < len(now.held[each]) < len(suit) for each in SIDE_SUITS)
            return has_shorter or 2 * len(suit) >= len(now.view.hand)
    return False


def _promises_in_vain(now: Situation, card: Card, reason: Reason) -> bool:
    """What it holds out is unlikely here, or dearer than it says."""
    suit = now.held[card.suit]
    match reason:
        case _ if reason in _PARTNER_MAY_WIN:
            return not (now.counts(now.partner) and (now.can_make or now.can_set))
        case Reason.LEAD_SEQUENCE:
            # The next one would be trumped.
            return len(now.unseen[card.suit]) <= ONE_ROUND and not (
                card.is_spade or now.opponents_have_no_spades
            )
        case Reason.DRIVE_OUT_SPADES:
            # A middling spade takes a low lead, and the big ones stay out.
            is_too_low = (
                now.above(card) > now.above(max(suit)) + NEAR_THE_TOP and len(now.equals(max(suit))) > 1
            )
            return is_too_low or all(now.above(each) > NEAR_THE_TOP for each in suit if each != card)
        case Reason.LEAD_LONG_SPADES:
            return now.above(max(suit)) >= len(suit)
        case Reason.DISCARD_BEFORE_OVERRUFF:
            # There is no better moment for a team that wants no more tricks.
            return not (now.can_make or now.can_set)
        case Reason.BEAT_CHEAPLY:
            return len(now.still_to_play) > 1 and now.is_low(card)
        case Reason.TAKE_TO_SET:
            return now.reaches_penalty(now.tricks_to_set) or now.sure_tricks > now.tricks_to_set
        case Reason.SHED_HIGH_AGAINST_NIL:
            return not (now.is_void or now.their_nil_may_follow(card.suit))
        case Reason.DUCK_A_BAG:
            # A top spade takes its trick sooner or later, and the partner may need every trick.
            is_sure_anyway = all(each.is_spade and now.is_top(each) for each in now.winners)
            return is_sure_anyway or now.needed == now.view.tricks_left
        case Reason.LEAD_TO_LOSE:
            return all(now.is_out_of(seat, card.suit) for seat in now.opponents)
        case Reason.RUFF_LOW:
            return may_be_overruffed(now, card)
    return False


def _begs_a_question(now: Situation, card: Card, reason: Reason) -> bool:
    """It passes over what is odd about the card, or over a plainer cause."""
    match reason:
        case Reason.RUFF | Reason.RUFF_LOW | Reason.PLAY_TOP_CARD:
            return now.winner is now.partner
        case Reason.COVER_RUFF | Reason.TAKE_TO_SET:
            return not now.losers
        case Reason.LEAD_LONG_SPADES:
            return any(map(now.is_top, now.held[card.suit]))
        case Reason.LEAD_SHORT_SUIT:
            return _is_bare_honour(now, card)
        case Reason.FORCE_A_TRUMP:
            return now.may_ruff(now.partner, card.suit) or not now.is_lowest(card, now.legal)
        case Reason.CANNOT_WIN:
            # With both contracts made, the card that is kept could win only a bag.
            return now.needed <= 0 and now.cannot_stop_them and now.is_last and now.takes_bags
        case Reason.SECOND_HAND_LOW:
            return card.is_spade and card in now.winners and not may_be_topped_by(now, card, now.opponents)
        case Reason.KEEP_TRUMP:
            return now.is_top(card) and any(not now.is_top(each) for each in now.losers)
        case Reason.CANNOT_STAY_UNDER:
            return now.winner is now.partner and not now.is_last
        case Reason.NIL_DUCK:
            return now.is_void and (card.is_spade or not now.winners)
        case Reason.OVERRUFF:
            return now.is_last and not now.is_lowest(card, now.winners)
        case Reason.NIL_SAVE_LOWEST:
            return bool(now.losers)
    return False


def _misses_the_difference(now: Situation, card: Card, rival: Action | None, reason: Reason) -> bool:
    """It is true of the card, and still not what sets it apart from its rival."""
    if not isinstance(rival, Card):
        # With the contract made, a ruff looks like a bag unless its purpose is given.
        return reason is Reason.LEAD_SHORT_SUIT and now.needed <= 0
    match reason:
        case Reason.LEAD_LOW_AT_NIL | Reason.LEAD_LOW_KEEP_LOWEST:
            is_lower = rival.rank <= card.rank and now.below(rival) <= now.below(card)
            return is_lower and rival.suit is not card.suit and now.their_nil_may_follow(rival.suit)
        case Reason.COVER_LEAD_HIGH:
            return rival.rank > card.rank
        case Reason.LEAD_TO_LOSE:
            return rival.rank < card.rank and not rival.is_spade
        case Reason.LEAD_FOR_RUFF:
            return now.may_ruff(now.partner, rival.suit)
        case Reason.DISCARD_TO_RUFF:
            return len(now.held[rival.suit]) == 1
        case Reason.SHED_HIGH_AGAINST_NIL:
            return now.is_top(rival)
        case Reason.SHED_HIGH_CARD:
            # The bag is saved by ducking, whichever card goes.
            is_any_loser = len(now.losers) == 1 or not is_big(now, card)
            return rival in now.winners and now.winner in now.opponents and is_any_loser
    return False


def _holds_only_spades(now: Situation) -> bool:
    return all(card.is_spade for card in now.legal)


def _is_bare_honour(now: Situation, card: Card) -> bool:
    """A king or queen that can be beaten, led away from its one guard."""
    return card.rank >= Rank.QUEEN and not now.is_top(card) and not now.is_lowest(card, now.legal)


def _is_exposed(hand: Cards, card: Card) -> bool:
    guards = sum(each.rank < Rank.EIGHT for each in of_suit(hand, card.suit))
    return card.rank >= Rank.TEN and (card.is_spade or guards < 2)
