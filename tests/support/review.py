"""A match for the review to look back on."""

from dataclasses import replace
from random import Random

from tests.support.table import AtTable, stored_player
from tutorial.bots.search import wait_until_ready
from tutorial.spades import LOOK, Match, shuffled_hands
from tutorial.store.database import transaction
from tutorial.store.matches import save_player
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


def overbid_for(deals, store, url):
    """Give the match at that address so many deals, with nobody near the target. Returns their scores."""
    stored, lot = stored_player(store, url), Random(1)
    player, scores = stored.player, []
    deal = player.deal.rewound()
    with transaction(store):
        for _ in range(deals):
            deal = deal.next_deal(shuffled_hands(lot, deal.rules)) if deal.score else deal
            while not deal.score:
                view = deal.view()
                deal = deal.apply(view.legal_cards[0] if view.legal_cards else 6 if view.hand else LOOK)
            table = replace(player.table, match=Match((deal,)))
            stored = save_player(store, stored, replace(player, table=table))
            scores.append(deal.score)
    return scores
