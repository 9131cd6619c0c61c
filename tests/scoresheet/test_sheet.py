from tutorial.scoresheet.sheet import Figures, Sheet
from tutorial.spades import Rules, Seat

BIDS = dict.fromkeys(Seat, 3)
TRICKS = {**BIDS, Seat.NORTH: 4}


def test_a_sheet_stored_without_keys_gives_every_deal_its_own():
    deal = {"bids": BIDS, "tricks": TRICKS}
    stored = {
        "rules": Rules().to_json(),
        "names": dict.fromkeys(Seat, ""),
        "first_dealer": "W",
        "deals": [deal, deal],
        "removed": {"number": 1, **deal},
    }
    sheet = Sheet.from_json(stored).restored().with_figures(4, Figures(BIDS, TRICKS))
    assert len({deal.key for deal in sheet.deals}) == 4
    shorter = sheet.without(sheet.keys[0])
    assert Sheet.from_json(shorter.to_json()).restored() == sheet
