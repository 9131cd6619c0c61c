import ctypes
import logging
import os
import platform
import socket
from pathlib import Path
from typing import Any

import click

from tutorial.bots.search import warm_up
from tutorial.bots.search.slots import LONGEST_QUEUE
from tutorial.cli.connections import RoomyServer
from tutorial.cli.options import data_dir_option, plain_errors
from tutorial.web import create_app
from tutorial.web.core.limits import MAX_REQUEST_BYTES

WAITRESS_OPTIONS: dict[str, Any] = {
    # More than the searches that may run or queue at once, so that pages never wait behind bots.
    "threads": (os.cpu_count() or 1) + LONGEST_QUEUE + 8,
    # select() cannot watch a descriptor past 1023.
    "asyncore_use_poll": True,
    "ident": "spades-tutorial",
    # Far enough above the site's own cap that people get its translated refusal.
    "max_request_body_size": 64 * MAX_REQUEST_BYTES,
    # SPADES_PROXIES decides whether these headers count, whatever the server.
    "clear_untrusted_proxy_headers": False,
}


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets other devices in.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@data_dir_option
def serve(host: str, port: int, data_dir: Path | None) -> None:
    """Run the site."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    _share_one_heap()
    listener = _listen(host, port)
    with plain_errors():
        app = create_app({"DATA_DIR": data_dir})
    server = RoomyServer(app, listener, **WAITRESS_OPTIONS)
    app.extensions["damage"].is_damaged()  # so that the log says so before a learner finds out
    warm_up()
    shown_host = f"[{host}]" if ":" in host else host
    click.echo(f"Spades is at http://{shown_host}:{listener.getsockname()[1]}/ (Ctrl+C stops it)")
    server.run()


def _share_one_heap() -> None:
    """glibc gives threads up to eight heaps a core, and each keeps the most that it ever held."""
    if platform.libc_ver()[0] == "glibc" and "MALLOC_ARENA_MAX" not in os.environ:
        m_arena_max = -8
        ctypes.CDLL(None).mallopt(m_arena_max, 1)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise click.ClickException(
            f"cannot listen on {host}:{port}: {error.strerror}. Try another --port or --host."
        ) from error
