"""The trained weights, stored as one byte each with a scale for each row."""

from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from tutorial.bots.levels import Level

# The expert's weights play to win. The others imitate their level, so that a search can expect it.
PATHS = {level: Path(__file__).with_name("policies") / f"{level}.npz" for level in Level}

_CACHE_LINE = 64

Scalar = TypeVar("Scalar", bound=np.generic)


def aligned(values: NDArray[Any], dtype: type[Scalar]) -> NDArray[Scalar]:
    """A copy that starts on a cache line, so that no vector load straddles two."""
    spare = np.zeros(values.size + _CACHE_LINE, dtype)
    start = -spare.ctypes.data % _CACHE_LINE // spare.itemsize
    copy = spare[start : start + values.size].reshape(values.shape)
    copy[:] = values
    return copy


def packed(*policies: NDArray[np.float32]) -> NDArray[np.uint32]:
    """Two weights to a word, so that a policy fits the processor's cache.

    The first half of a row keeps its upper 16 bits, in the words' lower halves. The words themselves, read
    as floats, are as near to the second half as that allows.
    """
    first, second = np.split(np.stack(policies).view(np.uint32), 2, axis=-1)
    lower = (first + 0x8000) >> 16
    upper = (np.maximum(second & 0x7FFF_FFFF, lower) + 0x8000 - lower) & 0x7FFF_0000
    return aligned(second & 0x8000_0000 | upper | lower, np.uint32)


def save(weights: NDArray[np.float32], path: Path) -> None:
    scales = np.abs(weights).max(axis=1, keepdims=True) / 127
    steps = np.rint(weights / np.where(scales, scales, 1)).astype(np.int8)
    np.savez_compressed(path, steps=steps, scales=scales)


def load(path: Path) -> NDArray[np.float32]:
    with np.load(path) as stored:
        return aligned(stored["steps"] * stored["scales"], np.float32)


@cache
def trained() -> NDArray[np.uint32]:
    """The weights of each level, in the order of `Level`."""
    return packed(*map(load, PATHS.values()))
