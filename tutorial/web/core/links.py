"""Addresses of the page being shown: as it is, in another language, under other rules."""

from urllib.parse import parse_qsl, quote, urlencode

from flask import request

from tutorial.spades import Rules
from tutorial.spades.notation import rules_text
from tutorial.web.core.languages import LANGUAGES, current_language


def page_url() -> str:
    return url_in_language(current_language().code)


def url_in_language(code: str) -> str:
    return _address(code, *_page())


def url_under_rules(rules: Rules | str | None) -> str:
    """Takes rules or a preset's name; None leaves the visitor's own."""
    return url_with("rules", rules_text(rules) if isinstance(rules, Rules) else rules)


def url_with(parameter: str, value: str | None) -> str:
    path, query = _page()
    query = [pair for pair in query if pair[0] != parameter]
    if value:
        query.append((parameter, value))
    return _address(current_language().code, path, query)


def url_without(*parameters: str) -> str:
    path, query = _page()
    return _address(current_language().code, path, [pair for pair in query if pair[0] not in parameters])


def _page() -> tuple[str, list[tuple[str, str]]]:
    """The path after the language, and the query. A post's page is the one that held its form."""
    if request.method in ("GET", "HEAD"):
        path, query = quote(request.path), list(request.args.items(multi=True))
    else:
        referrer = request.referrer or ""
        own = referrer.partition(f"//{request.headers.get('Host')}{request.script_root}/")[2]
        path, _, query_text = f"/{own}".partition("?")
        query = parse_qsl(query_text)
    code, _, rest = path[1:].partition("/")
    return (rest, query) if code in LANGUAGES else ("", [])


def _address(code: str, path: str, query: list[tuple[str, str]]) -> str:
    return f"{request.script_root}/{code}/{path}" + (f"?{urlencode(query, safe=',:')}" if query else "")
