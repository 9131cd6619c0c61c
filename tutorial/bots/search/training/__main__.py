"""`python -m tutorial.bots.search.training`: make the weights and the win-chance constants again."""

from collections import deque
from itertools import pairwise
from pathlib import Path
from random import Random

import click
import numpy as np
from tqdm import tqdm

from tutorial.bots import Level
from tutorial.bots.search import weights
from tutorial.bots.search.chances import SHAPE
from tutorial.bots.search.training import imitation, shape, trainer
from tutorial.bots.search.training.duel import duel
from tutorial.bots.search.training.starts import random_tables

_EXPERT = weights.PATHS[Level.EXPERT]
_seed = click.option("--seed", default=1, type=click.IntRange(min=0))


@click.group(context_settings={"show_default": True})
def main() -> None:
    """Train the expert's search."""


@main.command()
@click.option("--steps", default=20_000, type=click.IntRange(min=1))
@click.option("--resume", is_flag=True, help="Go on from the present weights, not from random ones.")
@click.option("--output", default=_EXPERT, type=click.Path(dir_okay=False, path_type=Path))
@_seed
def train(steps: int, resume: bool, output: Path, seed: int) -> None:
    """Learn the expert's weights by self-play, and try them against the present ones."""
    present = weights.load(_EXPERT)
    progress = tqdm(trainer.train(steps, seed, present if resume else None), total=steps, disable=None)
    weights.save(deque(progress, maxlen=1).pop(), output)
    starts = random_tables(2000, Random(f"duel {seed}"))
    gain, error = duel(weights.load(output), present, starts, 100_000, seed)
    click.echo(f"points a deal against the weights before: {gain:+.2f}, standard error {error:.2f}")


@main.command()
@click.option("--deals", default=4000, type=click.IntRange(min=1))
@_seed
def imitate(deals: int, seed: int) -> None:
    """Learn how `beginner` and `club` bid and play. Run it after a change to either."""
    for level in (Level.BEGINNER, Level.CLUB):
        records = imitation.record_deals(level, deals, Random(seed))
        learning = trainer.imitate(records, seed, weights.load(_EXPERT))
        weights.save(deque(learning, maxlen=1).pop(), weights.PATHS[level])


@main.command()
@click.option("--matches", default=2000, type=click.IntRange(min=100), help="Under each set of rules.")
@_seed
def fit(matches: int, seed: int) -> None:
    """Check the chance to win a match against self-play, and print constants that fit it best."""
    scores = shape.play_matches(weights.trained(), matches, seed)
    chances, results = shape.predictions(SHAPE, scores), shape.results(scores)
    for low, high in pairwise(np.linspace(0, 1, 11)):
        if (band := (low <= chances) & (chances < high)).any():
            predicted, won = chances[band].mean(), results[band].mean()
            click.echo(f"predicted {predicted:6.1%}  won {won:6.1%}  of {band.sum()} scores")
    click.echo(shape.fit(scores))


main()
