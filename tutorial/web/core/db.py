"""The database, as a request sees it."""

from contextlib import AbstractContextManager

from flask import Flask, current_app, g
from sqlalchemy import Engine, select
from sqlalchemy.orm import Session

from tutorial.store.damage import DamageWatch
from tutorial.store.database import StoreSession, connect, transaction
from tutorial.store.learners import Learner
from tutorial.store.migrate import migrate
from tutorial.web.core.settings import Settings


def init_app(app: Flask) -> None:
    app.extensions["database"] = open_database(app.extensions["settings"])
    app.extensions["damage"] = DamageWatch(app.extensions["database"])
    app.teardown_appcontext(_close_session)
    app.add_url_rule("/healthz", "health", _health)


def open_database(settings: Settings) -> Engine:
    if settings.database_url is None:
        settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    engine = connect(settings.database)
    migrate(engine)
    # A server may fork its workers after this, and they must not share a connection.
    engine.dispose()
    return engine


def db() -> Session:
    """This request's session, for reading."""
    if "db" not in g:
        g.db = StoreSession(current_app.extensions["database"])
    session: Session = g.db
    return session


def writing() -> AbstractContextManager[Session]:
    """This request's session inside one short transaction. Let bots think before it, not in it."""
    return transaction(db())


def is_damaged() -> bool:
    watch: DamageWatch = current_app.extensions["damage"]
    return watch.is_damaged()


def _close_session(_error: BaseException | None) -> None:
    if session := g.pop("db", None):
        session.close()


def _health() -> tuple[str, int, dict[str, str]]:
    headers = {"Content-Type": "text/plain", "Cache-Control": "no-store"}
    if is_damaged():
        return "the database is damaged; see the log\n", 503, headers
    db().execute(select(Learner.id).limit(1))
    return "ok\n", 200, headers
