"""A match for the review to look back on."""

from random import Random

from tests.support.table import AtTable
from tutorial.bots.search import wait_until_ready
from tutorial.table import turns
from tutorial.web.features.play import forms


def sit_down_to_fixed_deals(visitor, monkeypatch, language="en", **choices):
    wait_until_ready()
    monkeypatch.setattr(turns, "_lot", Random(1))
    monkeypatch.setattr(forms, "randbits", lambda bits: 1)
    quick = {"guidance": "off", "partner": "club", "opponents": "club", "teaching": []}
    return AtTable(visitor, language, **{**quick, **choices})


def overbid_and_play_out(table):
    table.play_until("#bid-8", htmx=True)
    table.press("bid", 8, htmx=True)
    table.play_until("#deal-score", htmx=True)
