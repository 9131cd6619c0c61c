"""`spades-tutorial arena`: measure two players against each other."""

import json
from contextlib import ExitStack

import click
from tqdm import tqdm

from tutorial.bots.arena import play_pair
from tutorial.bots.arena.players import PlayerError, open_player
from tutorial.bots.arena.standings import Estimate, Scorecard, Standings
from tutorial.spades import Rules, SpadesError


def _read_rules(_context: click.Context, _option: click.Parameter, text: str) -> Rules:
    try:
        return Rules.from_json(json.loads(text) if text.lstrip().startswith("{") else text)
    except (json.JSONDecodeError, SpadesError) as error:
        raise click.BadParameter(str(error)) from None


def _require_even(_context: click.Context, _option: click.Parameter, matches: int) -> int:
    if matches % 2:
        raise click.BadParameter("must be even, because each match is played twice")
    return matches


@click.command(context_settings={"show_default": True})
@click.argument("first")
@click.argument("second")
@click.option(
    "--matches",
    type=click.IntRange(min=2),
    default=100,
    callback=_require_even,
    help="Matches in all: each set of deals is played twice, with the seats swapped.",
)
@click.option(
    "--rules",
    default='{"blind_nil": "never", "exchange": "never", "floor": -200, "max_deals": 25}',
    callback=_read_rules,
    help="A preset, or options as JSON.",
)
@click.option("--seed", default=0, help="The same seed gives the same deals and moves.")
def arena(first: str, second: str, matches: int, rules: Rules, seed: int) -> None:
    """Play FIRST against SECOND, and report from the side of FIRST.

    Each is a level (beginner, club, expert) or a quoted command that speaks the engine protocol.
    A command is asked for its expert level; write "club:COMMAND" to ask for another.
    """
    standings = Standings()
    try:
        with ExitStack() as stack:
            players = [stack.enter_context(open_player(name, rules)) for name in (first, second)]
            progress = stack.enter_context(tqdm(total=matches, unit="match", disable=None))
            for number in range(matches // 2):
                play_pair(*players, rules=rules, seed=f"{seed} {number}", standings=standings)
                progress.set_postfix_str(f"won {standings.win_rate.mean:.0%}", refresh=False)
                progress.update(2)
    except PlayerError as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"{first} against {second}: {matches} matches, {standings.deals} deals")
    click.echo(f"  matches won    {_with_interval(standings.win_rate, '.1%')}")
    click.echo(f"  points a deal  {_with_interval(standings.points_a_deal, '+.1f')}")
    for name, scorecard in zip((first, second), standings.scorecards, strict=True):
        click.echo(_scorecard_text(name, scorecard))


def _with_interval(estimate: Estimate, form: str) -> str:
    return f"{estimate.mean:{form}} (95% interval {estimate.low:{form}} to {estimate.high:{form}})"


def _scorecard_text(name: str, own: Scorecard) -> str:
    return (
        f"{name}\n"
        f"  contracts made {_share(own.contracts)}\n"
        f"  nils made      {_share(own.nils)}\n"
        f"  time a move    mean {own.mean_seconds * 1000:.2f} ms, p95 {own.p95_seconds * 1000:.2f} ms"
    )


def _share(outcomes: list[bool]) -> str:
    made, bid = sum(outcomes), len(outcomes)
    return f"{made} of {bid} ({made / bid:.1%})" if bid else "none bid"
