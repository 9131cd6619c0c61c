"""The SPADES_* settings. docs/hosting.md explains each."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from flask import current_app
from platformdirs import user_cache_path, user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from tutorial.web.core import htmx
from tutorial.web.core.hosts import read_trusted_host

DATABASE_FILE = "spades.sqlite3"

_APP_NAME = "spades-tutorial"
_PREFIX = "SPADES_"
_SHORTEST_KEY = 16


class SettingError(ValueError):
    """A setting has a value that cannot be used."""


@dataclass(frozen=True)
class Settings:
    data_dir: Path = field(default_factory=lambda: user_data_path(_APP_NAME, appauthor=False))
    database_url: URL | None = None
    secret_key: str | None = field(default=None, repr=False)
    trusted_hosts: tuple[str, ...] = ()
    proxies: int = 0
    rate_limits: bool = True
    htmx_cdn: bool = True
    htmx_file: Path = field(
        default_factory=lambda: user_cache_path(_APP_NAME, appauthor=False) / f"htmx-{htmx.VERSION}.min.js"
    )

    @property
    def database(self) -> URL:
        return self.database_url or URL.create("sqlite", database=str(self.data_dir / DATABASE_FILE))

    @property
    def key_file(self) -> Path:
        return self.data_dir / "secret-key"


def load_settings(overrides: Mapping[str, object] | None = None) -> Settings:
    """Read the environment, then the overrides. An empty value leaves the default."""
    given = {name: os.environ.get(_PREFIX + name, "") for name in _READERS}
    for name, value in (overrides or {}).items():
        if name not in _READERS:
            raise SettingError(f"{name} is not a setting; the settings are {', '.join(_READERS)}")
        if value is not None:
            given[name] = ",".join(value) if isinstance(value, list | tuple) else str(value)
    values = {}
    for name, text in given.items():
        try:
            if text.strip():
                values[name.lower()] = _READERS[name](text.strip())
        except ValueError as error:
            raise SettingError(f"{_PREFIX}{name} {error}") from error
    return Settings(**values)


def current_settings() -> Settings:
    settings: Settings = current_app.extensions["settings"]
    return settings


def _path(text: str) -> Path:
    return Path(text).expanduser().resolve()


def _switch(text: str) -> bool:
    if text.lower() not in ("1", "true", "yes", "on", "0", "false", "no", "off"):
        raise ValueError("must be on or off")
    return text.lower() in ("1", "true", "yes", "on")


def _count(text: str) -> int:
    if not text.isdecimal():
        raise ValueError("must be a whole number, 0 or more")
    return int(text)


def _hosts(text: str) -> tuple[str, ...]:
    hosts = []
    for host in text.replace(",", " ").split():
        try:
            hosts.append(read_trusted_host(host))
        except ValueError:
            raise ValueError(
                f"must list host names, such as spades.example.org or *.example.org, and {host} is not one"
            ) from None
    return tuple(hosts)


def _key(text: str) -> str:
    if len(text) < _SHORTEST_KEY:
        raise ValueError(f"must have at least {_SHORTEST_KEY} characters")
    return text


def _database_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    raise ValueError("must look like postgresql://user:password@host/name or sqlite:///path/to/file")


_READERS: Mapping[str, Callable[[str], Any]] = {
    "DATA_DIR": _path,
    "DATABASE_URL": _database_url,
    "SECRET_KEY": _key,
    "TRUSTED_HOSTS": _hosts,
    "PROXIES": _count,
    "RATE_LIMITS": _switch,
    "HTMX_CDN": _switch,
    "HTMX_FILE": _path,
}
