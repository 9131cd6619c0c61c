"""The results of a run, with 95% intervals."""

from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import inf, sqrt
from statistics import NormalDist, fmean, quantiles, stdev, variance
from typing import NamedTuple

from tutorial.bots.search import score_difference
from tutorial.spades import DealScore, Team, is_nil

Z_95 = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float


@dataclass
class Scorecard:
    """One player's contracts and nils, each made or not, and the time of each move."""

    contracts: list[bool] = field(default_factory=list)
    nils: list[bool] = field(default_factory=list)
    seconds: "array[float]" = field(default_factory=lambda: array("d"))

    def add(self, score: DealScore, team: Team) -> None:
        if contract := score.teams[team].contract:
            self.contracts.append(score.teams[team].contract_tricks >= contract)
        self.nils.extend(not score.tricks[seat] for seat in team.seats if is_nil(score.bids[seat]))

    @property
    def mean_seconds(self) -> float:
        return fmean(self.seconds)

    @property
    def p95_seconds(self) -> float:
        return quantiles(self.seconds, n=20)[-1]


class _Pair(NamedTuple):
    win_rate: float
    points_ahead: int
    deals: int


class Standings:
    """From the first player's side. The two matches of a pair share their cards, so a pair is one sample."""

    def __init__(self) -> None:
        self.scorecards = (Scorecard(), Scorecard())
        self._pairs: list[_Pair] = []

    def add_pair(self, matches: Mapping[Team, Sequence[DealScore]]) -> None:
        """Enter two matches, each under the team that the first player had in it."""
        wins, points = [], 0
        for team, scores in matches.items():
            result = scores[-1].result
            wins.append(result.winner is team if result and result.winner else 0.5)
            for score in scores:
                points += score_difference(score, team)
                self.scorecards[0].add(score, team)
                self.scorecards[1].add(score, team.other)
        self._pairs.append(_Pair(fmean(wins), points, sum(map(len, matches.values()))))

    @property
    def deals(self) -> int:
        return sum(pair.deals for pair in self._pairs)

    @property
    def win_rate(self) -> Estimate:
        """Wilson's interval, for as many independent matches as the spread of the pairs is worth."""
        rates = [pair.win_rate for pair in self._pairs]
        mean = fmean(rates)
        spread = variance(rates) if len(rates) > 1 else 0
        matches = len(rates) * (mean * (1 - mean) / spread if spread else 1)
        pull = Z_95**2 / matches
        centre = (mean + pull / 2) / (1 + pull)
        margin = sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
        return Estimate(mean, max(0, centre - margin), min(1, centre + margin))

    @property
    def points_a_deal(self) -> Estimate:
        """The lead gained in a deal, as a ratio estimate: matches differ in length."""
        mean = sum(pair.points_ahead for pair in self._pairs) / self.deals
        residuals = [pair.points_ahead - mean * pair.deals for pair in self._pairs]
        margin = Z_95 * stdev(residuals) * sqrt(len(residuals)) / self.deals if len(residuals) > 1 else inf
        return Estimate(mean, mean - margin, mean + margin)
