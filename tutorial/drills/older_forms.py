"""A view and a deal field by field, as release 1 stored them. Fingerprints are still hashes of this form."""

from tutorial.drills.fragments import read_tricks, tricks_json
from tutorial.spades import Deal, Position, Rules, Seat, View, as_bid, hand, hand_text, parse_action
from tutorial.spades.notation import Json, read_totals, totals_json

_CARD_FIELDS = ("hand", "gave", "received")


def view_fields(view: View) -> Json:
    return {
        **_setting_fields(view),
        **{name: hand_text(getattr(view, name)) for name in _CARD_FIELDS},
        "seat": view.seat,
        "looked": "".join(sorted(view.looked)),
        "bids": view.bids_in_order,
        "passed": "".join(view.passed),
        "declined": "".join(sorted(view.declined)),
        "tricks": tricks_json(view.tricks),
    }


def read_view_fields(rules: Rules, fields: Json) -> View:
    cards: Json = {name: hand(fields[name]) for name in _CARD_FIELDS}
    return View(
        rules=rules,
        **_read_setting(fields) | cards,
        seat=Seat(fields["seat"]),
        looked=frozenset(map(Seat, fields["looked"])),
        bids_in_order=tuple(map(as_bid, fields["bids"])),
        passed=tuple(map(Seat, fields["passed"])),
        declined=frozenset(map(Seat, fields["declined"])),
        tricks=read_tricks(rules, fields["tricks"]),
    )


def deal_fields(deal: Deal) -> Json:
    dealt = {seat: hand_text(cards) for seat, cards in deal.dealt.items()}
    return {**_setting_fields(deal), "dealt": dealt, "actions": " ".join(map(str, deal.actions))}


def read_deal_fields(rules: Rules, fields: Json) -> Deal:
    hands = {seat: hand(fields["dealt"][seat]) for seat in Seat}
    actions = map(parse_action, fields["actions"].split())
    return Deal.start(rules, hands=hands, **_read_setting(fields)).apply(*actions)


def _setting_fields(position: Position) -> Json:
    return {"dealer": position.dealer, "before": totals_json(position.before), "number": position.number}


def _read_setting(fields: Json) -> Json:
    dealer, before = Seat(fields["dealer"]), read_totals(fields["before"])
    return {"dealer": dealer, "before": before, "number": fields["number"]}
