"""Warming up, the cache of compiled code, and the bound on searches."""

import os
import socket
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from llvmlite import binding as llvm
from platformdirs import windows

import tutorial
from tutorial.bots.search import SearchBusyError, cache, wait_until_ready
from tutorial.bots.search.slots import Slots

NEW_PROCESS = """
import sys
from tutorial.bots import search
assert not {"numba", "numpy"} & set(sys.modules) and not search.is_ready()
search.warm_up()
assert not search.is_ready()
search.wait_until_ready()
from tutorial.bots.search.kernel.playout import play_out
assert search.is_ready() and play_out.stats.cache_hits and not play_out.stats.cache_misses
"""


def test_a_new_process_loads_the_cached_kernel_in_the_background():
    wait_until_ready()
    subprocess.run([sys.executable, "-c", NEW_PROCESS], check=True)
    assert list(cache.folder().rglob("*.nbi"))
    assert not list(Path(tutorial.__file__).parent.rglob("*.nbi"))


def test_a_change_in_any_source_moves_the_cache(tmp_path):
    sources = [tmp_path / "table.py", tmp_path / "policy.py"]
    for source in sources:
        source.write_text("WIDTH = 1")
    before = cache.fingerprint(sources)
    assert cache.fingerprint(sources) == before
    sources[1].write_text("WIDTH = 2")
    assert cache.fingerprint(sources) != before


def test_a_cache_that_cannot_be_written_gives_way_to_a_temporary_one(tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setenv(cache.ROOT_VARIABLE, str(tmp_path / "a file"))
    folder = cache.folder.__wrapped__()
    assert folder.is_dir()
    assert not folder.is_relative_to(tmp_path)


def test_the_cache_on_windows_names_the_program_once(tmp_path, monkeypatch):
    monkeypatch.delenv(cache.ROOT_VARIABLE, raising=False)
    monkeypatch.setattr(windows, "get_win_folder", lambda _name: str(tmp_path))
    monkeypatch.setattr("platformdirs.PlatformDirs", windows.Windows)
    assert cache.folder.__wrapped__().parent == tmp_path / "spades-tutorial/Cache"


@pytest.mark.parametrize(
    "change",
    [
        lambda patch: patch.setattr(llvm, "get_host_cpu_name", lambda: "another"),
        lambda patch: patch.setattr(llvm, "get_host_cpu_features", llvm.FeatureMap),
        lambda patch: patch.setenv("NUMBA_CPU_NAME", "generic"),
    ],
)
def test_a_kernel_compiled_for_another_processor_does_not_count(change, monkeypatch):
    here = cache.marker()
    assert cache.marker() == here
    change(monkeypatch)
    assert cache.marker() != here


@pytest.mark.parametrize("end", [subprocess.Popen.terminate, subprocess.Popen.kill])
def test_the_compiling_child_ends_with_its_parent(end, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(60)
        # A compile that lasts as long as its connection to this test.
        (tmp_path / "numba.py").write_text(
            f"import socket; socket.create_connection({listener.getsockname()}).recv(1)"
        )
        start = f"import sys; sys.path.insert(0, {str(tmp_path)!r})\n{NEW_PROCESS}"
        environment = os.environ | {cache.ROOT_VARIABLE: str(tmp_path)}
        with subprocess.Popen([sys.executable, "-c", start], env=environment) as parent:
            try:
                child, _ = listener.accept()
            finally:
                end(parent)
    with child:
        child.settimeout(60)
        assert child.recv(1) == b""


def test_searches_shrink_and_queue_under_load_and_then_are_refused():
    slots, efforts, refused = Slots(running=1, waiting=2), [], threading.Event()

    def search():
        try:
            with slots.take() as effort:
                efforts.append(effort)
        except SearchBusyError:
            refused.set()

    crowd = [threading.Thread(target=search) for _ in range(3)]
    with slots.take() as first:
        for thread in crowd:
            thread.start()
        assert refused.wait(30)
        assert not efforts
    for thread in crowd:
        thread.join()
    assert (first, *efforts) == (1, 0.5, 1)


def test_a_failed_search_gives_its_slot_back():
    slots = Slots(running=1, waiting=0)
    with pytest.raises(ZeroDivisionError), slots.take():
        raise ZeroDivisionError
    with slots.take() as effort:
        assert effort == 1
