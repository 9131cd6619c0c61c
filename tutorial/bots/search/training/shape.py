"""Fit the constants of the chance to win a match to matches that the policy plays against itself."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from tutorial.bots.search.chances import SHAPE, Shape, terms
from tutorial.bots.search.encoding import opening_table
from tutorial.bots.search.kernel.bidding import finish_bidding
from tutorial.bots.search.kernel.compiler import Array, Record, uncached
from tutorial.bots.search.kernel.dice import new_dice
from tutorial.bots.search.kernel.features import CHOICE
from tutorial.bots.search.kernel.odds import Terms
from tutorial.bots.search.kernel.policy import play_to_end
from tutorial.bots.search.kernel.stakes import ends_match, estimate, total_after
from tutorial.bots.search.kernel.table import TABLE
from tutorial.bots.search.training.selfplay import deal_cards
from tutorial.spades import PRESETS, Position, Rules, Seat
from tutorial.spades.rules import LAST_DEAL

# A column for each team's points and bags, the deals left, and the first team's result.
POINTS, BAGS, DEALS_LEFT, RESULT, COLUMNS = 0, 2, 4, 5, 6
NEVER = 1 << 20
_NO_BLIND_NIL = PRESETS["turkish"]
# Each set of rules, with how far behind a team bids blind nil under it.
_GAMES = {
    **dict.fromkeys(PRESETS.values(), NEVER),
    PRESETS["standard"]: 100,
    Rules(target=250): 100,
    Rules(exchange="never"): 200,
    replace(_NO_BLIND_NIL, target=250): NEVER,
    replace(_NO_BLIND_NIL, max_deals=6): NEVER,
    replace(_NO_BLIND_NIL, nil=False): NEVER,
    **{replace(_NO_BLIND_NIL, nil_value=value): NEVER for value in (50, 200)},
    replace(_NO_BLIND_NIL, bidding="mirror"): NEVER,
    replace(_NO_BLIND_NIL, bidding="whiz"): NEVER,
    replace(_NO_BLIND_NIL, bidding="suicide"): NEVER,
}

# By rules, a row for the score before each deal. A result is 0 for a loss, 1 for a draw and 2 for a win.
Scores = Mapping[Rules, Array]


@uncached
def _play_match(
    policies: Array, tables: Array, choice: Record, dice: Array, behind: int, scores: Array
) -> int:
    """Write the score before each deal of the match `tables[0]`, and return the number of deals.

    A team's first bidder bids blind nil whenever the team is so far `behind`.
    """
    match, table = tables[0], tables[1]
    deals = 0
    while True:
        tables[1] = tables[0]
        for team in range(2):
            seat = (team + deals) & 1  # the teams take turns to bid first
            scores[deals, POINTS + team], scores[deals, BAGS + team] = match.points[seat], match.bags[seat]
            if match.points[1 - seat] - match.points[seat] >= behind:
                table.bids[seat], table.blind[seat] = 0, True
        scores[deals, DEALS_LEFT] = match.deals_left + 1
        deal_cards(table, dice)
        finish_bidding(policies, table, choice)
        play_to_end(policies, table, choice)
        deals += 1
        for team in range(2):
            match.points[1 - team], match.bags[1 - team] = total_after(table, team)
        lead = match.points[deals & 1] - match.points[1 - (deals & 1)]
        if ends_match(match, match.points[0], match.points[1]):
            for deal in range(deals):
                scores[deal, RESULT] = 1 + (lead > 0) - (lead < 0)
            return deals
        match.deals_left -= 1


@uncached
def _predict(given: Terms, scores: Array, chances: Array) -> None:
    for index in range(len(scores)):
        score = scores[index]
        points, bags = (score[POINTS], score[POINTS + 1]), (score[BAGS], score[BAGS + 1])
        chances[index] = estimate(given, points, bags, score[DEALS_LEFT])[0]


def play_matches(policies: Array, matches: int, seed: int) -> Scores:
    """So many matches under each set of rules."""
    tables, choices, dice = np.zeros(2, TABLE), np.zeros(1, CHOICE), new_dice(seed)
    rows, scores = np.zeros((LAST_DEAL, COLUMNS), np.int64), {}
    for rules, behind in _GAMES.items():
        start, played = opening_table(Position(rules=rules, dealer=Seat.NORTH))[0], []
        for _ in range(matches):
            tables[0] = start
            played.append(rows[: _play_match(policies, tables, choices[0], dice, behind, rows)].copy())
        scores[rules] = np.concatenate(played)
    return scores


def predictions(shape: Shape, scores: Scores) -> Array:
    chances = {rules: np.empty(len(rows)) for rules, rows in scores.items()}
    for rules, rows in scores.items():
        _predict(terms(rules, shape), rows, chances[rules])
    return np.concatenate([*chances.values()])


def results(scores: Scores) -> Array:
    return np.concatenate([rows[:, RESULT] / 2 for rows in scores.values()])


def fit(scores: Scores) -> Shape:
    """Move one constant at a time, in ever smaller steps, while the log loss falls."""
    won = results(scores)

    def loss(shape: Shape) -> float:
        chances = np.clip(predictions(shape, scores), 1e-6, 1 - 1e-6)
        return float(-np.mean(won * np.log(chances) + (1 - won) * np.log1p(-chances)))

    best, least = SHAPE, loss(SHAPE)
    for factor in (1.3, 1.2, 1.1, 1.1, 1.05, 1.05):
        for name in Shape._fields:
            for change in (factor, 1 / factor):
                while (
                    lower := loss(trial := best._replace(**{name: getattr(best, name) * change}))
                ) < least - 1e-6:
                    best, least = trial, lower
    return Shape(*(float(f"{constant:.3g}") for constant in best))
