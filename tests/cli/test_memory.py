import platform
import subprocess
import sys

import pytest

# glibc's report has a heading for each heap. It is printed when all of the server's threads have started.
SERVE_AND_REPORT = """
import ctypes, os, sys
from tutorial.cli import main, serve

def report():
    ctypes.CDLL(None).malloc_stats()
    os._exit(0)

serve.warm_up = report
main(["serve", "--port", "0", "--data-dir", sys.argv[1]])
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc keeps heaps for its threads")
def test_the_servers_threads_share_one_heap(tmp_path, monkeypatch):
    monkeypatch.delenv("MALLOC_ARENA_MAX", raising=False)
    command = [sys.executable, "-c", SERVE_AND_REPORT, tmp_path]
    report = subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stderr
    assert report.count("Arena ") == 1
