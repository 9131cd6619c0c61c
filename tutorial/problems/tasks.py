"""What a problem asks for, as a test of the deal's score."""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import combinations_with_replacement

from tutorial.bots.search import make_contract, set_contract
from tutorial.spades import DealScore, LineKind, Position, Seat, Team, is_nil, score_deal

# A count of tricks for each seat, in the order of `Seat`, but see `place_of`.
Share = tuple[int, ...]


class Task(StrEnum):
    MAKE = auto()
    SET = auto()
    KEEP_NIL = auto()
    COVER_NIL = auto()  # the partner's nil and the contract too
    BREAK_NIL = auto()
    DODGE_PENALTY = auto()  # and make the contract
    WIN_MATCH = auto()

    def is_done(self, score: DealScore, team: Team) -> bool:
        match self:
            case Task.MAKE:
                return bool(make_contract(score, team))
            case Task.SET:
                return bool(set_contract(score, team))
            case Task.KEEP_NIL:
                return _nils_stand(score, team)
            case Task.COVER_NIL:
                return _nils_stand(score, team) and Task.MAKE.is_done(score, team)
            case Task.BREAK_NIL:
                return not _nils_stand(score, team.other)
            case Task.DODGE_PENALTY:
                is_fined = any(line.kind is LineKind.BAG_PENALTY for line in score.teams[team].lines)
                return not is_fined and Task.MAKE.is_done(score, team)
        return score.result is not None and score.result.winner is team


def _nils_stand(score: DealScore, team: Team) -> bool:
    return not any(is_nil(score.bids[seat]) and score.tricks[seat] for seat in team.seats)


def place_of(seat: Seat, position: Position) -> int:
    """Where in a share the seat's tricks are counted. Partners pool theirs unless one has bid nil."""
    has_nil = any(is_nil(position.bids[each]) for each in seat.team.seats)
    return list(Seat).index(seat if has_nil else seat.team.seats[0])


def share_since(start: Position, later: Position) -> Share:
    places = [place_of(trick.winner, start) for trick in later.finished_tricks[len(start.finished_tricks) :]]
    return tuple(map(places.count, range(len(Seat))))


def possible_scores(position: Position) -> Iterator[tuple[Share, DealScore]]:
    """The score for each way to share the tricks that are left."""
    places = {place_of(seat, position) for seat in Seat}
    for winners in combinations_with_replacement(places, position.tricks_left):
        share = tuple(map(winners.count, range(len(Seat))))
        tricks = {seat: position.tricks_won[seat] + more for seat, more in zip(Seat, share, strict=True)}
        yield share, score_deal(position.rules, position.bids, tricks, position.before, position.number)
