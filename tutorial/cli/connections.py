"""Room for many browsers, each of which keeps six connections open and mostly idle."""

import socket
import sys
from collections.abc import Collection, Iterable
from operator import attrgetter
from typing import Any, cast

from flask import Flask
from waitress.channel import HTTPChannel
from waitress.server import TcpWSGIServer

_MOST_CONNECTIONS = 2000
# Every open connection slows each turn of the server's loop, so past this many none is kept for later.
_COMFORTABLE = 32
_IDLE_SECONDS = 2


class _PatientChannel(HTTPChannel):
    def writable(self) -> bool:
        """A request's thread sends its own reply. Waitress would spin meanwhile, and keep the GIL from it."""
        is_being_sent = self.requests and self.total_outbufs_len <= self.adj.outbuf_high_watermark
        return super().writable() and not is_being_sent


class RoomyServer(TcpWSGIServer):
    """When connections are many, a reply closes its own, and idle ones go. A browser just opens another."""

    channel_class = _PatientChannel

    def __init__(self, app: Flask, listener: socket.socket, **options: Any) -> None:
        limit = _connection_limit(options["threads"])
        options |= {"connection_limit": limit, "backlog": limit, "cleanup_interval": 1}
        address = (listener.family, listener.type, listener.proto, listener.getsockname())
        super().__init__(app, _sock=listener, sockinfo=address, bind_socket=False, **options)

    def add_task(self, task: Any) -> None:
        if len(self._channels) > _COMFORTABLE:
            task.requests[0].headers["CONNECTION"] = "close"
        super().add_task(task)

    def maintenance(self, now: int) -> None:
        super().maintenance(now)
        for channel in _longest_idle(self._channels, now)[: max(0, len(self._channels) - _COMFORTABLE)]:
            channel.will_close = True

    @property
    def _channels(self) -> Collection[HTTPChannel]:
        return cast(dict[int, HTTPChannel], self.active_channels).values()


def _longest_idle(channels: Iterable[HTTPChannel], now: float) -> list[HTTPChannel]:
    idle = (
        channel
        for channel in channels
        if not (channel.request or channel.requests or channel.total_outbufs_len)
        and now - channel.last_activity > _IDLE_SECONDS
    )
    return sorted(idle, key=attrgetter("last_activity"))


def _connection_limit(threads: int) -> int:
    """As many as the system allows, once its limit on open files is raised."""
    if sys.platform == "win32":
        return 480  # It has only select(), which there watches 512 sockets.
    import resource

    # Each thread may have the database and its log open.
    other_files = 2 * threads + 64
    wanted = _MOST_CONNECTIONS + other_files
    soft, hard = (
        sys.maxsize if limit == resource.RLIM_INFINITY else limit
        for limit in resource.getrlimit(resource.RLIMIT_NOFILE)
    )
    allowed = min(wanted, hard)
    if soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    return max(allowed - other_files, allowed // 4)
