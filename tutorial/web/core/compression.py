"""Flask-Compress compresses every reply, and a body that never changes only once."""

from hashlib import sha256

from flask import Flask, Response, g
from flask_compress import Compress


def init_app(app: Flask) -> None:
    app.config.update(
        COMPRESS_ALGORITHM=["br", "gzip"],
        COMPRESS_STREAMS=False,
        COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False,
        COMPRESS_CACHE_BACKEND=_KeptWithBody,
        COMPRESS_CACHE_KEY=lambda _request: "",
    )
    Compress(app)


class FixedBody:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.fingerprint = sha256(data).hexdigest()[:10]
        self._compressed: dict[str, bytes] = {}

    def response(self, mimetype: str) -> Response:
        g.compressed = self._compressed
        return Response(self.data, mimetype=mimetype)


class _KeptWithBody:
    """Compressed copies last as long as their `FixedBody`. Any other reply's are dropped with the request."""

    def get(self, algorithm: str) -> bytes | None:
        copies: dict[str, bytes] = g.setdefault("compressed", {})
        return copies.get(algorithm)

    def set(self, algorithm: str, data: bytes) -> None:
        g.compressed[algorithm] = data
