"""Every cookie of the site has the same attributes."""

from datetime import timedelta

from flask import request
from werkzeug import Response

# The longest that browsers allow.
COOKIE_LIFETIME = timedelta(days=400)


def remember(response: Response, name: str, value: str | None) -> None:
    """Set a cookie, or with None remove it."""
    response.set_cookie(
        name,
        value or "",
        max_age=COOKIE_LIFETIME if value else 0,
        path=request.script_root or "/",
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )
