"""Keeping templates cheap: each is compiled once, and a piece that has not changed is not drawn again."""

import threading
from collections.abc import Callable, Hashable, MutableMapping
from functools import lru_cache
from typing import Any

from flask import request
from flask.templating import Environment
from flask_babel import get_locale
from jinja2 import Template

_loading = threading.RLock()
# Every card in every language, and a few pieces for each person at a hundred tables.
_PIECES_KEPT = 4096


class CompileOnceEnvironment(Environment):
    def get_template(self, *arguments: Any, **options: Any) -> Template:
        # Jinja would compile it in every request that finds it missing.
        with _loading:
            return super().get_template(*arguments, **options)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's chain of mappings is walked name by name at every import and include.
        return super().make_globals(d) if d else self.globals


def drawn(macro: Callable[..., str], *arguments: Hashable) -> str:
    """What an imported macro gives. It may depend on its arguments and the language, and on nothing else."""
    return _drawn((get_locale(), request.script_root), macro, arguments)


@lru_cache(maxsize=_PIECES_KEPT)
def _drawn(_setting: Hashable, macro: Callable[..., str], arguments: tuple[Hashable, ...]) -> str:
    return macro(*arguments)
