"""What the score asks of a team: how the match would stand if the deal went a certain way."""

from tutorial.spades import (
    Bid,
    Result,
    Seat,
    Team,
    Total,
    View,
    is_nil,
    match_result,
    points_needed,
    score_team,
    tricks_bid,
)

# What a seat that has yet to bid is expected to say, and what a team usually scores in a deal.
USUAL_BID = 3
USUAL_SCORE = 70
FAR_BEHIND = 150


def result_if_all_make(view: View, bid: Bid | None = None) -> Result | None:
    """The match's result if every contract and standing nil is made, with this bid for the seat."""
    return match_result(view.rules, {team: _total_if_made(view, team, bid) for team in Team}, view.number)


def points_if_made(view: View, team: Team, bid: Bid) -> int:
    return _total_if_made(view, team, bid).points


def wins_if_all_make(view: View, team: Team, bid: Bid | None = None) -> bool:
    result = result_if_all_make(view, bid)
    return result is not None and result.winner is team


def loses_match_taking(view: View, more: int) -> bool:
    """Whether the team loses the match if it takes this many of the tricks left, and the nils stand."""
    tricks = dict(view.tricks_won)
    for team, share in ((view.seat.team, more), (view.seat.team.other, view.tricks_left - more)):
        tricks[max(team.seats, key=lambda seat: tricks_bid(view.bids[seat]))] += share
    after = {team: score_team(view.rules, team, view.bids, tricks, view.before[team]).after for team in Team}
    return match_result(view.rules, after, view.number) is Result(view.seat.team.other)


def is_last_to_bid(view: View) -> bool:
    return len(view.bids) == len(Seat) - 1


def deficit(view: View) -> int:
    """How many points the seat's team is behind."""
    return view.before[view.seat.team.other].points - view.before[view.seat.team].points


def is_desperate(view: View) -> bool:
    """Far behind, in what may well be the last deal."""
    theirs = view.before[view.seat.team.other].points
    may_end = points_needed(view.rules, theirs) <= USUAL_SCORE or view.number >= view.rules.deal_limit
    return may_end and deficit(view) >= FAR_BEHIND


def _total_if_made(view: View, team: Team, bid: Bid | None) -> Total:
    bids: dict[Seat, Bid] = {seat: view.bids.get(seat, USUAL_BID) for seat in Seat}
    if bid is not None:
        bids[view.seat] = bid
    tricks = {
        seat: view.tricks_won[seat] if is_nil(bids[seat]) else tricks_bid(bids[seat]) for seat in team.seats
    }
    if view.tricks:
        # Tricks already taken stand, and a seat with a number bid takes those still needed.
        tricks = {seat: view.tricks_won[seat] for seat in team.seats}
        tricks[max(team.seats, key=lambda seat: tricks_bid(bids[seat]))] += max(0, view.tricks_needed(team))
    return score_team(view.rules, team, bids, tricks, view.before[team]).after
