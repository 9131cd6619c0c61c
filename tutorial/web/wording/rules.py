"""The names of the presets, links to a rule, and why the rules refuse an action."""

from dataclasses import replace

from flask import url_for
from flask_babel import gettext as _
from flask_babel import pgettext

from tutorial.spades import PRESETS, Refusal, Rules, Suit
from tutorial.spades.notation import rules_text
from tutorial.spades.totals import TRAILING_MARGIN
from tutorial.web.core.visitor import current_rules, reading_rules
from tutorial.web.wording.cards import suit_name

_RULES = {
    Refusal.MUST_FOLLOW_SUIT: "tricks#follow-suit",
    Refusal.SPADES_NOT_BROKEN: "tricks#breaking-spades",
    Refusal.PARTNER_BID_NIL: "nil#nil",
    Refusal.NO_BLIND_NIL: "nil#blind-nil",
    Refusal.NOT_FAR_ENOUGH_BEHIND: "nil#blind-nil",
    Refusal.CARDS_ALREADY_SEEN: "nil#blind-nil",
    Refusal.PASS_TWO_CARDS: "nil#exchange",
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


def refusal_text(refusal: Refusal, suit_led: Suit | None = None) -> str:
    if refusal is Refusal.MUST_FOLLOW_SUIT and suit_led:
        return _("You still hold %(suit)s, so you must follow suit.", suit=suit_name(suit_led))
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
    }[refusal]
