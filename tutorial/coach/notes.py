"""Facts of the hand and the score that tie a move to its purpose."""

from collections.abc import Iterator
from enum import StrEnum, auto

from tutorial.bots.aims import Aim, trick_aim
from tutorial.bots.counting import HALF, SIDE_SUITS, count_hand, nil_risks, standing
from tutorial.bots.outlook import (
    USUAL_BID,
    USUAL_SCORE,
    deficit,
    is_last_to_bid,
    points_if_made,
    wins_if_all_make,
)
from tutorial.bots.prices import is_near_penalty
from tutorial.bots.reasons import counted_bid
from tutorial.bots.situation import Situation
from tutorial.coach.chances import Stake
from tutorial.spades import (
    HAND_SIZE,
    NIL,
    Action,
    Card,
    Phase,
    Rank,
    Suit,
    View,
    of_suit,
    points_needed,
    tricks_bid,
)

# A suit endangers a nil from this rule-of-thumb risk on.
NOTABLE_RISK = 0.12
LONG_SPADES, LONG_SIDE_SUIT = 4, 5
# A smaller gap in the score is no reason to be bold or careful.
NOTABLE_GAP = 50
# A contract is safe from this chance on.
SAFE_CONTRACT = 0.85
# Bags can add about this many points to a score.
FEW_BAGS = 5


class Note(StrEnum):
    # For a nil
    NO_HIGH_SPADE = auto()
    HONOURS_ARE_GUARDED = auto()
    NO_ACE_OR_KING = auto()
    LOW_CARDS_MATTER = auto()
    NIL_IS_A_GAMBLE = auto()
    STRONG_PARTNER = auto()

    # Against a nil
    LONG_SPADES = auto()
    TOP_SPADE = auto()
    HIGH_SPADE = auto()
    HIGH_SIDE_CARD = auto()

    # The tricks
    LEAVES_A_MARGIN = auto()
    ACE_IS_NOT_TOP = auto()
    HONOURS_IN_A_LONG_SUIT = auto()
    COUNTS_ON_RUFFS = auto()
    UNGUARDED_SPADE = auto()
    THEIR_NIL_DUCKS = auto()
    THEY_STILL_NEED = auto()
    THEY_HAVE_MADE = auto()
    THEIR_NILS_TRICKS_DO_NOT_COUNT = auto()
    PLAYS_TO_SET = auto()
    SET_IS_UNLIKELY = auto()
    SET_IS_LIKELY = auto()
    OWN_TRICKS_DO_NOT_COUNT = auto()
    PENALTY_IS_DUE = auto()
    SPADES_SUFFICE = auto()
    CONTRACT_IS_SAFE = auto()
    PARTNER_BRINGS_THE_REST = auto()
    CONTRACT_IS_LOST = auto()
    CONTRACT_IS_UNLIKELY = auto()

    # The score
    REACHES_TARGET = auto()
    MUST_CATCH_UP = auto()
    PROTECTS_LEAD = auto()
    MUST_OUTSCORE = auto()
    MUST_SET_THEM = auto()
    ENOUGH_FOR_TARGET = auto()
    BIDS_THE_SET = auto()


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
    honours = [card for card in view.hand if card.rank >= Rank.JACK and not card.is_spade]
    if honours and all(_is_guarded(view, card) for card in honours):
        yield Note.HONOURS_ARE_GUARDED
    partners = view.bids.get(view.seat.partner)
    if isinstance(partners, int) and partners > USUAL_BID:
        yield Note.STRONG_PARTNER


def on_the_gamble(view: View) -> Note:
    """Why a hand that has high cards may bid nil."""
    has_low_cards = all(min(cards).rank < Rank.EIGHT for suit in Suit if (cards := of_suit(view.hand, suit)))
    return Note.LOW_CARDS_MATTER if has_low_cards else Note.NIL_IS_A_GAMBLE


