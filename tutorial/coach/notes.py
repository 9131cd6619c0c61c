"""Facts of the hand and the score that tie a move to its purpose."""

from collections.abc import Iterator
from enum import StrEnum, auto

from tutorial.bots.counting import SIDE_SUITS, count_hand, nil_risks, standing
from tutorial.bots.outlook import USUAL_BID, USUAL_SCORE, deficit
from tutorial.bots.prices import is_near_penalty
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
    is_nil,
    of_suit,
    points_needed,
    tricks_bid,
)
from tutorial.spades.scoring import contract_points, nil_points

# A suit endangers a nil from this rule-of-thumb risk on.
NOTABLE_RISK = 0.12
LONG_SPADES, LONG_SIDE_SUIT = 4, 5
# A smaller gap in the score is no reason to be bold or careful.
NOTABLE_GAP = 20
# A contract is safe from this chance on.
SAFE_CONTRACT = 0.85


class Note(StrEnum):
    # For a nil
    NO_HIGH_SPADE = auto()
    HONOURS_ARE_GUARDED = auto()
    NO_ACE_OR_KING = auto()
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
    THEY_STILL_NEED = auto()
    THEY_HAVE_MADE = auto()
    SET_IS_UNLIKELY = auto()
    PENALTY_IS_DUE = auto()
    HOLDS_THE_REST = auto()
    SPADES_SUFFICE = auto()
    CONTRACT_IS_SAFE = auto()
    PARTNER_OWES_TRICKS = auto()
    CONTRACT_IS_UNLIKELY = auto()

    # The score
    REACHES_TARGET = auto()
    MUST_CATCH_UP = auto()
    PROTECTS_LEAD = auto()
    MUST_OUTSCORE = auto()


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
    honours = [card for card in view.hand if card.rank >= Rank.QUEEN and not card.is_spade]
    if honours and all(_guards(view, card) >= 2 for card in honours):
        yield Note.HONOURS_ARE_GUARDED
    partners = view.bids.get(view.seat.partner)
    if isinstance(partners, int) and partners > USUAL_BID:
        yield Note.STRONG_PARTNER


def on_the_opponents(view: View, stake: Stake) -> Note | None:
    """Where their contract stands, if the play is aimed at it or at their bags."""
    if view.phase is not Phase.PLAYING:
        return None
    now = Situation(view)
    if stake is Stake.SET and now.can_set:
        return Note.THEY_STILL_NEED
    has_made = now.they_need <= 0 < view.contract(view.seat.team.other)
    return Note.THEY_HAVE_MADE if stake is Stake.THEIR_BAGS and has_made else None


def on_the_count(view: View, bid: int, stake: Stake) -> Iterator[Note]:
    """Why a number is lower or higher than the hand suggests."""
    hand_count = count_hand(view.rules, view.hand)
    count = hand_count.tricks
    if stake in (Stake.LOW_BID, Stake.BAGS, Stake.BAG_PENALTY) and bid <= count - 1:
        yield Note.LEAVES_A_MARGIN
    honours = (card for card in of_suit(view.hand, Suit.SPADES) if Rank.KING <= card.rank <= Rank.ACE)
    if bid <= count and any(standing(view.rules, card) < card.rank for card in honours):
        yield Note.ACE_IS_NOT_TOP
    ruffs = sum(each.tricks for each in hand_count.cards if each.short_suit)
    if ruffs >= max(1, count / 2):
        yield Note.COUNTS_ON_RUFFS
    counted = {each.card: each.tricks for each in hand_count.cards}
    for suit in SIDE_SUITS:
        cards = of_suit(view.hand, suit)
        tops = [card for card in cards if card.rank >= Rank.KING]
        uncounted = len(tops) - sum(counted.get(card, 0) for card in tops)
        if bid <= count and len(cards) >= LONG_SIDE_SUIT and uncounted >= 1:
            yield Note.HONOURS_IN_A_LONG_SUIT
            break


