"""Fixtures for all tests. Each test starts with an empty database.

SPADES_TEST_POSTGRES, the URL of a PostgreSQL server, runs them on that instead of SQLite.
SPADES_TEST_GUNICORN sends visitors and browsers to gunicorn with two workers, not to this process.
"""

import os
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, settings

from tests.support.databases import empty, scratch_database
from tests.support.probe import with_probe
from tests.support.server import Server
from tests.support.visitor import Visitor
from tutorial.bots.search import wait_until_ready
from tutorial.store import rooms
from tutorial.store.database import StoreSession
from tutorial.table import turns
from tutorial.web import create_app
from tutorial.web.features.play import forms

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")

# A developer's own settings must not point the tests at a real site's data.
for name in [name for name in os.environ if name.startswith("SPADES_")]:
    if not name.startswith(("SPADES_TEST_", "SPADES_HTMX_FILE")):
        del os.environ[name]


@pytest.fixture(autouse=True)
def seeded_tables(request):
    """A test that this process serves meets the same cards in every run."""
    lot = Random(request.node.nodeid)
    with (
        patch.object(turns, "_lot", lot),
        patch.object(forms, "randbits", lot.getrandbits),
        patch.object(rooms, "randbits", lot.getrandbits),
    ):
        yield


@pytest.fixture(scope="session")
def site_settings(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with scratch_database(folder) as url:
        yield {"DATA_DIR": folder, "DATABASE_URL": url, "RATE_LIMITS": "off"}


@pytest.fixture(scope="session")
def shared_app(site_settings):
    """Built once, because compiling templates is slow. Use it directly only to read pages."""
    app = create_app(site_settings)
    app.testing = True
    yield app
    app.extensions["database"].dispose()


@pytest.fixture
def app(shared_app):
    empty(shared_app.extensions["database"])
    return shared_app


@pytest.fixture
def make_app(tmp_path):
    """Build an app with its own settings and data. A second call is a restart."""
    made = []

    def make(**overrides):
        made.append(create_app({"DATA_DIR": tmp_path, "DATABASE_URL": url, **overrides}))
        return made[-1]

    with scratch_database(tmp_path) as url:
        yield make
        for app in made:
            app.extensions["database"].dispose()


@pytest.fixture
def store(app):
    """A session on the app's database."""
    with StoreSession(app.extensions["database"]) as session:
        yield session


@pytest.fixture(scope="session")
def gunicorn(site_settings, shared_app):
    if not os.environ.get("SPADES_TEST_GUNICORN"):
        yield None
        return
    wait_until_ready()  # so that the workers find the search compiled
    with Server(site_settings, gunicorn=True) as server:
        yield server


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def new_visitor(app, gunicorn, request):
    # A test that patches this process, itself or through a fixture, must be served by it.
    is_remote = gunicorn and "monkeypatch" not in request.fixturenames
    return lambda: Visitor(gunicorn.client() if is_remote else app.test_client(), app)


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()


@pytest.fixture
def prober(make_app):
    """A visitor on the page of tests/support/probe.py, in an app of its own with the default settings."""
    visitor = Visitor(with_probe(make_app()).test_client())
    visitor.get("/en/probe/")
    return visitor
