import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import Mock

import pytest

from tests.support.databases import row_counts
from tests.support.probe import with_probe
from tests.support.visitor import Visitor
from tutorial.web.core import htmx
from tutorial.web.core.security import _kept_key

FORWARDED_HTTPS = {"X-Forwarded-Proto": "https"}


def cookies_set(app, headers):
    """By a visit that earns every cookie of the site."""
    visitor = Visitor(app.test_client())
    page = visitor.get("/tr/probe/?rules=standard", headers=headers)
    token = page.one("[name=csrf_token]")["value"]
    joined = visitor.client.post("/tr/probe/", data={"csrf_token": token}, headers=headers)
    return page.response.headers.getlist("Set-Cookie") + joined.headers.getlist("Set-Cookie")


@pytest.mark.parametrize(("proxies", "secure"), [(0, False), (1, True)])
def test_https_is_believed_only_from_a_declared_proxy(make_app, proxies, secure):
    app = with_probe(make_app(PROXIES=proxies))
    cookies = cookies_set(app, FORWARDED_HTTPS)
    assert len(cookies) == 5
    for cookie in cookies:
        assert all(attribute in cookie for attribute in ("HttpOnly", "SameSite=Lax", "Expires="))
        assert ("; Secure" in cookie) == secure
    reply = app.test_client().get("/en/rules", headers=FORWARDED_HTTPS)
    assert reply.location.startswith("https:") == secure
    assert ("Strict-Transport-Security" in reply.headers) == secure


@pytest.mark.parametrize("path", ["/en/", "/en/nothing", "/healthz"])
def test_every_reply_has_the_strict_headers(visitor, path):
    headers = visitor.get(path).response.headers
    policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
    # Firefox before 132 draws no card unless `default-src` allows the sprite.
    assert policy["default-src"] == policy["img-src"] == "'self'"
    for kind in ("font", "frame", "manifest", "media", "object", "worker"):
        assert policy[f"{kind}-src"] == "'none'"
    assert policy["frame-ancestors"] == policy["base-uri"] == "'none'"
    assert policy["script-src"] == f"'self' {htmx.CDN_URL}"
    assert policy["style-src"] == "'self'"
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "same-origin"


def test_the_cdn_can_be_left_out_altogether(make_app):
    reply = make_app(HTMX_CDN="off").test_client().get("/en/")
    assert htmx.CDN_URL not in reply.text + reply.headers["Content-Security-Policy"]


@pytest.mark.parametrize("whose", ["nobody's", "another's"])
def test_a_post_needs_the_visitors_own_token(prober, whose):
    app = prober.app
    other = Visitor(app.test_client()).get("/en/probe/").one("[name=csrf_token]")["value"]
    page = prober.post("/en/probe/", {"csrf_token": other if whose == "another's" else ""})
    assert page.status == 400
    assert "nothing was changed" in page.text
    assert row_counts(app.extensions["database"])["learners"] == 0
    assert prober.follow("#error a").url == "/en/probe/"


def test_an_edited_session_cookie_counts_for_nothing(prober):
    genuine = prober.client.get_cookie("spades_session").value
    prober.client.set_cookie("spades_session", genuine.rpartition(".")[0] + ".edited")
    assert prober.press("join").status == 400


def test_a_page_left_open_for_a_month_still_works(prober, monkeypatch):
    later = time.time() + 30 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: later)
    assert prober.press("join").one("#learner").text


def test_a_key_is_kept_on_a_file_system_without_links(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "hardlink_to", Mock(side_effect=PermissionError))
    assert _kept_key(tmp_path / "key") == _kept_key(tmp_path / "key") != ""


def test_workers_that_start_together_get_one_private_key(tmp_path):
    path = tmp_path / "new/secret-key"
    with ThreadPoolExecutor(8) as pool:
        keys = set(pool.map(_kept_key, [path] * 8))
    assert keys == {path.read_text()}
    assert path.stat().st_mode & 0o077 == 0
    assert list(path.parent.iterdir()) == [path]
