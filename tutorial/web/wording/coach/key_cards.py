"""The sentences for `coach.key_cards`: one card's fate after each of two moves, told as an example."""

from collections.abc import Iterator

from flask_babel import gettext as _

from tutorial.coach.fates import LOSING, End, Fate
from tutorial.coach.key_cards import KeyCard
from tutorial.spades import Action, Card, View
from tutorial.web.wording import card_name
from tutorial.web.wording.coach.advice import N_, action_name

AS_PLAYED = {
    End.WINS: N_("Played now, the %(key)s takes this trick."),
    End.TRUMPS: N_("Played now, the %(key)s takes this trick."),
    End.IS_DUCKED: N_(
        "Played now, the %(key)s takes this trick, because the opponent with the %(other)s holds that card "
        "back."
    ),
    End.COMES_AFTER_THREAT: N_(
        "Played now, the %(key)s takes this trick, because the opponent with the %(other)s has already "
        "played."
    ),
    End.THREAT_MUST_FOLLOW: N_(
        "Played now, the %(key)s takes this trick, because the opponent with the %(other)s has to follow "
        "suit."
    ),
    End.IS_THROWN: N_("Thrown away now, the %(key)s takes no trick."),
    End.IS_TRUMPED: N_("Played now, the %(key)s is trumped with an opponent's %(other)s."),
    End.LOSES_TO_OPPONENT: N_("Played now, the %(key)s loses to an opponent's %(other)s."),
    End.LOSES_TO_PARTNER: N_("Played now, the %(key)s falls under your partner's %(other)s."),
}
IN_THIS_TRICK = {
    End.WINS: N_("If you play the %(played)s, the %(key)s takes this trick."),
    End.TRUMPS: N_("If you play the %(played)s, the %(key)s takes this trick."),
    End.IS_THROWN: N_("If you play the %(played)s, the %(key)s is thrown away in this trick."),
    End.IS_TRUMPED: N_("If you play the %(played)s, the %(key)s is trumped with an opponent's %(other)s."),
    End.LOSES_TO_OPPONENT: N_("If you play the %(played)s, the %(key)s loses to an opponent's %(other)s."),
    End.LOSES_TO_PARTNER: N_("If you play the %(played)s, the %(key)s falls under your partner's %(other)s."),
    End.LOSES_TO_SEAT: N_("If you play the %(played)s, the %(key)s falls under it."),
}
LATER = {
    End.WINS: N_("If you play the %(played)s, the %(key)s takes a later trick."),
    End.TRUMPS: N_("If you play the %(played)s, the %(key)s trumps a later trick and takes it."),
    End.OUTLASTS_HIGHER: N_(
        "If you play the %(played)s, the %(key)s takes a later trick, once the cards above it are gone."
    ),
    End.OUTLASTS_TRUMPS: N_(
        "If you play the %(played)s, the %(key)s takes a later trick, once the opponents have no spades left."
    ),
    End.IS_CAUGHT: N_(
        "If you play the %(played)s, the %(key)s takes a later trick, when the %(other)s is led."
    ),
    End.MUST_TRUMP: N_(
        "If you play the %(played)s, the nil bidder is later left with nothing but spades, and has to trump "
        "with the %(key)s."
    ),
    End.IS_THROWN: N_("If you play the %(played)s, the %(key)s is thrown away later, on another suit."),
    End.IS_TRUMPED: N_(
        "If you play the %(played)s, the %(key)s is trumped later with an opponent's %(other)s."
    ),
    End.LOSES_TO_OPPONENT: N_(
        "If you play the %(played)s, the %(key)s loses later to an opponent's %(other)s."
    ),
    End.LOSES_TO_PARTNER: N_(
        "If you play the %(played)s, the %(key)s falls later under your partner's %(other)s."
    ),
    End.LOSES_TO_SEAT: N_("If you play the %(played)s, the %(key)s falls later under your %(other)s."),
}


def key_card_in_words(view: View, key: KeyCard, action: Action, rival: Action) -> Iterator[str]:
    yield _opening(view, key)
    fates = (key.with_rival, rival), (key.with_better, action)
    # What happens in this trick comes first.
    for fate, played in sorted(fates, key=lambda each: not each[0].is_now):
        yield _fate(key.card, fate, played)
        if view.has_live_nil(key.holder) and fate.end not in LOSING:
            yield _("That ruins the nil.")
        elif not view.has_live_nil(key.holder) and fate.end in (End.LOSES_TO_PARTNER, End.LOSES_TO_SEAT):
            yield _("So it brings your team no trick of its own.")


def _opening(view: View, key: KeyCard) -> str:
    if key.card not in view.unseen:
        return _("Here is one way that the deal may go.")
    if key.holder is view.seat.partner:
        return _("Suppose, for example, that your partner holds the %(key)s.", key=card_name(key.card))
    return _("Suppose, for example, that the nil bidder holds the %(key)s.", key=card_name(key.card))


def _fate(key: Card, fate: Fate, played: Action) -> str:
    sentences = AS_PLAYED if key == played else IN_THIS_TRICK if fate.is_now else LATER
    other = fate.other and card_name(fate.other)
    return _(sentences[fate.end], key=card_name(key), played=action_name(played), other=other)
