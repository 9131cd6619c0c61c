"""Practice gold. A purse is the starting gold plus what each match for gold has cost or paid."""

from tutorial.spades import Result, Seat

STARTING_GOLD = 100
STAKE = 10
WINNERS_SHARE = STAKE * len(Seat) // 2


def stake_from(purse: int) -> int:
    """The house makes up what a purse lacks, so that an empty one never blocks play."""
    return min(purse, STAKE)


def gold_change(paid: int, seat: Seat, result: Result | None) -> int:
    if result is Result.DRAW:
        return 0
    return WINNERS_SHARE - paid if result and result.winner is seat.team else -paid
