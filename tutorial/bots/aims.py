"""What a seat is playing for at this point of the deal."""

from enum import StrEnum, auto

from tutorial.bots.counting import SIDE_SUITS
from tutorial.bots.outlook import loses_match_taking, wins_if_all_make
from tutorial.bots.prices import bags_are_harmless
from tutorial.bots.situation import Situation
from tutorial.spades import Suit, tricks_bid
from tutorial.spades.scoring import contract_points, is_big_contract, nil_points

# A set is worth chasing while it takes at most this many tricks more than the team expects.
SET_REACH = 2
SET_REACH_NEAR_PENALTY = 1
NEAR_PENALTY = 2
CONTRACT_OVER_NIL = 1.5


class Aim(StrEnum):
    KEEP_NIL = auto()
    COVER_NIL = auto()
    BREAK_NIL = auto()
    MAKE_CONTRACT = auto()
    SET_THEM = auto()
    TAKE_TRICKS = auto()
    AVOID_BAGS = auto()
    GIVE_BAGS = auto()


def aim(now: Situation) -> Aim:
    """A standing nil comes before the contracts, because more points hang on it."""
    if now.view.has_live_nil(now.seat):
        return Aim.KEEP_NIL
    if now.view.has_live_nil(now.partner):
        return Aim.COVER_NIL
    if now.their_nils and not _contract_comes_first(now):
        return Aim.BREAK_NIL
    return trick_aim(now)


def trick_aim(now: Situation) -> Aim:
    """The aim with the nils left aside."""
    if _only_their_bags_can_save_the_match(now):
        return Aim.GIVE_BAGS
    if now.can_make and now.counts(now.seat) and now.needed > now.sure_tricks:
        return Aim.MAKE_CONTRACT
    if now.can_set and _set_is_worth_trying(now):
        return Aim.SET_THEM
    if bags_are_harmless(now.view.rules) and not _leaves_it_to_partner(now):
        return Aim.TAKE_TRICKS
    return Aim.AVOID_BAGS


def expected_tricks(now: Situation) -> float:
    """A rough count of the tricks still to come for the team."""
    view = now.view
    spades, others = len(now.held[Suit.SPADES]), len(now.unseen[Suit.SPADES])
    small_spades = spades - now.sure_tricks
    tricks = now.sure_tricks + small_spades * (0.7 if spades > others / 3 else 0.4)
    for suit in SIDE_SUITS:
        tops = sum(map(now.is_top, now.held[suit]))
        rounds = tops if not others else len(now.unseen[suit]) // 3
        if not any(now.may_ruff(seat, suit) for seat in now.opponents):
            tricks += 0.9 * min(tops, rounds)
    partner_owes = tricks_bid(view.bids[now.partner]) - view.tricks_won[now.partner]
    return tricks + max(partner_owes, 0 if view.has_live_nil(now.partner) else view.tricks_left / 10)


def _only_their_bags_can_save_the_match(now: Situation) -> bool:
    """Making the contract loses, with any overtricks, but going set can make them pay for bags."""
    view = now.view
    return (
        now.can_make
        and now.counts(now.seat)
        and not now.their_nils
        and all(loses_match_taking(view, more) for more in range(now.needed, view.tricks_left + 1))
        and not all(loses_match_taking(view, more) for more in range(now.needed))
    )


def _leaves_it_to_partner(now: Situation) -> bool:
    return now.can_make and not now.counts(now.seat)


def _contract_outweighs_nils(now: Situation) -> bool:
    """Only where the table has made a nil cheap, or a big contract dear."""
    rules, contract = now.view.rules, now.view.contract(now.seat.team)
    nils = sum(nil_points(rules, now.view.bids[seat]) for seat in now.their_nils)
    return contract_points(rules, contract, contract) >= CONTRACT_OVER_NIL * nils


def _contract_comes_first(now: Situation) -> bool:
    if not now.can_make or now.needed <= now.sure_tricks:
        return False
    if wins_if_all_make(now.view, now.seat.team):
        return True
    if wins_if_all_make(now.view, now.seat.team.other):
        return False
    if _contract_outweighs_nils(now):
        return True
    return now.winner not in now.their_nils and now.needed > expected_tricks(now) - 0.5


def _set_is_worth_trying(now: Situation) -> bool:
    if wins_if_all_make(now.view, now.seat.team.other):
        return True
    if _leaves_it_to_partner(now):
        return False
    if not now.takes_bags or is_big_contract(now.view.rules, now.view.contract(now.seat.team.other)):
        return True
    reach = SET_REACH_NEAR_PENALTY if now.reaches_penalty(NEAR_PENALTY) else SET_REACH
    return now.tricks_to_set <= expected_tricks(now) + reach
