"""The training loops: Adam on the gradients of self-play, or of imitation."""

from collections.abc import Callable, Iterator
from random import Random

import numpy as np

from tutorial.bots.search.kernel.compiler import Array, uncached
from tutorial.bots.search.kernel.dice import new_dice
from tutorial.bots.search.kernel.features import CHOICE
from tutorial.bots.search.kernel.layout import ROWS
from tutorial.bots.search.kernel.machine import WIDTH
from tutorial.bots.search.kernel.table import TABLE
from tutorial.bots.search.training import imitation, selfplay
from tutorial.bots.search.training.starts import random_tables
from tutorial.bots.search.weights import aligned
from tutorial.spades import HAND_SIZE

# Self-play is noisy, and with smaller steps it soon stops improving.
DEALS_PER_STEP, IMITATED_PER_STEP = 96, 24
STARTS = 32_768
FIRST_WEIGHTS = 0.05
FIRST_RATE, LAST_RATE = 0.0025, 0.00003
# In points: a card that is this much worse than another is played e times less often.
FIRST_TEMPERATURE, LAST_TEMPERATURE = 3.0, 0.8
# Weights that have been trained before join both schedules this far along.
RESUMED_AT = 0.7
DECAY = 0.01
IMITATION_ROUNDS = 4


@uncached
def _adam_step(weights: Array, gradient: Array, means: Array, squares: Array, rate: float, step: int) -> None:
    correction = np.float32(rate * np.sqrt(1 - 0.998**step) / (1 - 0.9**step))
    kept = np.float32(1 - rate * DECAY)
    for index in range(len(weights)):
        mean = means[index] + np.float32(0.1) * (gradient[index] - means[index])
        square = squares[index] + np.float32(0.002) * (gradient[index] * gradient[index] - squares[index])
        # Left to fade, the mean of a rare row would turn into slow subnormal numbers.
        means[index] = mean if abs(mean) > np.float32(1e-12) else np.float32(0)
        squares[index] = square
        weights[index] = kept * weights[index] + correction * mean / (np.sqrt(square) + np.float32(0.05))
        gradient[index] = 0


def _descend(
    start: Array, progress: Array, add_gradient: Callable[[Array, Array, float], None]
) -> Iterator[Array]:
    """Yield the weights after a step for each value of `progress`, which runs up to 1."""
    weights = aligned(start, np.float32)
    gradient, means, squares = (aligned(np.zeros_like(weights), np.float32) for _ in range(3))
    for step, done in enumerate(progress.tolist(), 1):
        add_gradient(weights, gradient, done)
        rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * done
        _adam_step(weights.ravel(), gradient.ravel(), means.ravel(), squares.ravel(), rate, step)
        yield weights


def train(steps: int, seed: int, start: Array | None = None) -> Iterator[Array]:
    """Self-play, from these weights or from random ones."""
    generator, dice = np.random.default_rng(seed), new_dice(seed)
    starts = random_tables(min(STARTS, steps * DEALS_PER_STEP), Random(seed))
    scratch = np.zeros(2, TABLE), np.zeros(2, CHOICE), np.zeros(HAND_SIZE)

    def add_gradient(weights: Array, gradient: Array, done: float) -> None:
        temperature = FIRST_TEMPERATURE * (LAST_TEMPERATURE / FIRST_TEMPERATURE) ** done
        selfplay.learn(
            weights[None], gradient, generator.choice(starts, DEALS_PER_STEP), *scratch, dice, temperature
        )

    if start is None:
        return _descend(
            generator.normal(0, FIRST_WEIGHTS, (ROWS, WIDTH)), np.linspace(0, 1, steps), add_gradient
        )
    return _descend(start, np.linspace(RESUMED_AT, 1, steps), add_gradient)


def imitate(records: Array, seed: int, start: Array) -> Iterator[Array]:
    """From these weights, go over the recorded deals a few times."""
    generator, scratch = np.random.default_rng(seed), (np.zeros(1, CHOICE), np.zeros(HAND_SIZE))
    order = np.concatenate([generator.permutation(len(records)) for _ in range(IMITATION_ROUNDS)])
    steps = max(len(order) // (IMITATED_PER_STEP * imitation.AUCTIONS_PER_DEAL), 1)
    batches = iter(np.array_split(order, steps))

    def add_gradient(weights: Array, gradient: Array, _done: float) -> None:
        imitation.learn(weights, gradient, records[next(batches)], *scratch)

    return _descend(start, np.linspace(0, 1, steps), add_gradient)