def on_the_contract(view: View, stake: Stake, make: float | None) -> Note | None:
    """Bags matter only once the contract is settled, so a team that is still short is told that it is."""
    if view.phase is not Phase.PLAYING or stake not in (Stake.BAGS, Stake.BAG_PENALTY, Stake.THEIR_BAGS):
        return None
    now = Situation(view)
    is_made_now = now.needed == 1 and now.is_last and now.winner is now.partner and now.counts(now.partner)
    if now.needed <= 0 or is_made_now or make is None:
        return None
    if make >= SAFE_CONTRACT:
        if now.needed <= now.sure_tricks:
            return Note.SPADES_SUFFICE
        owed = tricks_bid(view.bids[now.partner]) - view.tricks_won[now.partner]
        # Late in the deal a bid promises little: its tricks may have been lost already.
        is_promised = (now.winner is now.partner) < owed < view.tricks_left / 3
        partner_owes = is_promised and owed + now.sure_tricks >= now.needed
        return Note.PARTNER_OWES_TRICKS if partner_owes else Note.CONTRACT_IS_SAFE
    return Note.CONTRACT_IS_UNLIKELY if make <= 1 - SAFE_CONTRACT else None


def on_the_set(view: View, stake: Stake, sets: float | None) -> Note | None:
    """Why to mind bags while the opponents are still short of their contract."""
    if view.phase is not Phase.PLAYING or stake not in (Stake.BAGS, Stake.BAG_PENALTY) or sets is None:
        return None
    now = Situation(view)
    return Note.SET_IS_UNLIKELY if now.needed <= 0 and now.can_set and sets <= 1 - SAFE_CONTRACT else None


def on_the_suit(view: View, action: Action) -> Note | None:
    """A reader who has not counted the suit cannot tell that all the others are out of it."""
    if not isinstance(action, Card) or action.is_spade or view.trick.cards:
        return None
    return None if of_suit(view.unseen, action.suit) else Note.HOLDS_THE_REST


def on_the_penalty(view: View) -> Note | None:
    """Why risking the penalty now costs less than it seems, in a match with deals to come."""
    is_long = all(points_needed(view.rules, total.points) > 2 * USUAL_SCORE for total in view.before.values())
    is_near = is_near_penalty(view.rules, Situation(view).bags)
    return Note.PENALTY_IS_DUE if is_long and is_near else None


def on_the_score(view: View, action: Action, rival: Action, stake: Stake) -> Note | None:
    """Why the score favours an extra trick, or the bolder or the safer of two bids."""
    if not (isinstance(action, int) and isinstance(rival, int)):
        return Note.MUST_OUTSCORE if stake is Stake.OVERTRICKS and is_a_race(view) else None
    count = count_hand(view.rules, view.hand).tricks
    if (rival == NIL and action <= max(count, 1)) or NIL < action < rival:
        return Note.PROTECTS_LEAD if -deficit(view) >= NOTABLE_GAP else None
    needed = points_needed(view.rules, view.before[view.seat.team].points)
    if view.seat.partner in view.bids and _if_made(view, rival) < needed <= _if_made(view, action):
        return Note.REACHES_TARGET
    is_bold = action == NIL or action >= count
    if deficit(view) >= NOTABLE_GAP and is_bold:
        return Note.MUST_CATCH_UP
    return Note.MUST_OUTSCORE if is_a_race(view) else None


def is_a_race(view: View) -> bool:
    """Whether an ordinary deal would take each team to the target."""
    return all(points_needed(view.rules, total.points) <= USUAL_SCORE for total in view.before.values())


def _guards(view: View, card: Card) -> int:
    return sum(each.rank < Rank.TEN for each in of_suit(view.hand, card.suit))


def _if_made(view: View, bid: int) -> int:
    """The team's points if both bids are made exactly."""
    contract = view.contract(view.seat.team) + bid
    nils = (each for each in (bid, view.bids[view.seat.partner]) if is_nil(each))
    return contract_points(view.rules, contract, contract) + sum(
        nil_points(view.rules, each) for each in nils
    )
