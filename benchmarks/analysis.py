"""Each page of the analysis board beside a hint at a table: whole requests, in turns, by processor time."""

import time
from collections import defaultdict
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import click

from benchmarks.speed.measuring import Finding, p95
from tests.support.table import AtTable
from tests.support.visitor import Visitor
from tutorial.bots import club
from tutorial.bots.search import wait_until_ready
from tutorial.coach.verdicts import has_real_choice
from tutorial.spades import Deal, Seat, hand_text, shuffled_hands
from tutorial.spades.notation import deal_text, view_text
from tutorial.spades.rules import PLAIN
from tutorial.table import searching
from tutorial.web import create_app


def milliseconds(request, *arguments, **options):
    searching._analysis.cache_clear()
    started = time.process_time()
    reply = request(*arguments, **options)
    spent = (time.process_time() - started) * 1000
    return spent, reply


def questions(deal):
    """The board's addresses for the seat in turn."""
    view = deal.view()
    yield "all four hands", "deal", {"deal": deal_text(deal), "step": len(deal.actions)}
    if view.legal_bids:
        yield "a typed hand", "", {"hand": hand_text(view.hand)}
        return
    yield "tricks tapped in", "position", {"view": view_text(view)}
    told = {"hand": hand_text(view.hand), "trick": hand_text(view.trick.cards)}
    told |= {f"bid_{seat.lower()}": bid for seat, bid in view.bids.items()}
    told |= {f"won_{seat.lower()}": won for seat, won in view.tricks_won.items()}
    voids = [seat + suit for seat, suits in view.voids.items() for suit in suits]
    yield "a snapshot", "snapshot", {**told, "void": voids}


def decisions(random):
    """South's, when club bots play."""
    deal = Deal.start(PLAIN, random.choice(list(Seat)), shuffled_hands(random))
    while not deal.score:
        if deal.turn is Seat.SOUTH and has_real_choice(deal.view()):
            yield deal
        deal = deal.apply(club.choose(deal.view()))


def hint_times(visitor):
    """At each turn of one deal that offers a hint."""
    table = AtTable(visitor, guidance="hints", partner="club", opponents="club", teaching=[])
    while not table.page.select("#deal-score"):
        if table.page.select("button[name=hint]"):
            _method, url, fields = visitor.filled_in("button[name=hint]")
            spent, reply = milliseconds(visitor.client.post, url, data=fields, headers={"HX-Request": "true"})
            assert reply.status_code == 200
            visitor.get(table.url)
            yield spent
        table.step()


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--deals", type=click.IntRange(min=2), default=40)
def main(deals):
    wait_until_ready()
    hints, pages, random = [], defaultdict(list), Random(1)
    with TemporaryDirectory() as folder:
        visitor = Visitor(create_app({"DATA_DIR": folder, "RATE_LIMITS": "off"}).test_client())
        for number in range(deals + 1):
            if number == 1:  # The first deal has compiled the templates.
                hints, pages = [], defaultdict(list)
            hints += hint_times(visitor)
            for name, page, query in (each for deal in decisions(random) for each in questions(deal)):
                spent, reply = milliseconds(visitor.client.get, f"/en/analysis/{page}", query_string=query)
                assert 'id="advice"' in reply.text, query
                pages[name].append(spent)
    findings = [
        Finding(f"{name} / a hint, {label} of {len(times)}", figure(times), figure(hints), "ms", most=3)
        for name, times in pages.items()
        for label, figure in (("median", median), ("p95", p95))
    ]
    click.echo("\n".join(map(str, findings)))
    raise SystemExit(not all(finding.is_met for finding in findings))


if __name__ == "__main__":
    main()
