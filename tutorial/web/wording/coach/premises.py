"""The sentences for `coach.premises`."""

from collections.abc import Iterator
from itertools import pairwise

from flask_babel import gettext as _

from tutorial.bots.reasons import Reason
from tutorial.coach.chances import Stake
from tutorial.coach.key_cards import KeyCard
from tutorial.coach.premises import Premise, Said, disguised_trumps, overtaking, premises
from tutorial.spades import Action, Card, Suit, View, of_suit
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
    Premise.COVER_MAY_FOLLOW: N_(
        "You could leave the nil bidder winning, but that player's partner has yet to play, and may cover."
    ),
    Premise.SAVES_THE_DUCK: N_(
        "You could stay under the %(best)s, but it pays to keep that low card for a more dangerous trick."
    ),
    Premise.MUST_TRUMP: N_("You hold only spades, so you must trump over your partner."),
    Premise.FAILED_NIL_COUNTS: N_("At this table, the tricks of a failed nil count toward the contract."),
    Premise.PARTNER_MAY_BE_BEATEN: N_(
        "Your partner's %(best)s is winning so far, but the last opponent may still take the trick."
    ),
    Premise.OVERTAKES_ON_PURPOSE: N_("This card beats your partner's %(best)s on purpose."),
    Premise.KEEPS_A_LOWER_LEAD: N_("You keep a lower card for the next round of the suit."),
    Premise.SHEDS_A_HIGH_CARD: N_(
        "Throw a high card: kept for later, it could win a trick that you do not want."
    ),
    Premise.LAST_IS_ON_NIL: N_("The last player bid nil, and will try to lose this trick."),
    Premise.ALL_HANGS_ON_PARTNER: N_(
        "Your team cannot afford to lose a trick, and your own cards may not be enough. The hope is that "
        "your partner wins this one."
    ),
}


def overtaking_in_words(view: View, card: Action, said: Said, stake: Stake) -> list[str]:
    premise = overtaking(view, card, said, stake) if isinstance(card, Card) else None
    return [filled(PREMISES[premise], view, card)] if premise else []


def premises_in_words(
    view: View, card: Action, rival: Action | None, said: Said, stake: Stake, example: KeyCard | None = None
) -> Iterator[str]:
    if not isinstance(card, Card):
        return
    other = rival if isinstance(rival, Card) else None
    named = (*filter(None, [other]), *(example.named if example else ()))
    if Reason.DRIVE_OUT_SPADES in said:
        named += of_suit(view.hand, Suit.SPADES)
    trumps = [card_name(trump) for trump in disguised_trumps(view, card, named)]
    # An example has its own story of this trick, and a two that is a trump shows that the ace is not top.
    told = [Premise.NEXT_MAY_TRUMP] * bool(example) + [Premise.ACE_IS_NOT_TOP] * bool(trumps)
    for premise in premises(view, card, other, said, stake):
        if premise not in told:
            yield filled(PREMISES[premise], view, card, other)
    if trumps:
        yield _("At this table the %(card)s is a trump, and ranks above the ace of spades.", card=trumps[-1])
    for lower, higher in pairwise(reversed(trumps)):
        yield _("The %(higher)s is a trump too, and beats the %(lower)s.", higher=higher, lower=lower)
