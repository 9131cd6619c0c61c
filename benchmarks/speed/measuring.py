import math
import re
import time
from contextlib import contextmanager
from dataclasses import dataclass
from statistics import quantiles
from tempfile import TemporaryDirectory

from tests.support.server import Server
from tests.support.tour import wait_for_search

_HIDDEN = re.compile(r'<input type="hidden" name="(\w+)" value="([^"]*)"')
_BUTTONS = [
    re.compile(r'name="(?P<name>card)" value="(?P<value>..)"(?![^>]*aria-disabled)'),
    re.compile(r'name="(?P<name>bid)" value="(?P<value>3)"'),
    re.compile(r'name="(?P<name>go)"(?: value="(?P<value>[^"]*)")?'),
]


@dataclass
class Finding:
    name: str
    measured: float
    baseline: float
    unit: str
    least: float = 0
    most: float = math.inf

    @property
    def is_met(self):
        return self.least <= self.measured / self.baseline <= self.most

    def __str__(self):
        line = f"{self.name}: {self.measured:.1f} / {self.baseline:.1f} {self.unit}"
        line += f" = {self.measured / self.baseline:.2f}"
        if not self.least and self.most == math.inf:
            return line
        target = f"at least {self.least}" if self.least else f"at most {self.most}"
        return f"{line} ({target}: {'met' if self.is_met else 'MISSED'})"


@contextmanager
def running_site(folder=None, gunicorn=False):
    """`spades-tutorial serve` on SQLite. All the load comes from one address, so rates are not limited."""
    settings = {"DATABASE_URL": "", "RATE_LIMITS": "off"}
    with (
        TemporaryDirectory() as scratch,
        Server({"DATA_DIR": folder or scratch, **settings}, gunicorn=gunicorn) as server,
    ):
        wait_for_search(server.visitor())
        yield server


def timed(action, *arguments, **options):
    """Milliseconds until the reply has arrived. Any status but 200 ends the run."""
    started = time.perf_counter()
    page = action(*arguments, **options)
    elapsed = time.perf_counter() - started
    if page.status != 200:
        raise RuntimeError(f"{page.url} answered {page.status}: {page.text[:200]}")
    return elapsed * 1000


def timed_move(table):
    if "data-retry>" in table.page.html:
        raise RuntimeError("the bots were too busy to answer")
    return timed(table.visitor.post, table.url, next_move(table.page.html), htmx=True)


def next_move(html):
    """The fields of `AtTable.next_move`. Parsing each page would take a third of a core from the server."""
    button = next(filter(None, (each.search(html) for each in _BUTTONS)))
    return dict(_HIDDEN.findall(html)) | {button["name"]: button["value"] or ""}


def p95(times):
    return quantiles(times, n=20)[-1]
