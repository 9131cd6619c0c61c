"""What a finished deal is worth: its score, and the chance to win the match after it."""

from tutorial.bots.search.kernel import odds
from tutorial.bots.search.kernel.compiler import Record, inner, shared
from tutorial.bots.search.kernel.table import (
    MIRROR,
    TRICKS_SHORT,
    WHIZ,
    WHOLE_CONTRACT,
    contract,
    new_bags,
    tricks_needed,
)
from tutorial.spades.scoring import BIG_CONTRACT, BIG_CONTRACT_VALUE, POINTS_PER_TRICK

# However lopsided the match, one point is taken to move the chance at least as it does at these odds.
LEAST_DOUBT = 0.06
CLEAR_LEAD = 120
OUTLOOKS = 5
# What the policy tells apart: a bag that costs less or more than these points, and a nil worth less.
CHEAP_BAG, DEAR_BAG = 3, 18
CHEAP_NIL = 70

estimate = shared(odds.estimate)


@inner
def _is_big(table: Record, team: int) -> int:
    return int(table.ten_for_200 and contract(table, team) >= BIG_CONTRACT)


@inner
def _contract_points(table: Record, team: int, short: int) -> int:
    if _is_big(table, team):
        return -BIG_CONTRACT_VALUE if short > 0 else BIG_CONTRACT_VALUE
    if short <= 0:
        return POINTS_PER_TRICK * contract(table, team)
    if table.set_price == WHOLE_CONTRACT:
        return -POINTS_PER_TRICK * contract(table, team)
    return -POINTS_PER_TRICK * short if table.set_price == TRICKS_SHORT else 0


@inner
def _nil_value(table: Record, seat: int) -> int:
    if table.bids[seat]:
        return 0
    return int(table.blind_nil_value if table.blind[seat] else table.nil_value)


@inner
def total_after(table: Record, team: int) -> tuple[int, int]:
    """The team's points and bags after the deal."""
    bags = new_bags(table, team)
    points = table.points[team] + _contract_points(table, team, tricks_needed(table, team))
    points += table.bag_value * bags
    for seat in (team, team + 2):
        points += -_nil_value(table, seat) if table.won[seat] else _nil_value(table, seat)
    bags += table.bags[team]
    return points - table.bag_penalty * (bags // table.bag_limit), bags % table.bag_limit


@inner
def ends_match(table: Record, ours: int, theirs: int) -> bool:
    at_limit = max(ours, theirs) >= table.target or min(ours, theirs) <= table.floor
    return bool(table.deals_left <= 0 or (at_limit and ours != theirs))


@shared
def exchange_rate(table: Record, team: int) -> tuple[float, float]:
    """The team's chance before the deal, and how many points a whole match is worth at that score."""
    points = int(table.points[team]), int(table.points[1 - team])
    bags = int(table.bags[team]), int(table.bags[1 - team])
    chance, scale = estimate(table, points, bags, max(table.deals_left, 0) + 1)
    return chance, scale / max(chance * (1 - chance), LEAST_DOUBT)


@shared
def result(table: Record, team: int) -> tuple[float, int, float]:
    """The team's chance after the deal, and the lead gained: as scored, and with bags sharing the penalty."""
    ours, our_bags = total_after(table, team)
    theirs, their_bags = total_after(table, 1 - team)
    if ends_match(table, ours, theirs):
        chance = 0.5 if ours == theirs else 1.0 * (ours > theirs)
    else:
        chance = estimate(table, (ours, theirs), (our_bags, their_bags), int(table.deals_left))[0]
    gain = ours - theirs - (table.points[team] - table.points[1 - team])
    more_bags = our_bags - their_bags - (table.bags[team] - table.bags[1 - team])
    return chance, gain, gain - more_bags * table.bag_penalty / table.bag_limit


@inner
def _points_if_made(table: Record, team: int) -> int:
    nils = _nil_value(table, team) + _nil_value(table, team + 2)
    return int(table.points[team] + _contract_points(table, team, 0) + nils)


@inner
def _outlook(table: Record, team: int) -> int:
    """Where the team stands if every bid is made: level, well ahead, well behind, the winner or the loser."""
    ours, theirs = _points_if_made(table, team), _points_if_made(table, 1 - team)
    if ends_match(table, ours, theirs):
        return 3 if ours > theirs else 4
    if abs(ours - theirs) < CLEAR_LEAD:
        return 0
    return 1 if ours > theirs else 2


@shared
def size_up(table: Record) -> None:
    """Once the bids are in, note for the policy how each team stands and what the rules put at stake."""
    bag_cost = table.bag_penalty / table.bag_limit - table.bag_value
    rules = (int(bag_cost >= CHEAP_BAG) + int(bag_cost > DEAR_BAG)) * 2 + int(table.nil_value < CHEAP_NIL)
    rules = (rules * 2 + int(table.set_price != WHOLE_CONTRACT)) * 2 + int(table.bidding in (MIRROR, WHIZ))
    for team in range(2):
        table.outlook[team] = _outlook(table, team)
        table.stakes[team] = (rules * 2 + _is_big(table, team)) * 2 + _is_big(table, 1 - team)
