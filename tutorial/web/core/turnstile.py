"""Requests go in one at a time.

Python runs one thread at once, and each query hands the turn to another. Many short requests side by side
therefore all finish late, while one of them holds the database's lock. In single file they finish sooner.
"""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

# A request that takes longer is searching or waiting, so the next goes in beside it.
HEAD_START_SECONDS = 0.01


class Turnstile:
    def __init__(self, head_start: float) -> None:
        self._head_start = head_start
        self._queue = threading.Lock()
        self._last_is_done, self._open_at = threading.Event(), 0.0

    @contextmanager
    def turn(self) -> Iterator[None]:
        is_done = threading.Event()
        with self._queue:
            self._last_is_done.wait(self._open_at - time.monotonic())
            self._last_is_done, self._open_at = is_done, time.monotonic() + self._head_start
        try:
            yield
        finally:
            is_done.set()


def init_app(app: Flask) -> None:
    site, turnstile = app.wsgi_app, Turnstile(HEAD_START_SECONDS)

    def in_turn(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        with turnstile.turn():
            return site(environ, start_response)

    app.wsgi_app = in_turn  # type: ignore[method-assign]
