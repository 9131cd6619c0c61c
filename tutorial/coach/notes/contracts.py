"""Where the two contracts and the bags stand during the play."""

from collections.abc import Iterator

from tutorial.bots.aims import Aim, trick_aim
from tutorial.bots.counting import HALF
from tutorial.bots.outlook import (
    USUAL_SCORE,
    wins_if_all_make,
)
from tutorial.bots.prices import is_near_penalty
from tutorial.bots.situation import Situation
from tutorial.coach.chances import Stake
from tutorial.coach.match_score import their_bags_can_stop_them
from tutorial.coach.notes.names import Note
from tutorial.spades import (
    Phase,
    View,
    points_needed,
    tricks_bid,
)

# A contract is safe from this chance on.
SAFE_CONTRACT = 0.85


def on_the_opponents(view: View, stake: Stake) -> Iterator[Note]:
    """Where their contract stands, if the play is aimed at it or at their bags."""
    if view.phase is not Phase.PLAYING:
        return
    now = Situation(view)
    if stake is Stake.SET and now.can_set:
        yield Note.THEY_STILL_NEED
    if stake in (Stake.SET, Stake.THEIR_BAGS) and now.can_set:
        yield from _on_their_failed_nil(now)
    if stake is Stake.THEIR_BAGS and now.they_need <= 0 < view.contract(view.seat.team.other):
        yield Note.THEY_HAVE_MADE


def on_the_aim(view: View) -> Iterator[Note]:
    """Why a team that needs no more tricks still plays for them."""
    if view.phase is not Phase.PLAYING:
        return
    now = Situation(view)
    if now.needed <= 0 and trick_aim(now) is Aim.SET_THEM and not now.cannot_stop_them:
        yield Note.PLAYS_TO_SET
        yield from _on_their_failed_nil(now)


def _on_their_failed_nil(now: Situation) -> Iterator[Note]:
    if any(now.has_failed_nil(seat) and not now.counts(seat) for seat in now.opponents):
        yield Note.THEIR_NILS_TRICKS_DO_NOT_COUNT


def on_the_contract(view: View, stake: Stake, make: float | None, own_tricks: float | None) -> Note | None:
    """Bags matter only once the contract is settled, so a team that is still short is told that it is."""
    if view.phase is not Phase.PLAYING or stake not in (Stake.BAGS, Stake.BAG_PENALTY, Stake.THEIR_BAGS):
        return None
    now = Situation(view)
    is_partners = now.winner is now.partner and now.counts(now.partner)
    is_ours = now.is_last and (is_partners or (not now.losers and now.counts(now.seat)))
    if now.needed <= is_ours or make is None:
        return None
    if not now.can_make:
        return Note.CONTRACT_IS_LOST
    if not (now.counts(now.seat) or view.has_live_nil(now.seat)):
        return Note.OWN_TRICKS_DO_NOT_COUNT
    if make >= SAFE_CONTRACT and now.needed <= now.sure_tricks:
        return Note.SPADES_SUFFICE
    is_last_hope = their_bags_can_stop_them(view) and wins_if_all_make(view, view.seat.team.other)
    if stake is Stake.THEIR_BAGS and make > 1 - SAFE_CONTRACT and is_last_hope:
        return Note.BAGS_BEFORE_CONTRACT
    if make >= SAFE_CONTRACT:
        falls_short = own_tricks is not None and own_tricks + HALF < now.needed - (now.winner is now.partner)
        is_partners_job = falls_short and view.tricks_won[now.partner] < tricks_bid(view.bids[now.partner])
        return Note.PARTNER_BRINGS_THE_REST if is_partners_job else Note.CONTRACT_IS_SAFE
    return Note.CONTRACT_IS_UNLIKELY if make <= 1 - SAFE_CONTRACT else None


def on_the_set(view: View, stake: Stake, sets: float | None) -> Note | None:
    """Why to mind bags while the opponents are still short of their contract."""
    if view.phase is not Phase.PLAYING or stake not in (Stake.BAGS, Stake.BAG_PENALTY) or sets is None:
        return None
    now = Situation(view)
    if now.needed > 0 or not now.can_set or now.cannot_stop_them:
        return None
    if sets >= SAFE_CONTRACT:
        return Note.SET_IS_LIKELY
    return Note.SET_IS_UNLIKELY if sets <= 1 - SAFE_CONTRACT else None


def on_the_penalty(view: View) -> Note | None:
    """Why risking the penalty now costs less than it seems, in a match with deals to come."""
    is_long = all(points_needed(view.rules, total.points) > 2 * USUAL_SCORE for total in view.before.values())
    is_near = is_near_penalty(view.rules, Situation(view).bags)
    return Note.PENALTY_IS_DUE if is_long and is_near else None