def on_the_opponents(view: View, stake: Stake) -> Iterator[Note]:
    """Where their contract stands, if the play is aimed at it or at their bags."""
    if view.phase is not Phase.PLAYING:
        return
    now = Situation(view)
    if stake is Stake.SET and now.can_set:
        yield Note.THEY_STILL_NEED
        if any(view.tricks_won[seat] and not now.counts(seat) for seat in now.opponents):
            yield Note.THEIR_NILS_TRICKS_DO_NOT_COUNT
    if stake is Stake.THEIR_BAGS and now.they_need <= 0 < view.contract(view.seat.team.other):
        yield Note.THEY_HAVE_MADE


def on_the_aim(view: View) -> Note | None:
    """Why a team that needs no more tricks still plays for them."""
    if view.phase is not Phase.PLAYING:
        return None
    now = Situation(view)
    is_about_to_be_made = now.they_need == 1 and now.winner in now.opponents and not now.winners
    plays_to_set = now.needed <= 0 and trick_aim(now) is Aim.SET_THEM and not is_about_to_be_made
    return Note.PLAYS_TO_SET if plays_to_set else None


def on_the_count(view: View, bid: int, stake: Stake) -> Iterator[Note]:
    """Why a number is lower or higher than the hand suggests."""
    hand_count = count_hand(view.rules, view.hand)
    count = hand_count.tricks
    if stake in (Stake.LOW_BID, Stake.BAGS, Stake.BAG_PENALTY) and bid <= count - 1:
        yield Note.LEAVES_A_MARGIN
    counted = {each.card: each.tricks for each in hand_count.cards}
    if honour := unguarded_spade(view):
        if standing(view.rules, honour) < honour.rank <= Rank.ACE:
            yield Note.ACE_IS_NOT_TOP
        yield Note.UNGUARDED_SPADE
    if bid >= count + 1 and any(map(view.has_live_nil, view.seat.team.other.seats)):
        yield Note.THEIR_NIL_DUCKS
    ruffs = sum(each.tricks for each in hand_count.cards if each.short_suit)
    if ruffs >= 1 and ruffs > count / 2:
        yield Note.COUNTS_ON_RUFFS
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


def on_the_contract(view: View, stake: Stake, make: float | None, own_tricks: float | None) -> Note | None:
    """Bags matter only once the contract is settled, so a team that is still short is told that it is."""
    if view.phase is not Phase.PLAYING or stake not in (Stake.BAGS, Stake.BAG_PENALTY, Stake.THEIR_BAGS):
        return None
    now = Situation(view)
    is_made_now = now.needed == 1 and now.is_last and now.winner is now.partner and now.counts(now.partner)
    if now.needed <= 0 or is_made_now or make is None:
        return None
    if not now.can_make:
        return Note.CONTRACT_IS_LOST
    if not (now.counts(now.seat) or view.has_live_nil(now.seat)):
        return Note.OWN_TRICKS_DO_NOT_COUNT
    if make >= SAFE_CONTRACT:
        if now.needed <= now.sure_tricks:
            return Note.SPADES_SUFFICE
        falls_short = own_tricks is not None and own_tricks + HALF < now.needed - (now.winner is now.partner)
        is_partners_job = falls_short and view.tricks_won[now.partner] < tricks_bid(view.bids[now.partner])
        return Note.PARTNER_BRINGS_THE_REST if is_partners_job else Note.CONTRACT_IS_SAFE
    return Note.CONTRACT_IS_UNLIKELY if make <= 1 - SAFE_CONTRACT else None


def on_the_set(view: View, stake: Stake, sets: float | None) -> Note | None:
    """Why to mind bags while the opponents are still short of their contract."""
    if view.phase is not Phase.PLAYING or stake not in (Stake.BAGS, Stake.BAG_PENALTY) or sets is None:
        return None
    now = Situation(view)
    if now.needed > 0 or not now.can_set:
        return None
    return (
        Note.SET_IS_UNLIKELY
        if sets <= 1 - SAFE_CONTRACT
        else Note.SET_IS_LIKELY
        if sets >= SAFE_CONTRACT
        else None
    )


