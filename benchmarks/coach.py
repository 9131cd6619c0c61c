"""Check the coach's warnings, and the purposes that its hints give, against a longer search."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random

import click
from tqdm import tqdm

from tests.support.analyses import hint, judge
from tutorial.bots import Level, choose
from tutorial.bots.search import analyse
from tutorial.coach.accounts import PURPOSE_OF, compare
from tutorial.coach.hints import Hint
from tutorial.coach.verdicts import BANDS, Grade, Verdict, has_real_choice
from tutorial.spades import PRESETS, Action, Deal, Seat, View, shuffled_hands

LONGER = 10
TARGETS = {"confirmed": 0.90, "same purpose": 0.95}

Turn = tuple[View, Action, int]


def played_deals(learner: Callable[[View, int], Action], seed: int) -> Iterator[list[Turn]]:
    """South's turns in each deal of match after match with three club bots, under each preset in turn."""
    for match in count():
        random = Random(f"{seed} {match}")
        rules = list(PRESETS.values())[match % len(PRESETS)]
        deal = Deal.start(rules, random.choice(list(Seat)), shuffled_hands(random, rules))
        while True:
            turns = []
            while not deal.score:
                view, move_seed = deal.view(), random.getrandbits(30)
                if view.seat is Seat.SOUTH:
                    action = learner(view, move_seed)
                    turns.append((view, action, move_seed))
                else:
                    action = choose(Level.CLUB, view, move_seed)
                deal = deal.apply(action)
            yield turns
            if deal.score.result:
                break
            deal = deal.next_deal(shuffled_hands(random, rules))


def is_confirmed(view: View, verdict: Verdict, seed: int) -> bool:
    """Whether a longer search on other deals also finds a mistake's worth of loss, clear of its noise."""
    longer = analyse(view, seed + 1, LONGER, include=[verdict.action, verdict.better])
    played, better = longer.loss(verdict.action), longer.loss(verdict.better)
    loss = played.points - better.points
    return loss >= max(BANDS[Grade.MISTAKE], 2 * max(played.noise, better.noise))


def has_same_purpose(view: View, given: Hint, seed: int) -> bool | None:
    """Whether a longer search on other deals finds the same largest gain. None if the hint names none."""
    account = given.account
    if not account or account.rival is None:
        return None
    longer = analyse(view, seed + 1, LONGER, include=[given.action, account.rival])
    gains = compare(longer, given.action, account.rival).gains
    return bool(gains) and PURPOSE_OF[gains[0].stake] is PURPOSE_OF[account.gains[0].stake]


def coach_a_beginner(deals: int, seed: int) -> Counter[str]:
    tally: Counter[str] = Counter()
    played = played_deals(lambda view, move_seed: choose(Level.BEGINNER, view, move_seed), seed)
    for turns in tqdm(islice(played, deals), total=deals, unit="deal", disable=None):
        for view, action, move_seed in turns:
            if not has_real_choice(view):
                continue
            tally["hints"] += 1
            if (is_same := has_same_purpose(view, hint(view, move_seed), move_seed)) is not None:
                tally["with a purpose"] += 1
                tally["same purpose"] += is_same
            if verdict := judge(view, action, move_seed):
                tally["warnings"] += 1
                tally["confirmed"] += is_confirmed(view, verdict, move_seed)
    return tally


def follow_every_hint(deals: int, seed: int) -> list[bool]:
    """For each turn, whether it was warned."""
    played = played_deals(lambda view, move_seed: hint(view, move_seed).action, seed)
    progress = tqdm(islice(played, deals), total=deals, unit="deal", disable=None)
    return [judge(*turn) is not None for turns in progress for turn in turns]


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--deals", type=click.IntRange(min=1), default=200)
@click.option("--seed", default=1)
def main(deals: int, seed: int) -> None:
    tally = coach_a_beginner(deals, seed)
    click.echo(f"{deals} deals, {tally['warnings'] / deals:.2f} warnings a deal")
    close = tally["hints"] - tally["with a purpose"]
    click.echo(f"hints that call the choice close or equal: {close} of {tally['hints']}")
    met = True
    for name, label, total in (
        ("confirmed", "warnings confirmed", tally["warnings"]),
        ("same purpose", "purposes that are the largest part in a longer search", tally["with a purpose"]),
    ):
        share = tally[name] / max(1, total)
        met &= share >= TARGETS[name]
        click.echo(f"{label}: {tally[name]} of {total}, {share:.1%} (target {TARGETS[name]:.0%})")
    warned = follow_every_hint(deals, seed)
    click.echo(f"warnings when every hint is followed: {sum(warned)} in {len(warned)} turns (target 0)")
    raise SystemExit(not met or any(warned))


if __name__ == "__main__":
    main()
