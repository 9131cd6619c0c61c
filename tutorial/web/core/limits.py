"""How much a visitor may send, and how often. docs/hosting.md lists the figures."""

import math
import time
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from flask import Flask, abort, current_app, request
from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from tutorial.web.core.settings import current_settings

MAX_REQUEST_BYTES = 64 * 1024
MAX_ADDRESS_LENGTH = 4000

# For each client address, so each allows for a whole class behind one.
RATES = {
    "new_match": parse("300/minute"),
    "waiting_room": parse("1200/minute"),
    "new_round": parse("600/minute"),
    "new_sheet": parse("300/minute"),
    "text_search": parse("6000/minute"),
    "coach": parse("1800/minute"),
    "account": parse("300/minute"),
}

Arguments = ParamSpec("Arguments")
Reply = TypeVar("Reply")


def init_app(app: Flask) -> None:
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES
    app.extensions["rate_limiter"] = FixedWindowRateLimiter(MemoryStorage())
    app.before_request(_check_size)


def rate_limit(name: str) -> Callable[[Callable[Arguments, Reply]], Callable[Arguments, Reply]]:
    """Count each call of a view against the rate of that name. Goes under the route's decorator."""
    rate = RATES[name]

    def decorate(view: Callable[Arguments, Reply]) -> Callable[Arguments, Reply]:
        @wraps(view)
        def limited(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Reply:
            limiter: FixedWindowRateLimiter = current_app.extensions["rate_limiter"]
            key = (name, request.remote_addr or "")
            if current_settings().rate_limits and not limiter.hit(rate, *key):
                wait = limiter.get_window_stats(rate, *key).reset_time - time.time()
                raise TooManyRequests(retry_after=max(1, math.ceil(wait)))
            return view(*args, **kwargs)

        return limited

    return decorate


def _check_size() -> None:
    if len(request.path) + len(request.query_string) > MAX_ADDRESS_LENGTH:
        abort(414)
    if (request.content_length or 0) > MAX_REQUEST_BYTES:
        abort(413)
