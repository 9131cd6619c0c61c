"""A hundred tables of four people at once, beside one alone. Every person polls as their browser would."""

import asyncio
import random
import re
import time
from collections import defaultdict
from contextlib import suppress
from html import unescape
from statistics import median
from urllib.parse import urlencode, urlsplit

import brotli

from benchmarks.speed.measuring import Finding, next_move, p95, running_site

TABLES = 100
SECONDS = 60
MOVE_SECONDS = 2
POLL_SECONDS = 1
# The lone table plays this much faster, so that its p95 rests on enough moves.
HASTE_ALONE = 4
PROBES = 500

_NEWS = re.compile(r'data-news="([^"]*revision=(\d+)[^"]*)"')
_MAY_ACT = re.compile(r'data-my-turn|name="go"')


def hundred_tables(gunicorn=False):
    with running_site(gunicorn=gunicorn) as site:
        yield from asyncio.run(_measure(site.port))


async def _measure(port):
    lone = await _seat_four(port)
    await _play([lone], seconds=5, haste=HASTE_ALONE)
    alone = await _play([lone], SECONDS * 2 // 3, HASTE_ALONE)
    polls, healths = [], []
    await lone[0].poll()
    for _ in range(PROBES):
        polls.append(await _probe(lone[0], lone[0].news, 204))
        healths.append(await _probe(lone[0], "/healthz", 200))
    together = await _play([await _seat_four(port) for _ in range(TABLES)], SECONDS)

    moves, lags = together["move"], together["lag"]
    load = f"{TABLES} tables ({len(moves)} moves, {len(together['poll'])} unchanged polls, no error)"
    return [
        Finding("moves made / due", len(moves), TABLES * SECONDS / MOVE_SECONDS, "moves", least=0.99),
        Finding(f"p95 of a move, {load} / one alone", p95(moves), p95(alone["move"]), "ms", most=3),
        Finding("median of an unchanged poll / /healthz", median(polls), median(healths), "ms", most=2),
        Finding(
            "the same, under that load", median(together["poll"]), median(together["health"]), "ms", most=2
        ),
        Finding(
            "p95 of the wait to see another's move / the poll's interval plus a move's p95",
            p95(lags),
            POLL_SECONDS * 1000 + p95(moves),
            "ms",
            most=1,
        ),
        Finding("the longest such wait / the same", max(lags), POLL_SECONDS * 1000 + p95(moves), "ms"),
    ]


class _Browser:
    """Just enough HTTP, since the clients share two cores with the server. Any error ends the run."""

    def __init__(self, port):
        self.port, self.cookies, self.idle = port, {}, []
        self.html, self.revision = "", -1

    async def request(self, path, fields=None, expected=(200, 204, 303)):
        body = urlencode(fields or {})
        lines = [
            f"{'POST' if fields else 'GET'} {path} HTTP/1.1",
            "Host: localhost",
            "Accept-Encoding: gzip, br",
            f"Cookie: {'; '.join(self.cookies.values())}",
            *(["HX-Request: true"] if self.html else []),
            *(
                [f"Content-Length: {len(body)}", "Content-Type: application/x-www-form-urlencoded"]
                if fields
                else []
            ),
        ]
        reader, writer, head = await self._send("\r\n".join([*lines, "", body]).encode())
        first, *rest = head.decode().strip().split("\r\n")
        pairs = [(name.title(), value) for name, _, value in (line.partition(": ") for line in rest)]
        status, headers = int(first.split()[1]), dict(pairs)
        data = await reader.readexactly(int(headers.get("Content-Length", 0)))
        if status not in expected:
            raise RuntimeError(f"{path} answered {status}")
        if headers.get("Connection") == "close":
            writer.close()
        else:
            self.idle.append((reader, writer))
        for cookie in (value.partition(";")[0] for name, value in pairs if name == "Set-Cookie"):
            self.cookies[cookie.partition("=")[0]] = cookie
        text = (brotli.decompress(data) if "Content-Encoding" in headers else data).decode()
        return headers.get("Location", text)

    async def _send(self, message):
        """As a browser does, it takes another connection if the server has just closed a kept one."""
        while self.idle:
            reader, writer = self.idle.pop()
            with suppress(ConnectionError, asyncio.IncompleteReadError):
                writer.write(message)
                return reader, writer, await reader.readuntil(b"\r\n\r\n")
            writer.close()
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(message)
        return reader, writer, await reader.readuntil(b"\r\n\r\n")

    def hang_up(self):
        while self.idle:
            self.idle.pop()[1].close()

    def show(self, html):
        news, revision = _NEWS.search(html).groups()
        if int(revision) > self.revision:
            self.html, self.news, self.revision = html, unescape(news), int(revision)

    async def poll(self):
        """Whether there was news."""
        if html := await self.request(self.news):
            self.show(html)
        return bool(html)

    async def submit(self, page, path, **fields):
        token = re.search(r'name="csrf_token" value="([^"]*)"', await self.request(page))[1]
        return await self.request(path, {"csrf_token": token, **fields})


async def _seat_four(port):
    host, *guests = people = [_Browser(port) for _ in range(4)]
    url = await host.submit("/en/play/", "/en/play/friends", nickname="Host", clock="on")
    invitation = urlsplit(re.search(r'id="invitation" href="([^"]*)"', await host.request(url))[1]).path
    for guest, seat in zip(guests, "NEW", strict=True):
        await guest.submit(invitation, invitation, nickname=f"Guest {seat}", seat=seat)
    await host.submit(url, f"{url}room", go="")
    for person in people:
        person.url = url
        person.show(await person.request(url))
        person.hang_up()
    return people


async def _probe(browser, path, status):
    """On a new connection, as a poll mostly is: waitress closes one after an empty reply."""
    browser.hang_up()
    started = time.perf_counter()
    await browser.request(path, expected=[status])
    return _since(started)


async def _play(tables, seconds, haste=1):
    """Milliseconds, by what was timed."""
    times, start = defaultdict(list), time.perf_counter()

    async def beats(interval, extra=0):
        """People do not keep step, so each has a moment of their own."""
        moment = start + random.random() * interval
        for _ in range(round(seconds / interval) + extra):
            await asyncio.sleep(moment - time.perf_counter())
            yield
            moment += interval

    async def watch(person, unseen):
        async for _ in beats(POLL_SECONDS / haste, extra=3):
            started = time.perf_counter()
            if not await person.poll():
                times["poll"].append(_since(started))
            while unseen and unseen[0][0] <= person.revision:
                times["lag"].append(_since(unseen.pop(0)[1]))

    async def move(unseen):
        async for _ in beats(MOVE_SECONDS / haste):
            latest = max(person.revision for person in unseen)
            if mover := next(
                (each for each in unseen if each.revision == latest and _MAY_ACT.search(each.html)), None
            ):
                started = time.perf_counter()
                for other in unseen.keys() - {mover}:
                    unseen[other].append((latest + 1, started))
                reply = await mover.request(mover.url, next_move(mover.html))
                times["move"].append(_since(started))
                if 'id="message"' in reply:
                    raise RuntimeError("a move was turned down")
                mover.show(reply)

    async def probe(browser):
        async for _ in beats(0.1):
            times["health"].append(await _probe(browser, "/healthz", 200))

    tasks = [probe(_Browser(tables[0][0].port))]
    for people in tables:
        unseen = {person: [] for person in people}  # the revision and the time of each move not yet seen
        tasks += [move(unseen), *(watch(person, unseen[person]) for person in people)]
    await asyncio.gather(*tasks)
    return times


def _since(started):
    return (time.perf_counter() - started) * 1000
