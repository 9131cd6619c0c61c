"""The server's resident memory after a first start and a guided deal against the expert. Linux only."""

import os
import re
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tests.support.server import Server
from tests.support.table import AtTable
from tutorial.bots.search.cache import ROOT_VARIABLE

TARGET_MB = 400


def megabytes(process: Path, figure: str) -> float:
    return int(re.findall(rf"{figure}:\s+(\d+) kB", (process / "status").read_text())[0]) * 1024 / 1e6


@click.command(help=__doc__)
def main() -> None:
    with TemporaryDirectory() as folder:
        os.environ[ROOT_VARIABLE] = folder  # an empty cache, so that the kernel has to be compiled
        with Server({"DATA_DIR": folder, "RATE_LIMITS": "off"}) as server:
            process, visitor, pages = Path(f"/proc/{server.process.pid}"), server.visitor(), []
            start = time.perf_counter()
            # The server loads numba only once its child has compiled the kernel.
            while "/numba/" not in (process / "maps").read_text():
                asked = time.perf_counter()
                visitor.client.get("/en/rules/")
                pages.append(time.perf_counter() - asked)
                time.sleep(0.5)
            click.echo(
                f"compiled in {time.perf_counter() - start:.0f} s, {len(pages)} pages served meanwhile"
            )
            click.echo(f"the slowest after the first took {max(pages[1:]) * 1000:.0f} ms")
            time.sleep(10)  # the kernel is still being read from the cache
            AtTable(visitor, partner="expert", opponents="expert", guidance="guided").play_until(
                "#review-deal"
            )
            resident, peak = megabytes(process, "VmRSS"), megabytes(process, "VmHWM")
    click.echo(f"resident {resident:.0f} MB, peak {peak:.0f} MB (target: under {TARGET_MB})")
    raise SystemExit(peak >= TARGET_MB)


if __name__ == "__main__":
    main()
