import gzip

import brotli
import pytest

from tutorial.paths import PACKAGE


def test_a_static_file_is_fingerprinted_compressed_and_cached_for_good(visitor):
    url = visitor.get("/en/").one("script[src*=loader]")["src"]
    reply = visitor.client.get(url, headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(reply.data) == (PACKAGE / "web/static/js/loader.js").read_bytes()
    assert reply.headers["Cache-Control"] == "public, max-age=31536000, immutable"
    assert set(reply.vary) == {"Accept-Encoding"}
    assert "Set-Cookie" not in reply.headers
    assert "javascript" in reply.mimetype


def test_an_old_fingerprint_gets_the_file_but_may_not_keep_it(client):
    reply = client.get("/static/0123456789/js/loader.js")
    assert (reply.status_code, reply.headers["Cache-Control"]) == (200, "no-store")


def test_only_static_files_are_served(client):
    assert client.get("/static/0123456789/../settings.py").status_code == 404


def test_an_altered_copy_of_htmx_is_not_served(make_app, tmp_path):
    (tmp_path / "htmx.js").write_text("alert(1)")
    assert "data-fallback" not in make_app(HTMX_FILE=tmp_path / "htmx.js").test_client().get("/en/").text


def test_pages_are_compressed_and_kept_apart_from_their_fragments(client):
    reply = client.get("/en/rules/", headers={"Accept-Encoding": "gzip"})
    assert b"<html" in gzip.decompress(reply.data)
    assert {"HX-Request", "Accept-Encoding"} <= set(reply.vary)


@pytest.mark.parametrize(("algorithm", "library"), [("gzip", gzip), ("br", brotli)])
def test_each_reply_is_compressed_from_its_own_body(client, algorithm, library):
    sprite = "/static/0123456789/cards.svg"
    for url in 2 * ["/en/rules/aim/", "/tr/rules/aim/", sprite, "/en/search/?q=nil", "/en/search/?q=bag"]:
        reply = client.get(url, headers={"Accept-Encoding": algorithm})
        assert library.decompress(reply.data) == client.get(url).data


def test_only_a_page_that_changes_is_compressed_again(client, monkeypatch):
    bodies = []
    monkeypatch.setattr(brotli, "compress", lambda data, **_: bodies.append(data) or data)
    for url in 2 * ["/en/rules/nil/?once", "/en/search/?q=nil"]:
        client.get(url, headers={"Accept-Encoding": "br"})
    assert len(bodies) == 3
