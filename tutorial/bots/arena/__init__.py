"""Matches between two players. Both get the same cards in turn, which takes out most of the luck."""

from collections.abc import Iterator, Mapping
from random import Random
from time import perf_counter

from tutorial.bots.arena.players import Player
from tutorial.bots.arena.standings import Scorecard, Standings
from tutorial.spades import Deal, DealScore, Rules, Seat, Team, shuffled_hands


def play_pair(first: Player, second: Player, *, rules: Rules, seed: str, standings: Standings) -> None:
    """Play one match twice, with the seats swapped, and enter both in the standings."""
    matches = {}
    for team in Team:
        sides = {team: (first, standings.scorecards[0]), team.other: (second, standings.scorecards[1])}
        matches[team] = list(_play_match(sides, rules, seed))
    standings.add_pair(matches)


def _play_match(
    sides: Mapping[Team, tuple[Player, Scorecard]], rules: Rules, seed: str
) -> Iterator[DealScore]:
    shuffles, move_seeds = Random(f"cards {seed}"), Random(f"moves {seed}")
    deal = Deal.start(rules, shuffles.choice(list(Seat)), shuffled_hands(shuffles, rules))
    while True:
        while not deal.score:
            player, scorecard = sides[deal.turn.team]
            view, start = deal.view(), perf_counter()
            action = player(view, move_seeds.getrandbits(31))
            scorecard.seconds.append(perf_counter() - start)
            deal = deal.apply(action)
        yield deal.score
        if deal.score.result:
            return
        deal = deal.next_deal(shuffled_hands(shuffles, rules))
