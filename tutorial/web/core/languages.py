"""The site's languages, one for each content/<code>/language.toml, and the one that a request is in."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from flask import Flask, g, has_request_context, redirect, request
from flask_babel import Babel
from werkzeug import Response
from werkzeug.http import parse_accept_header
from werkzeug.routing import BaseConverter

from tutorial.paths import CONTENT
from tutorial.web.core.catalogs.load import MergedDomain
from tutorial.web.core.cookies import remember

SOURCE_LANGUAGE = "en"
_COOKIE = "spades_lang"


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    preset: str
    code_page: str = "cp1252"  # in which Windows saves its text, unless told to use Unicode
    familiar_track: str | None = None  # the short track for the game that its readers know best


def _discover() -> dict[str, Language]:
    found = {}
    for path in sorted(CONTENT.glob("*/language.toml")):
        about = tomllib.loads(path.read_text(encoding="utf-8"))
        found[path.parent.name] = Language(path.parent.name, **about)
    return found


LANGUAGES: Mapping[str, Language] = _discover()


class LanguageConverter(BaseConverter):
    regex = f"(?:{'|'.join(LANGUAGES)})"


def init_app(app: Flask) -> None:
    app.url_map.converters["language"] = LanguageConverter
    babel = Babel(app, locale_selector=lambda: current_language().code)
    babel.domain_instance = MergedDomain(LANGUAGES)
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    app.url_value_preprocessor(_take_language)
    app.after_request(_remember_language)
    app.add_url_rule("/", "front_door", _front_door)

    @app.url_defaults
    def add_language(endpoint: str, values: dict[str, Any]) -> None:
        if "lang" not in values and app.url_map.is_endpoint_expecting(endpoint, "lang"):
            values["lang"] = current_language().code


def current_language() -> Language:
    """The language of the address; for an address without one, the visitor's own."""
    if not has_request_context():
        return LANGUAGES[SOURCE_LANGUAGE]
    return LANGUAGES.get(request.path.split("/", 2)[1]) or _preferred_language()


def _preferred_language() -> Language:
    chosen = LANGUAGES.get(request.cookies.get(_COOKIE, ""))
    return chosen or _best_match(request.headers.get("Accept-Language", "")[:200])


@lru_cache(maxsize=256)
def _best_match(accept_language: str) -> Language:
    tags = (tag for tag, weight in parse_accept_header(accept_language) if weight)
    codes = (tag.lower().replace("_", "-").split("-")[0] for tag in tags)
    return LANGUAGES[next((code for code in codes if code in LANGUAGES), SOURCE_LANGUAGE)]


def _take_language(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    g.address_language = values.pop("lang", None) if values else None


def _remember_language(response: Response) -> Response:
    code = g.get("address_language")
    if code and response.status_code == 200 and code != _preferred_language().code:
        remember(response, _COOKIE, code)
    return response


def _front_door() -> Response:
    query = request.query_string.decode(errors="replace")
    response = redirect(f"{request.script_root}/{current_language().code}/{'?' if query else ''}{query}")
    response.vary.add("Accept-Language")
    return response
