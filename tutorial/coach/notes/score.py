"""What the score asks of a move."""

from tutorial.bots.counting import count_hand
from tutorial.bots.outlook import (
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
from tutorial.coach.notes.names import Note
from tutorial.spades import (
    HAND_SIZE,
    NIL,
    Action,
    View,
    points_needed,
)

# A smaller gap in the score is no reason to be bold or careful.
NOTABLE_GAP = 50
# Bags can add about this many points to a score.
FEW_BAGS = 5


def on_the_score(view: View, action: Action, rival: Action, stake: Stake) -> Note | None:
    """Why the score favours an extra trick, or the bolder or the safer of two bids."""
    if not (isinstance(action, int) and isinstance(rival, int)):
        stops_them = stake is Stake.THEIR_NIL or (stake is Stake.SET and Situation(view).can_set)
        if stops_them and wins_if_all_make(view, view.seat.team.other):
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
