"""What a contract and a bag are worth at this table."""

from statistics import NormalDist

from tutorial.spades import HAND_SIZE, Rules
from tutorial.spades.scoring import contract_points

# How far a team's tricks usually fall from what it expected.
SPREAD = 1.2
BAGS_OF_A_BAD_DEAL = 3


def bag_cost(rules: Rules) -> float:
    """What a bag costs in the long run: its share of the penalty, less what it scores."""
    return (rules.bag_penalty / rules.bag_limit if rules.bag_limit else 0) - rules.bag_value


def bags_are_harmless(rules: Rules) -> bool:
    return rules.bag_limit is None and rules.bag_value >= 0


def is_near_penalty(rules: Rules, bags: int) -> bool:
    """Near enough to be worth a word."""
    limit = rules.bag_limit
    return limit is not None and bags >= max(limit - BAGS_OF_A_BAD_DEAL, limit / 2)


def expected_points(rules: Rules, contract: int, tricks: float) -> float:
    """The average score of a contract, for a team that expects this many tricks."""
    taken, cost = NormalDist(tricks, SPREAD), bag_cost(rules)
    chances = [taken.pdf(won) for won in range(HAND_SIZE + 1)]
    return sum(
        chance * (contract_points(rules, contract, won) - cost * max(0, won - contract))
        for won, chance in enumerate(chances)
    ) / sum(chances)


def best_contract(rules: Rules, tricks: float) -> int:
    near = range(max(1, min(int(tricks), HAND_SIZE) - 2), min(int(tricks) + 2, HAND_SIZE) + 1)
    return max(near, key=lambda contract: expected_points(rules, contract, tricks))
