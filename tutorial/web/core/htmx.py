"""The pinned htmx file: its place on the CDN, and the copy that the site serves when that is out of reach."""

import base64
import hashlib
import shutil
import subprocess
import tarfile
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

VERSION = "2.0.11"
CDN_URL = f"https://cdn.jsdelivr.net/npm/htmx.org@{VERSION}/dist/htmx.min.js"
INTEGRITY = "sha384-2OatzQy1H+Zd/IIrjr1TcuDGqLXeHhbooAyJY1KdQMKnr4LZ22k31GBLdYKHmVjg"


def kept_copy(path: Path) -> bytes | None:
    script = path.read_bytes() if path.is_file() else b""
    return script if _is_true_copy(script) else None


def fetch(path: Path, *, use_cdn: bool) -> bool:
    """Make sure that `path` holds the pinned file, and say whether it does."""
    if kept_copy(path):
        return True
    for source in (_from_cdn, _from_npm) if use_cdn else (_from_npm,):
        try:
            script = source()
        except (OSError, HTTPException, subprocess.SubprocessError, tarfile.TarError, KeyError):
            continue
        if _is_true_copy(script):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(script)
            return True
    return False


def _is_true_copy(script: bytes) -> bool:
    return f"sha384-{base64.b64encode(hashlib.sha384(script).digest()).decode()}" == INTEGRITY


def _from_cdn() -> bytes:
    with urlopen(CDN_URL, timeout=5) as reply:
        return bytes(reply.read())


def _from_npm() -> bytes:
    with TemporaryDirectory() as folder:
        command = [shutil.which("npm") or "npm", "pack", "--fetch-retries=0", f"htmx.org@{VERSION}"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=30)
        with tarfile.open(Path(folder, f"htmx.org-{VERSION}.tgz")) as package:
            script = package.extractfile("package/dist/htmx.min.js")
            return script.read() if script else b""
