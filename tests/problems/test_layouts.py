from random import Random

import pytest

from tutorial.problems.layouts import holders_for
from tutorial.problems.selfplay import played_deal
from tutorial.spades import NIL, Phase, Seat
from tutorial.spades.notation import read_rules


@pytest.mark.parametrize("rules", ["jokers,bidding:whiz", "standard,bidding:suicide"])
def test_a_nil_that_may_be_forced_does_not_rule_out_the_top_trump(rules):
    rules, met = read_rules(rules), 0
    top_trump = max(card for card in rules.cards if card.is_spade)
    for seed in range(60):
        deal = next(each for each in played_deal(rules, Random(seed)) if each.phase is Phase.PLAYING)
        holder = next(seat for seat in Seat if top_trump in deal.hands[seat])
        met += deal.bids[holder] == NIL
        assert holder in holders_for(deal.view(holder.left))[top_trump]
    assert met
