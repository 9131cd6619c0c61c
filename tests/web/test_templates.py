import time
from concurrent.futures import ThreadPoolExecutor

from jinja2 import FunctionLoader

from tutorial.web.core.templates import CompileOnceEnvironment


def test_requests_that_arrive_together_compile_a_template_once(app):
    loaded = []

    def load(name):
        loaded.append(name)
        time.sleep(0.02)  # lets the others arrive
        return "text"

    assert isinstance(app.jinja_env, CompileOnceEnvironment)
    environment = CompileOnceEnvironment(app, loader=FunctionLoader(load))
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(environment.get_or_select_template, ["page.html"] * 8))
    assert loaded == ["page.html"]
