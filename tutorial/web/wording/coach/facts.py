"""The placeholders that a sentence about a move may use."""

from flask_babel import gettext as _

from tutorial.bots.counting import count_hand
from tutorial.bots.outlook import deficit
from tutorial.coach.notes import nil_danger, unguarded_spade
from tutorial.spades import NIL, Action, Card, Suit, View, of_suit, tricks_bid
from tutorial.web.wording import card_label, card_name, suit_name
from tutorial.web.wording.coach.advice import action_name
from tutorial.web.wording.coach.counts import in_halves
from tutorial.web.wording.prices import rule_figures


def filled(message: str, view: View, action: Action, rival: Action | None = None) -> str:
    heard = sum(map(tricks_bid, view.bids.values()))
    facts: dict[str, object] = {**rule_figures(view.rules), "deficit": deficit(view), "heard": heard}
    if isinstance(action, int):
        facts["count"] = in_halves(count_hand(view.rules, view.hand).tricks)
        honour = unguarded_spade(view)
        facts |= {
            "unguarded": honour and card_label(honour),
            "above": len(_higher(view, honour)) if honour else 0,
        }
    if action == NIL and (danger := nil_danger(view)):
        facts["danger"] = card_name(danger)
    if isinstance(action, Card):
        facts |= {"suit": suit_name(action.suit), "own_best": card_name(max(of_suit(view.hand, action.suit)))}
        higher = _higher(view, action)
        facts |= {
            "card": card_name(action),
            "higher": len(higher),
            "over": card_name(max(higher, default=action)),
        }
        facts["lower"] = sum(each < action for each in of_suit(view.unseen, action.suit))
        facts |= {"they_need": view.tricks_needed(view.seat.team.other), "left": view.tricks_left}
    if view.trick.suit_led:
        facts |= {"led": suit_name(view.trick.suit_led), "best": card_name(view.trick.winning_card)}
        facts["low_trump"] = card_name(min(of_suit(view.hand, Suit.SPADES), default=view.hand[0]))
    if isinstance(rival, int):
        facts["rival_bid"] = rival
    if isinstance(rival, Card):
        facts |= {"rival": action_name(rival), "rival_suit": suit_name(rival.suit)}
        facts["rival_best"] = card_name(max(of_suit(view.hand, rival.suit)))
        facts["over_rival"] = card_name(max(_higher(view, rival), default=rival))
    return _(message, **facts)


def _higher(view: View, card: Card) -> list[Card]:
    return [each for each in of_suit(view.unseen, card.suit) if each > card]
