"""The standing line: what to play for now. It needs no search."""

from enum import StrEnum, auto
from typing import NamedTuple

from tutorial.bots.aims import Aim, aim, trick_aim
from tutorial.bots.prices import bags_are_harmless
from tutorial.bots.situation import Situation
from tutorial.spades import Phase, View, is_nil, tricks_bid


class Task(StrEnum):
    CHOOSE_BLIND = auto()
    BID = auto()
    BID_BESIDE_NIL = auto()
    BID_MIRROR = auto()
    BID_WHIZ = auto()
    BID_SUICIDE = auto()
    BID_FORCED_NIL = auto()
    BID_THE_BOARD = auto()
    HEAR_BIDS = auto()
    EXCHANGE = auto()
    KEEP_NIL = auto()
    COVER_NIL = auto()
    BREAK_NIL = auto()
    MAKE_CONTRACT = auto()
    CONTRACT_IS_SURE = auto()
    LEAVE_TO_PARTNER = auto()
    CONTRACT_IS_LOST = auto()
    SET_THEM = auto()
    TAKE_TRICKS = auto()
    AVOID_BAGS = auto()
    GIVE_BAGS = auto()


class Plan(NamedTuple):
    task: Task
    needed: int = 0  # tricks that the contract still needs, while it can be made
    to_set: int = 0  # tricks that would set the opponents, if that is worth trying
    bags: int = 0


def plan(view: View) -> Plan:
    if view.phase in (Phase.BLIND_CHOICE, Phase.BIDDING):
        return Plan(_bidding_task(view))
    if view.phase in (Phase.PASSING, Phase.RETURNING):
        return Plan(Task.EXCHANGE)
    now = Situation(view)
    to_set = now.tricks_to_set if trick_aim(now) is Aim.SET_THEM else 0
    return Plan(_playing_task(now, to_set), now.needed if now.can_make else 0, to_set, now.bags)


def _bidding_task(view: View) -> Task:
    if view.seat in view.bids:
        return Task.HEAR_BIDS
    if not view.hand:
        return Task.CHOOSE_BLIND
    rules, partners = view.rules.in_effect, view.bids.get(view.seat.partner)
    if rules.bidding in ("mirror", "whiz"):
        return Task.BID_MIRROR if rules.bidding == "mirror" else Task.BID_WHIZ
    if rules.bidding == "suicide" and not is_nil(partners):
        return Task.BID_SUICIDE if partners is None else Task.BID_FORCED_NIL
    if partners is not None and tricks_bid(partners) + 1 < rules.board:
        return Task.BID_THE_BOARD
    return Task.BID_BESIDE_NIL if is_nil(partners) else Task.BID


def _playing_task(now: Situation, to_set: int) -> Task:
    """The aim that the club player has, told apart by how the contract stands."""
    if (current := aim(now)) in (Aim.KEEP_NIL, Aim.COVER_NIL, Aim.BREAK_NIL, Aim.GIVE_BAGS):
        return Task(current.value)
    if now.can_make:
        if not now.counts(now.seat):
            return Task.LEAVE_TO_PARTNER
        can_relax = now.needed <= now.sure_tricks and now.takes_bags and not to_set
        return Task.CONTRACT_IS_SURE if can_relax else Task.MAKE_CONTRACT
    if to_set:
        return Task.SET_THEM
    if now.needed > 0:
        return Task.CONTRACT_IS_LOST
    return Task.TAKE_TRICKS if bags_are_harmless(now.view.rules) else Task.AVOID_BAGS
