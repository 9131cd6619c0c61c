"""Browsers keep six connections open each, and must not crowd out the next one."""

import resource
import socket
import sys
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from threading import Thread

import pytest

from tests.support.server import Server
from tutorial.bots.search import wait_until_ready
from tutorial.cli.connections import RoomyServer

CONNECTIONS = 200 * 6
UNDER_A_LIMIT = """
import resource
resource.setrlimit(resource.RLIMIT_NOFILE, {})
from tutorial.cli import main
main()
"""


@pytest.fixture(autouse=True)
def many_open_files():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4096), hard))
    yield
    resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


@pytest.mark.parametrize("open_files", [(1024, 4096), (1024, 1024)], ids=["usual", "cannot be raised"])
def test_two_hundred_browsers_do_not_stall_the_site(open_files, tmp_path):
    wait_until_ready()
    program = (sys.executable, "-c", UNDER_A_LIMIT.format(open_files))
    with Server({"DATA_DIR": tmp_path}, program=program) as server, ExitStack() as kept_open:

        def connect():
            # A stalled server would answer only when idle connections time out, after two minutes.
            return kept_open.enter_context(closing(HTTPConnection("127.0.0.1", server.port, timeout=60)))

        slow = connect()
        slow.putrequest("GET", "/healthz")
        slow.putheader("Content-Length", "1")
        slow.endheaders()
        for number in range(CONNECTIONS):
            connection = connect()
            # A browser opens some connections ahead of need.
            if number % 2:
                connection.connect()
            else:
                connection.request("GET", "/healthz")
                assert connection.getresponse().read() == b"ok\n"
        assert server.visitor().get("/en/play/").status == 200
        slow.send(b".")
        assert slow.getresponse().read() == b"ok\n"


@pytest.mark.parametrize("megabytes", [8, 40], ids=["buffered", "past the buffer's limit"])
def test_a_reply_too_long_to_send_at_once_arrives_whole(megabytes):
    def app(_environ, start_response):
        start_response("200 OK", [("Content-Length", str(megabytes << 20))])
        return (bytes(1 << 20) for _ in range(megabytes))

    listener = socket.create_server(("127.0.0.1", 0))
    server = RoomyServer(app, listener, threads=1, asyncore_use_poll=True)
    Thread(target=server.run, daemon=True).start()
    with closing(server), closing(HTTPConnection(*listener.getsockname(), timeout=60)) as connection:
        connection.request("GET", "/")
        time.sleep(0.5)  # so that the socket fills
        assert len(connection.getresponse().read()) == megabytes << 20
