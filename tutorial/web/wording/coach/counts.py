"""The count of a hand, card by card."""

from flask_babel import gettext as _

from tutorial.bots.counting import Counted, HandCount, Source
from tutorial.spades import Card
from tutorial.web.wording import card_name, suit_name


def in_halves(tricks: float) -> str:
    whole = int(tricks)
    return str(whole) if whole == tricks else f"{whole or ''}½"


def count_badges(count: HandCount) -> dict[Card, str]:
    return {each.card: in_halves(each.tricks) for each in count.cards}


def count_lines(count: HandCount) -> list[str]:
    lines = [
        _("%(tricks)s for the %(card)s.", tricks=in_halves(each.tricks), card=card_name(each.card))
        + " "
        + _why_counted(each)
        for each in count.cards
    ]
    return [
        *lines,
        _("This is a rough count. Other high cards can bring more."),
    ]


def count_total(count: HandCount) -> str:
    if not count.cards:
        return _("No card counts as a trick on its own, but the hand may still take one.")
    return _("Likely tricks in your hand: %(count)s.", count=in_halves(count.tricks))


def _why_counted(counted: Counted) -> str:
    if counted.short_suit:
        return _("It can trump once you have no %(suit)s.", suit=suit_name(counted.short_suit))
    return {
        Source.ACE: _("An ace wins unless it is trumped."),
        Source.GUARDED_KING: _(
            "With another card of its suit beside it, a king can wait until the ace is gone."
        ),
        Source.GUARDED_QUEEN: _("A guarded queen may win the third round of its suit."),
        Source.HIGH_SPADE: _("Spades are trumps, and this is one of the highest."),
        Source.LONG_SPADE: _("You have many spades, so it may still be there when the others have none."),
    }[counted.source]
