"""The site on a real port, and pages of it in Chromium."""

import os
from functools import partial
from threading import Thread
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright
from waitress import create_server

from tests.support.chromium import DESKTOP, PHONE, find_chromium, htmx_script, serve_as_cdn
from tutorial.web.core import htmx

expect.set_options(timeout=20_000)


def _unavailable(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def launch_chromium():
    if not htmx_script():
        _unavailable("browser tests need htmx: run `spades-tutorial fetch-htmx`")
    with sync_playwright() as playwright:
        if not (path := find_chromium(playwright)):
            _unavailable("browser tests need Chromium: install it, or name it in SPADES_TEST_CHROMIUM")
        # A request that escapes interception must fail the test, and not reach the CDN.
        no_cdn = f"--host-resolver-rules=MAP {urlsplit(htmx.CDN_URL).hostname} ~NOTFOUND"
        yield partial(
            playwright.chromium.launch, executable_path=path, args=["--disable-gpu", "--disable-quic", no_cdn]
        )


@pytest.fixture(scope="session")
def browser(launch_chromium):
    with launch_chromium() as chromium:
        yield chromium


@pytest.fixture(scope="session")
def shared_server(shared_app, gunicorn):
    if gunicorn:
        return gunicorn.url
    server = create_server(shared_app, host="127.0.0.1", port=0, threads=8)
    Thread(target=server.run, daemon=True).start()
    return f"http://127.0.0.1:{server.effective_port}"


@pytest.fixture
def live_server(app, shared_server):
    """The address of `app`."""
    return shared_server


@pytest.fixture
def open_page(browser, live_server):
    """Open a page in a browser of its own. A console error fails the test, unless `allow` has part of it."""
    contexts, errors = [], []

    def open_page(
        size=PHONE, *, javascript=True, dark=False, motion=False, cdn=serve_as_cdn, allow=(), **more
    ):
        context = browser.new_context(
            base_url=live_server,
            viewport=size,
            java_script_enabled=javascript,
            color_scheme="dark" if dark else "light",
            reduced_motion="no-preference" if motion else "reduce",
            **more,
        )
        contexts.append(context)
        context.set_default_timeout(20_000)
        context.route(htmx.CDN_URL, lambda route: cdn(route))

        def note(text):
            if not any(part in text for part in allow):
                errors.append(text)

        context.on(
            "console", lambda line: line.type == "error" and note(f"{line.text} {line.location['url']}")
        )
        context.on("weberror", lambda failure: note(str(failure.error)))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def phone(open_page):
    return open_page(PHONE)


@pytest.fixture
def desktop(open_page):
    return open_page(DESKTOP)
