"""Where the compiled kernel is kept between runs."""

import atexit
import hashlib
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

from tutorial.spades import bids, cards, scoring

ROOT_VARIABLE = "NUMBA_CACHE_DIR"

_PACKAGE = Path(__file__).parent
_PROCESSOR_VARIABLES = ("NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES", "NUMBA_ENABLE_AVX")


def compiled_sources() -> list[Path]:
    """Every file whose code or constants end up in the kernel. The weights are arguments, so they don't."""
    borrowed = [Path(bids.__file__), Path(cards.__file__), Path(scoring.__file__)]
    return [*sorted((_PACKAGE / "kernel").glob("*.py")), *borrowed]


def fingerprint(sources: list[Path]) -> str:
    """numba notices a change only in a function's own file, so each state of the sources gets a folder."""
    digest = hashlib.sha256(f"{sys.version} {version('numba')}".encode())
    for source in sources:
        digest.update(f"{source} {source.stat().st_mtime}".encode() + source.read_bytes())
    return f"kernel-{digest.hexdigest()[:16]}"


@cache
def folder() -> Path:
    """A folder that can be written to: the user's cache, else one that lasts as long as this process."""
    name = fingerprint(compiled_sources())
    root = Path(os.environ.get(ROOT_VARIABLE) or user_cache_path("spades-tutorial", appauthor=False))
    try:
        (root / name).mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=root / name).close()
    except OSError:
        root = Path(tempfile.mkdtemp(prefix="spades-tutorial-"))
        atexit.register(shutil.rmtree, root, ignore_errors=True)
        (root / name).mkdir()
    return root / name


def marker() -> Path:
    """The file that says that the kernel is compiled for this processor. Machines may share the folder."""
    from llvmlite import binding as llvm  # slow to load, and pages do not need it

    processor = [llvm.get_process_triple(), llvm.get_host_cpu_name()]
    with suppress(RuntimeError):  # LLVM cannot list every processor's features
        processor.append(llvm.get_host_cpu_features().flatten())
    processor += [os.environ.get(name) for name in _PROCESSOR_VARIABLES]
    return folder() / f"compiled-{hashlib.sha256(repr(processor).encode()).hexdigest()[:16]}"
