from dataclasses import replace

import pytest

from tests.support.tables import table_after
from tutorial.coach.surprises import odd_card
from tutorial.spades import Match, Rules, Seat, card
from tutorial.spades.notation import read_deal
from tutorial.table import Guidance

# North has just put the spade ace on South's winning eight, and led a diamond. The contract is made.
SHEDDING = read_deal(
    Rules(),
    "AQ52.T6.AKT8762._KJT7.92.9.AJT953_983.K873.543.K76_64.AQJ54.QJ.Q842~1.2.4.4.D3.DJ.DK.D9.DA.S7.D4.DQ."
    "CA.C6.C2.S2.H6.H2.HK.HA.HQ.HT.H9.H3.HJ.S5.ST.H7.C3.CK.C4.D2.C7.C8.SQ.C5.D6.SJ.D5.H4.C9.S3.CQ.D7.H8.H5."
    "D8.SK.CT.S8.S4.SA.DT.CJ~E~0.0_0.0~1",
)


@pytest.mark.parametrize(("guidance", "is_told"), [(Guidance.GUIDED, True), (Guidance.OFF, False)])
def test_a_guided_learner_hears_why_the_partner_took_their_trick(sit, guidance, is_told):
    player = table_after(guidance=guidance)
    page = sit(replace(player, table=replace(player.table, match=Match((SHEDDING,))))).page
    words = "with the ace of spades for a reason. Kept for later, that card could have won a bag."
    assert (words in page.text) is is_told


def test_only_a_card_since_the_learners_own_is_odd():
    assert odd_card(SHEDDING.view()).card == card("SA")
    assert odd_card(SHEDDING.rewound(8).view(Seat.SOUTH)) is None
    assert odd_card(SHEDDING.apply(*SHEDDING.view().legal_cards).view(Seat.SOUTH)) is None