def on_the_penalty(view: View) -> Note | None:
    """Why risking the penalty now costs less than it seems, in a match with deals to come."""
    is_long = all(points_needed(view.rules, total.points) > 2 * USUAL_SCORE for total in view.before.values())
    is_near = is_near_penalty(view.rules, Situation(view).bags)
    return Note.PENALTY_IS_DUE if is_long and is_near else None


def on_the_score(view: View, action: Action, rival: Action, stake: Stake) -> Note | None:
    """Why the score favours an extra trick, or the bolder or the safer of two bids."""
    if not (isinstance(action, int) and isinstance(rival, int)):
        if stake is Stake.SET and Situation(view).can_set and wins_if_all_make(view, view.seat.team.other):
            return Note.MUST_SET_THEM
        return Note.MUST_OUTSCORE if stake is Stake.OVERTRICKS and is_a_race(view) else None
    count = count_hand(view.rules, view.hand).tricks
    us = view.seat.team
    ours, with_rival = (points_if_made(view, us, bid) for bid in (action, rival))
    reaches_target = view.seat.partner in view.bids and points_needed(view.rules, ours) <= 0
    if reaches_target and NIL < action < rival and wins_if_all_make(view, us, action):
        return Note.ENOUGH_FOR_TARGET
    if (rival == NIL and action <= max(count, 1)) or NIL < action < rival:
        # Near the bag penalty a low bid is no safe one.
        is_safer = not is_near_penalty(view.rules, view.before[us].bags)
        return Note.PROTECTS_LEAD if is_safer and -deficit(view) >= NOTABLE_GAP else None
    is_all_or_nothing = view.contract(us) + action + view.contract(us.other) == HAND_SIZE + 1
    is_lost_otherwise = all(wins_if_all_make(view, us.other, bid) for bid in (rival, counted_bid(view)))
    has_nil_to_break = any(map(view.has_live_nil, us.other.seats))
    if is_last_to_bid(view) and is_all_or_nothing and is_lost_otherwise and not has_nil_to_break:
        return Note.BIDS_THE_SET
    if reaches_target and points_needed(view.rules, with_rival) > 0:
        return Note.REACHES_TARGET
    is_bold = action == NIL or action >= count
    if deficit(view) >= NOTABLE_GAP and is_bold:
        return Note.MUST_CATCH_UP
    theirs = points_if_made(view, us.other, action)
    may_matter = not is_last_to_bid(view) or with_rival - FEW_BAGS <= theirs <= ours + FEW_BAGS
    return Note.MUST_OUTSCORE if is_a_race(view) and may_matter else None


def final_scores(view: View, bid: int, rival: int) -> tuple[int, int, int | None] | None:
    """Where the deal can end the match: ours if all make, with each bid, and theirs if they have bid."""
    us = view.seat.team
    ours, with_rival = (points_if_made(view, us, each) for each in (bid, rival))
    theirs = points_if_made(view, us.other, bid)
    may_fall_short = points_needed(view.rules, with_rival) > 0 or points_needed(view.rules, theirs) <= 0
    is_decisive = points_needed(view.rules, ours) <= 0 and ours > with_rival and may_fall_short
    if view.seat.partner not in view.bids or not is_decisive:
        return None
    can_all_make = view.contract(us) + bid + view.contract(us.other) <= HAND_SIZE
    return ours, with_rival, theirs if is_last_to_bid(view) and can_all_make else None


def is_a_race(view: View) -> bool:
    """Whether an ordinary deal would take each team to the target."""
    return all(points_needed(view.rules, total.points) <= USUAL_SCORE for total in view.before.values())


def _is_guarded(view: View, card: Card) -> bool:
    suit = of_suit(view.hand, card.suit)
    return min(suit).rank < Rank.EIGHT and sum(each.rank < Rank.TEN for each in suit) > 1
