"""The names under which the site answers."""

import re
from collections.abc import Collection
from ipaddress import IPv6Address

from flask import Flask, Request
from werkzeug.exceptions import SecurityError
from werkzeug.routing import MapAdapter

_HOST = re.compile(r"(?P<name>(?:[a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}\.?|\[[0-9a-f:.]+\])(?::[0-9]{1,5})?")
_WILDCARD = re.compile(r"\*?\.|")


class Site(Flask):
    """Checks the host itself. Werkzeug blanks a name such as `ali_pc`, and cannot trust an IPv6 address."""

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        if request is None:
            return super().create_url_adapter(request)
        host = (request.headers.get("Host") or request.host).lower()
        if not _is_served(host, self.config["TRUSTED_HOSTS"]):
            raise SecurityError(f"Host {host!r} is not trusted.")
        request.host = host.removesuffix(":443" if request.is_secure else ":80")
        return self.url_map.bind_to_environ(request.environ, server_name=request.host, subdomain="")


def read_trusted_host(text: str) -> str:
    """A host's own spelling of a name, as browsers will send it. Raises ValueError if none could."""
    host = _WILDCARD.sub("", text, count=1)
    wildcard = text.removesuffix(host)
    if host.count(":") > 1 and not host.startswith("["):
        host = f"[{host}]"
    return wildcard + _name(host.encode("idna").decode().lower())


def _name(host: str) -> str:
    """Without the port, and in one spelling."""
    if not (match := _HOST.fullmatch(host)):
        raise ValueError(host)
    name = match["name"]
    return f"[{IPv6Address(name[1:-1])}]" if name.startswith("[") else name.removesuffix(".")


def _is_served(host: str, trusted: Collection[str] | None) -> bool:
    try:
        name = _name(host)
    except ValueError:
        return False
    return not trusted or any(_matches(name, pattern) for pattern in trusted)


def _matches(name: str, pattern: str) -> bool:
    if pattern.startswith("*."):
        return name.endswith(pattern[1:])
    return f".{name}".endswith(pattern) if pattern.startswith(".") else name == pattern
