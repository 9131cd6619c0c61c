"""The names of the presets, links to a rule, and why the rules refuse an action."""

from collections.abc import Iterable
from dataclasses import replace

from flask import url_for
from flask_babel import gettext as _
from flask_babel import ngettext, pgettext

from tutorial.spades import PRESETS, Action, Card, Refusal, Rules, View, is_nil
from tutorial.spades.bids import SUICIDE_MINIMUM
from tutorial.spades.cards import count_trumps
from tutorial.spades.notation import rules_text
from tutorial.spades.totals import TRAILING_MARGIN
from tutorial.web.core.visitor import current_rules, reading_rules
from tutorial.web.wording.cards import card_name, suit_name

_RULES = {
    Refusal.MUST_FOLLOW_SUIT: "tricks#follow-suit",
    Refusal.SPADES_NOT_BROKEN: "tricks#breaking-spades",
    Refusal.PARTNER_BID_NIL: "nil#nil",
    Refusal.NO_BLIND_NIL: "nil#blind-nil",
    Refusal.NOT_FAR_ENOUGH_BEHIND: "nil#blind-nil",
    Refusal.CARDS_ALREADY_SEEN: "nil#blind-nil",
    Refusal.PASS_TWO_CARDS: "nil#exchange",
    Refusal.NO_NIL: "options#no-nil",
    Refusal.BELOW_BOARD: "options#board",
    Refusal.MIRROR_BID: "options#mirror",
    Refusal.WHIZ_BID: "options#whiz",
    Refusal.SUICIDE_BID: "options#suicide",
}


def preset_name(preset: str) -> str:
    return {
        "standard": pgettext("preset", "Standard"),
        "turkish": pgettext("preset", "Turkish table"),
        "hungarian": pgettext("preset", "Hungarian table"),
        "jokers": pgettext("preset", "Jokers table"),
    }[preset]


def rules_name(rules: Rules) -> str:
    if rules.preset:
        return preset_name(rules.preset)
    return rules_with_target(rules) if apart_from_target(rules).preset else _("House rules")


def apart_from_target(rules: Rules) -> Rules:
    """Another target alone does not make house rules."""
    return replace(rules, target=PRESETS[rules.nearest_preset].target)


def rules_with_target(rules: Rules) -> str:
    return f"{rules_name(apart_from_target(rules))} · {rules.target}"


def rule_url(rule: str, rules: Rules | None = None) -> str:
    """The address of `page` or `page#anchor` of the rules, as they are in a game played by `rules`."""
    slug, _hash, anchor = rule.partition("#")
    rules = rules or reading_rules()
    under = None if rules == current_rules() else rules_text(rules)
    return url_for("rules.page", slug=slug, under=under, _anchor=anchor or None)


def refusal_rule(refusal: Refusal) -> str | None:
    return _RULES.get(refusal)


def refusal_at(view: View, refusal: Refusal, tried: Action | None = None) -> str:
    """For the seat that was refused, with what its cards and its partner's bid have to do with it."""
    trumps, partners = count_trumps(view.hand), view.bids.get(view.seat.partner)
    match refusal:
        case Refusal.MUST_FOLLOW_SUIT if view.trick.suit_led:
            led = view.trick.suit_led
            sentence = _("You still hold %(suit)s, so you must follow suit.", suit=suit_name(led))
            return _after_spade_in_disguise([tried, view.trick.cards[0], *view.legal_cards[-1:]], sentence)
        case Refusal.SPADES_NOT_BROKEN:
            return _after_spade_in_disguise([tried], refusal_text(refusal, view.rules))
        case Refusal.BELOW_BOARD if view.legal_bids:
            least = _("Bid %(tricks)d or more.", tricks=view.legal_bids[0])
            return f"{refusal_text(refusal, view.rules)} {least}"
        case Refusal.MIRROR_BID | Refusal.WHIZ_BID:
            held = ngettext("You hold %(num)d spade.", "You hold %(num)d spades.", trumps)
            return f"{refusal_text(refusal, view.rules)} {held}"
        case Refusal.SUICIDE_BID if is_nil(partners):
            return _(
                "Your partner bid nil, so in Suicide you must bid %(tricks)d or more.", tricks=SUICIDE_MINIMUM
            )
        case Refusal.SUICIDE_BID if partners:
            return _("Your partner bid a number, so in Suicide you must bid nil.")
    return refusal_text(refusal, view.rules)


def _after_spade_in_disguise(involved: Iterable[Action | None], sentence: str) -> str:
    for card in involved:
        if isinstance(card, Card) and (card.is_joker or card.printed_suit is not card.suit):
            return f"{_('The %(card)s is a spade at this table.', card=card_name(card))} {sentence}"
    return sentence


def refusal_text(refusal: Refusal, rules: Rules) -> str:
    return {
        Refusal.WRONG_MOMENT: _("You cannot do that at this point of the deal."),
        Refusal.NOT_IN_HAND: _("You do not hold that card."),
        Refusal.MUST_FOLLOW_SUIT: _("You must follow suit when you can."),
        Refusal.SPADES_NOT_BROKEN: _("Spades are not broken yet, so lead another suit."),
        Refusal.PARTNER_BID_NIL: _("At this table, two partners may not both bid nil."),
        Refusal.NO_BLIND_NIL: _("This table does not play blind nil."),
        Refusal.NOT_FAR_ENOUGH_BEHIND: _(
            "Only a team that is %(points)d or more points behind may bid blind nil.", points=TRAILING_MARGIN
        ),
        Refusal.CARDS_ALREADY_SEEN: _("You have seen your cards, so it is too late for blind nil."),
        Refusal.PASS_TWO_CARDS: _("Choose exactly two cards."),
        Refusal.NO_NIL: _("This table does not play nil. The lowest bid is 1."),
        Refusal.BELOW_BOARD: _(
            "At this table, a team's two bids must add up to at least %(tricks)d.", tricks=rules.board
        ),
        Refusal.MIRROR_BID: _("In Mirror, you bid exactly your number of spades."),
        Refusal.WHIZ_BID: _("In Whiz, you bid either your number of spades or nil."),
        Refusal.SUICIDE_BID: _(
            "In Suicide, one partner bids nil and the other %(tricks)d or more.", tricks=SUICIDE_MINIMUM
        ),
    }[refusal]
