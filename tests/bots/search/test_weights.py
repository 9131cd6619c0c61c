import numpy as np

from tutorial.bots import Level
from tutorial.bots.search import weights
from tutorial.bots.search.kernel.compiler import uncached
from tutorial.bots.search.kernel.layout import ROWS
from tutorial.bots.search.kernel.machine import WIDTH, row, set_row

RANDOM_WEIGHTS = np.random.default_rng(1).normal(0, 0.3, (20, WIDTH)).astype(np.float32)


@uncached
def copy_rows(source, target):
    for index in range(len(source)):
        set_row(target, index, row(source, index))


def test_weights_survive_storage(tmp_path):
    weights.save(RANDOM_WEIGHTS, tmp_path / "weights.npz")
    misses = weights.load(tmp_path / "weights.npz") - RANDOM_WEIGHTS
    assert np.abs(misses).max() < np.abs(RANDOM_WEIGHTS).max() / 200


def test_the_kernel_reads_packed_weights_to_within_half_a_percent():
    given, read = RANDOM_WEIGHTS * (RANDOM_WEIGHTS < 0.4), np.empty_like(RANDOM_WEIGHTS)
    copy_rows(weights.packed(given)[0], read)
    assert np.allclose(read, given, rtol=0.005, atol=1e-30)


def test_the_shipped_weights_have_the_shape_that_the_kernel_reads():
    assert weights.trained().shape == (len(Level), ROWS, WIDTH // 2)
