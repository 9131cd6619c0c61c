"""The sentences for `coach.premises`."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from flask_babel import gettext as _

from tutorial.bots.reasons import Reason
from tutorial.coach.chances import Stake
from tutorial.coach.merits import Merit
from tutorial.coach.premises import Premise, disguised_trumps, premises
from tutorial.spades import Action, Card, View
from tutorial.web.wording import card_name
from tutorial.web.wording.coach.advice import N_
from tutorial.web.wording.coach.facts import filled

PREMISES = {
    Premise.ACE_IS_NOT_TOP: N_("Remember that this table has trumps above the ace of spades."),
    Premise.SUIT_IS_GONE: N_("By the count of the cards played, nobody else has any %(suit)s left."),
    Premise.LED_SUIT_IS_GONE: N_("By the count of the cards played, nobody else has any %(led)s left."),
    Premise.RIVALS_SUIT_IS_GONE: N_(
        "By the count of the cards played, nobody else has any %(rival_suit)s left."
    ),
    Premise.ONLY_SPADES_LEFT: N_(
        "A player who led a spade before spades were broken holds nothing but spades."
    ),
    Premise.MUST_FOLLOW: N_("You must follow suit, so you cannot trump."),
    Premise.LOWER_THAN_IT_LOOKS: N_(
        "This card is lower than it looks: the others have %(higher)d higher in its suit, and %(lower)d "
        "lower."
    ),
    Premise.NEXT_MAY_TRUMP: N_(
        "The opponent after you has no %(led)s, and may take this trick off your hands with a spade."
    ),
    Premise.PARTNER_MAY_TRUMP: N_("Your partner plays last, has no %(led)s, and may save you with a spade."),
    Premise.LAST_MAY_OVERTRUMP: N_(
        "If your partner trumps, the last opponent will need a higher spade to win the trick."
    ),
    Premise.TOO_EARLY: N_(
        "Led now, the %(rival)s is too easy to duck or to cover. Later, the opponents have fewer cards to "
        "choose from."
    ),
    Premise.TOP_SPADE_CAN_WAIT: N_("Your top spade will win its trick later anyway."),
    Premise.RIVAL_CAN_LOSE: N_("The %(over_rival)s is still out to beat the %(rival)s."),
    Premise.ASSUME_PARTNERS_TRUMPS: N_(
        "Your team cannot afford to lose a trick, and a higher spade with an opponent may well take one "
        "whatever you do. So play as if your partner holds the higher ones."
    ),
    Premise.COVER_MAY_FOLLOW: N_(
        "This overtakes the nil bidder, but that player's partner has yet to play, and may cover anyway."
    ),
    Premise.SAVES_THE_DUCK: N_(
        "You could stay under the %(best)s, but it pays to keep that low card for a more dangerous trick."
    ),
    Premise.MUST_TRUMP: N_("You hold only spades, so you must trump over your partner."),
    Premise.PARTNER_WOULD_TRUMP: N_(
        "If you let this trick go, your partner, who has no %(led)s, may trump it."
    ),
    Premise.LAST_IS_ON_NIL: N_("The last player bid nil, and will try to lose this trick."),
    Premise.LEAD_MUST_HOLD: N_(
        "Your team cannot afford to lose a trick, so you must hope that the %(card)s holds, or that "
        "your partner beats it."
    ),
    Premise.ALL_HANGS_ON_PARTNER: N_(
        "Your team cannot afford to lose a trick, and your own cards may not be enough. The hope is that "
        "your partner wins this one."
    ),
}


def premises_in_words(
    view: View, card: Action, rival: Action | None, said: Iterable[Reason | Merit | None], stake: Stake
) -> Iterator[str]:
    if not isinstance(card, Card):
        return
    other = rival if isinstance(rival, Card) else None
    for premise in premises(view, card, other, [each for each in said if each], stake):
        yield filled(PREMISES[premise], view, card, other)
    trumps = [card_name(trump) for trump in disguised_trumps(view, card, other)]
    if trumps:
        yield _("At this table the %(card)s is a trump, and ranks above the ace of spades.", card=trumps[-1])
    for lower, higher in pairwise(reversed(trumps)):
        yield _("The %(higher)s is a trump too, and beats the %(lower)s.", higher=higher, lower=lower)
