"""A guided learner hears why a bot partner's odd-looking card was good, on their next turn."""

from contextlib import suppress

from tutorial.coach.surprises import Surprise, odd_card, surprise
from tutorial.table.searching import searching, shared_analysis
from tutorial.table.state import Player, TableError


def partners_surprise(player: Player) -> Surprise | None:
    setup, deal = player.table.setup, player.deal
    is_told = player.help.is_guided and player.is_to_move and player.seat.partner in setup.bots
    if is_told and (odd := odd_card(player.view)):
        before = deal.rewound(deal.actions.index(odd.card))
        with suppress(TableError), searching() as effort:
            return surprise(shared_analysis(before.view(), setup.seed_at(before), effort, setup.players), odd)
    return None
