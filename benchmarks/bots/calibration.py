"""Do the coach's chances come true? A learner who follows the hints sits among bots of each level."""

from collections import defaultdict
from collections.abc import Iterator
from math import pi, sqrt
from random import Random
from typing import NamedTuple

import click

from tutorial.bots import Level, choose
from tutorial.bots.situation import Situation
from tutorial.coach.hints import analysis_of, hinted_action
from tutorial.spades import PRESETS, Deal, Phase, Rules, Seat, Team, Total, is_nil, shuffled_hands
from tutorial.web.wording.coach.hints import CERTAIN

TARGETS = {"contracts": 3, "nils": 5}
BANDS = 5
LEARNER = Seat.SOUTH
# Nils are rare, so only this share of the deals is played whatever the bids, and the others if one is nil.
ANY_BIDS = 0.35


class Reading(NamedTuple):
    kind: str
    deal: int
    shown: float
    came_true: bool


def read_deal(rules: Rules, level: Level, expected: Level, number: int, random: Random) -> list[Reading]:
    """The learner plays as `club` up to a moment drawn by lot, and from then on as the hints say."""
    before = {team: Total(10 * random.randrange(30), random.choice(rules.bag_counts)) for team in Team}
    deal = Deal.start(rules, random.choice(list(Seat)), shuffled_hands(random, rules), before)
    is_kept = random.random() < ANY_BIDS
    # A chance shown during the bidding must not be picked by the bids that follow it.
    hints_from = random.randrange(-8 if is_kept else 0, 32)
    options = []
    while not deal.score:
        view, seed = deal.view(), random.getrandbits(31)
        is_playing = deal.phase is Phase.PLAYING
        if is_playing and not (is_kept or any(map(is_nil, deal.bids.values()))):
            return []
        if deal.turn is not LEARNER:
            action = choose(level, view, seed)
        elif (len(deal.cards_played) if is_playing else -1) < hints_from or (
            is_playing and not Situation(view).has_choice
        ):
            action = choose(Level.CLUB, view, seed)
        else:
            analysis = analysis_of(view, seed, 1.0, players=dict.fromkeys(Seat, expected))
            options.append(analysis.option(action := hinted_action(analysis)))
        deal = deal.apply(action)
    is_made = {team: deal.tricks_needed(team) <= 0 for team in Team}
    chances = []
    for option in options:
        chances += [("contracts", option.make, is_made[LEARNER.team])]
        chances += [("contracts", option.set, not is_made[LEARNER.team.other])]
        chances += [("nils", chance, deal.has_live_nil(seat)) for seat, chance in option.nils.items()]
    return [
        Reading(kind, number, shown, came_true)
        for kind, shown, came_true in chances
        if shown is not None and 1 - CERTAIN < shown < CERTAIN
    ]


def bands(readings: list[Reading]) -> Iterator[tuple[int, float, float, float]]:
    """For each band: its readings, their mean, how far the truth lay above it, and the error of that."""
    for band in range(BANDS):
        inside = [each for each in readings if int(each.shown * BANDS) == band]
        if not inside:
            continue
        gap = sum(each.came_true - each.shown for each in inside) / len(inside)
        by_deal: dict[int, float] = defaultdict(float)  # the readings of one deal share its luck
        for each in inside:
            by_deal[each.deal] += each.came_true - each.shown - gap
        error = sqrt(sum(miss**2 for miss in by_deal.values())) / len(inside)
        yield len(inside), sum(each.shown for each in inside) / len(inside), gap, error


def report(kind: str, readings: list[Reading]) -> bool:
    rows = list(bands(readings))
    off = 100 * sum(size * abs(gap) for size, _, gap, _ in rows) / len(readings)
    by_luck = 100 * sqrt(2 / pi) * sum(size * error for size, _, _, error in rows) / len(readings)
    click.echo(f"  {kind}: off by {off:.1f} (target: {TARGETS[kind]}); luck alone would give {by_luck:.1f}")
    for size, shown, gap, error in rows:
        click.echo(f"    shown {shown:4.0%}, came true {shown + gap:4.0%} ± {error:3.0%}, {size} readings")
    return off <= TARGETS[kind]


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("levels", nargs=-1, type=click.Choice([level.value for level in Level]))
@click.option("--deals", default=200, help="At each table. A verdict needs a thousand or more.")
@click.option("--rules", "preset", default="standard", type=click.Choice(list(PRESETS)))
@click.option("--unaware", is_flag=True, help="Let the coach take everyone for an expert.")
@click.option("--seed", default=1)
def main(levels: tuple[str, ...], deals: int, preset: str, unaware: bool, seed: int) -> None:
    met = []
    for level in map(Level, levels or Level):
        random, readings, played = Random(f"{seed} {level}"), [], 0
        while played < deals:
            found = read_deal(PRESETS[preset], level, Level.EXPERT if unaware else level, played, random)
            readings += found
            played += bool(found)
        click.echo(f"among {level} bots, {deals} deals with a chance shown")
        for kind in TARGETS:
            if of_kind := [each for each in readings if each.kind == kind]:
                met.append(report(kind, of_kind))
    raise SystemExit(not all(met))


if __name__ == "__main__":
    main()
