"""The secret key, CSRF tokens, headers, and whom to believe about the host and the client."""

import os
import secrets
from contextlib import suppress
from copy import deepcopy
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from flask import Flask, Request, current_app, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from flask_wtf.csrf import CSRFProtect, generate_csrf
from itsdangerous import BadData
from markupsafe import Markup
from werkzeug import Response
from werkzeug.middleware.proxy_fix import ProxyFix

from tutorial.web.core import htmx
from tutorial.web.core.cookies import COOKIE_LIFETIME
from tutorial.web.core.settings import SettingError, Settings

_SESSIONS_KEPT = 1024  # more than the people at a hundred tables


class LastingSession(SecureCookieSessionInterface):
    """Outlives the browser, so that the forms of a restored tab still work."""

    def __init__(self, app: Flask) -> None:
        self._serializer = self.get_signing_serializer(app)
        # Flask opens the session for every request, and checking its signature costs more than a cached page.
        self._verified = lru_cache(maxsize=_SESSIONS_KEPT)(self._verify)

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        return SecureCookieSession(deepcopy(self._verified(request.cookies.get(self.get_cookie_name(app)))))

    def _verify(self, cookie: str | None) -> dict[str, Any]:
        with suppress(BadData):
            if cookie and self._serializer:
                return dict(self._serializer.loads(cookie))
        return {}

    def get_expiration_time(self, app: Flask, session: SessionMixin) -> datetime:
        return datetime.now(UTC) + COOKIE_LIFETIME

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root or "/"


def init_app(app: Flask) -> None:
    settings: Settings = app.extensions["settings"]
    app.config.update(
        SECRET_KEY=settings.secret_key or _kept_key(settings.key_file),
        TRUSTED_HOSTS=list(settings.trusted_hosts) or None,
        # Cookies ignore the port, so on localhost a plain "session" would clash with other programs'.
        SESSION_COOKIE_NAME="spades_session",
        SESSION_COOKIE_SAMESITE="Lax",
        WTF_CSRF_TIME_LIMIT=None,
        # The token is proof enough, and some people's browsers send no referrer.
        WTF_CSRF_SSL_STRICT=False,
    )
    app.session_interface = LastingSession(app)
    CSRFProtect(app)
    if hops := settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=1)  # type: ignore[method-assign]
    headers = _headers(settings)

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.extend(headers)
        if request.is_secure:
            response.headers["Strict-Transport-Security"] = "max-age=31536000"
        return response


def csrf_field() -> Markup:
    token = session.get("csrf_token")
    return _signed_field(current_app.secret_key, token) if token else _new_field()


@lru_cache(maxsize=_SESSIONS_KEPT)
def _signed_field(_key: object, _token: str) -> Markup:
    """A signature never expires, so one serves all of a session's pages."""
    return _new_field()


def _new_field() -> Markup:
    return Markup('<input type="hidden" name="csrf_token" value="{}">').format(generate_csrf())


def _headers(settings: Settings) -> list[tuple[str, str]]:
    scripts = f"'self' {htmx.CDN_URL}" if settings.htmx_cdn else "'self'"
    unused = ("font", "frame", "manifest", "media", "object", "worker")
    policy = (
        # Firefox before 132 loads the cards' sprite under `default-src`, so the rest is shut by name.
        f"default-src 'self'; script-src {scripts}; connect-src {scripts}; style-src 'self'; img-src 'self'; "
        + "".join(f"{kind}-src 'none'; " for kind in unused)
        + "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    )
    return [
        ("Content-Security-Policy", policy),
        ("X-Content-Type-Options", "nosniff"),
        # Private links must not travel to other sites as referrers.
        ("Referrer-Policy", "same-origin"),
        ("Permissions-Policy", "camera=(), microphone=(), geolocation=()"),
    ]


def _kept_key(path: Path) -> str:
    if not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, path.name)
            draft.touch(mode=0o600)
            with draft.open("w") as file:
                file.write(secrets.token_hex(32))
                file.flush()
                os.fsync(file.fileno())
            # A link appears whole and never replaces: of two workers that start at once, one wins.
            try:
                path.hardlink_to(draft)
            except OSError:
                # Some file systems, such as a memory stick's, have no links.
                if not path.exists():
                    draft.replace(path)
    with suppress(UnicodeDecodeError):
        if key := path.read_text().strip("\0").strip():
            return key
    raise SettingError(f"{path} is empty or damaged; restore it from a backup, or delete it to get a new key")
