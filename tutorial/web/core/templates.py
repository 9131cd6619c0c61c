"""Compiling each template once. Jinja would compile it in every request that finds it missing."""

import threading
from typing import Any

from flask.templating import Environment
from jinja2 import Template

_loading = threading.RLock()


class CompileOnceEnvironment(Environment):
    def get_template(self, *arguments: Any, **options: Any) -> Template:
        with _loading:
            return super().get_template(*arguments, **options)
