"""The visitor's choice between a two-colour and a four-colour deck."""

from flask import Flask, request
from werkzeug import Response

from tutorial.web.core.cookies import remember

_DECKS = ("two", "four")
_COOKIE = "spades_deck"


def init_app(app: Flask) -> None:
    app.after_request(_remember_deck)


def current_deck() -> str:
    """How many colours the suits are drawn in."""
    wanted = request.args.get("deck"), request.cookies.get(_COOKIE)
    return next((deck for deck in wanted if deck in _DECKS), _DECKS[0])


def _remember_deck(response: Response) -> Response:
    if request.args.get("deck") in _DECKS:
        remember(response, _COOKIE, current_deck())
    return response
