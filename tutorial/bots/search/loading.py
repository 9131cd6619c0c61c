"""Compile the kernel and load it, without holding up whoever does not need it."""

import gc
import importlib
import logging
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress

from tutorial.bots.search import cache

_modules = ["tutorial.bots.search.simulation", "tutorial.bots.search.solver"]

_log = logging.getLogger(__name__)
_ready = threading.Event()
_loading = threading.Lock()


def load_with_kernel(module: str) -> None:
    """Have one more module of compiled functions built and loaded along with the search's."""
    _modules.append(module)


def is_ready() -> bool:
    """Whether a search would start at once."""
    return _ready.is_set()


def warm_up() -> None:
    """Start loading the kernel in the background, unless that is done or under way."""
    if not is_ready() and not _loading.locked():
        threading.Thread(target=wait_until_ready, name="search-warm-up", daemon=True).start()


def wait_until_ready() -> None:
    if is_ready():
        return
    with _loading:
        if is_ready():
            return
        if not cache.marker().exists():
            _compile_in_child()
        for module in _modules:
            importlib.import_module(module)
        # numba's objects live for good, and walking them would stop every thread for a tenth of a second.
        gc.collect()
        gc.freeze()
        _ready.set()


def _compile_in_child() -> None:
    """Compiling here would hold the GIL against every page, and keep the compiler's memory for good."""
    environment = {
        **os.environ,
        cache.ROOT_VARIABLE: str(cache.folder().parent),
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    program = f"import {__name__} as loading; loading.compile_for_parent({_modules!r})"
    command = [sys.executable, "-P", "-c", program]
    try:
        subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, check=True)
        cache.marker().touch()
    except (OSError, subprocess.CalledProcessError) as error:
        _log.warning("Compiling the search kernel in this process, because a child process failed: %s", error)


def compile_for_parent(modules: list[str]) -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    for module in modules:
        importlib.import_module(module)


def _end_with_parent() -> None:
    """However the parent ends, its end of our output closes, and the next write fails."""
    with suppress(OSError):
        while os.write(sys.stdout.fileno(), b"."):
            time.sleep(0.2)
    os._exit(1)


def _after_fork() -> None:
    """A forked worker inherits the lock, but not the thread that held it."""
    global _loading
    _loading = threading.Lock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
