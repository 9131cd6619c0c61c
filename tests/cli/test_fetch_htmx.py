"""Against stand-ins for the CDN and for npm, and a stand-in script."""

import base64
import hashlib
import tarfile

import pytest
from click.testing import CliRunner

from tutorial.cli import main
from tutorial.web.core import htmx

SCRIPT = b"var htmx = {}"


@pytest.fixture
def fetch(tmp_path, monkeypatch):
    """Run the command with these files on offer; returns its exit code and what it kept."""
    monkeypatch.setattr(
        htmx, "INTEGRITY", "sha384-" + base64.b64encode(hashlib.sha384(SCRIPT).digest()).decode()
    )
    monkeypatch.setattr(htmx, "CDN_URL", (tmp_path / "cdn.js").as_uri())
    monkeypatch.setenv("PATH", str(tmp_path))
    kept = tmp_path / "cache/htmx.js"

    def fetch(cdn=None, npm=None, **environment):
        if cdn:
            (tmp_path / "cdn.js").write_bytes(cdn)
        if npm:
            (tmp_path / "npm.js").write_bytes(npm)
            with tarfile.open(tmp_path / "npm.tgz", "w:gz") as package:
                package.add(tmp_path / "npm.js", "package/dist/htmx.min.js")
            (tmp_path / "npm").write_text(
                f"#!/bin/sh\n/bin/cp {tmp_path}/npm.tgz htmx.org-{htmx.VERSION}.tgz"
            )
            (tmp_path / "npm").chmod(0o700)
        result = CliRunner().invoke(main, "fetch-htmx", env={"SPADES_HTMX_FILE": str(kept), **environment})
        return result.exit_code, kept.read_bytes() if kept.exists() else None

    return fetch


def test_the_cdn_is_enough_and_is_asked_only_once(fetch):
    assert fetch(cdn=SCRIPT) == (0, SCRIPT)
    assert fetch(cdn=b"altered") == (0, SCRIPT)


@pytest.mark.parametrize("cdn", [None, b"altered"])
def test_npm_stands_in_for_the_cdn(fetch, cdn):
    assert fetch(cdn=cdn, npm=SCRIPT) == (0, SCRIPT)


def test_an_altered_file_is_never_kept(fetch):
    assert fetch(cdn=b"altered", npm=b"altered") == (1, None)


def test_the_setting_skips_the_cdn(fetch):
    assert fetch(cdn=SCRIPT, SPADES_HTMX_CDN="off") == (1, None)
