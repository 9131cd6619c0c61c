"""The names by which cards may be typed, why some cannot be read, and what had to be assumed."""

from collections.abc import Iterator, Mapping

from flask_babel import gettext as _
from flask_babel import ngettext, pgettext

from tutorial.analysis.pbn_files import MAX_DEALS, PbnFault, UnreadablePbnError
from tutorial.analysis.snapshots import ImpossibleSnapshotError, Misfit, Reconstruction, Snapshot
from tutorial.analysis.typed import (
    MAX_TYPED_LENGTH,
    CardReader,
    Filler,
    Meaning,
    Misreading,
    UnreadableCardsError,
)
from tutorial.spades import DECK, HAND_SIZE, Bids, Card, Cards, Rank, Seat, Suit, sort_hand
from tutorial.spades.cards import TOP_TRUMPS
from tutorial.web.wording import bid_name, card_name, card_text, seat_label, seat_name, suit_name
from tutorial.web.wording.cache import per_language

_QUOTED_LENGTH = 30


@per_language
def card_reader() -> CardReader:
    # Translators: every name that people type for it, separated by commas.
    listed: dict[Meaning, str] = {
        Rank.ACE: pgettext("typed", "ace"),
        Rank.KING: pgettext("typed", "king"),
        Rank.QUEEN: pgettext("typed", "queen"),
        Rank.JACK: pgettext("typed", "jack, knave"),
        Filler.JOINER: pgettext("typed", "and"),
        Filler.VOID: pgettext("typed", "void"),
    }
    names: dict[str, Meaning] = {name: each for each, names in listed.items() for name in names.split(",")}
    names |= {suit_name(suit): suit for suit in Suit}
    names |= {card_name(card): card for card in TOP_TRUMPS if card.is_joker}
    # Where the suit comes first, as in "maça ası", the rest names the rank.
    names |= {
        card_name(card).removeprefix(suit_name(card.suit)): card.rank
        for card in DECK
        if _has_suit_first(card)
    }
    return CardReader(names)


def _has_suit_first(card: Card) -> bool:
    return card_name(card).startswith(suit_name(card.suit))


def cards_text(cards: Cards) -> str:
    return " ".join(map(card_text, sort_hand(cards)))


def hand_size_text(cards: Cards) -> str:
    count = ngettext(
        "That is %(num)d card, and a hand has 13.", "That is %(num)d cards, and a hand has 13.", len(cards)
    )
    return " ".join((count, _("Read as: %(cards)s.", cards=cards_text(cards)))) if cards else count


def misreading_text(error: UnreadableCardsError) -> str:
    word, cards = error.text[:_QUOTED_LENGTH], cards_text(error.cards)
    text = {
        Misreading.TOO_LONG: _("Type at most %(limit)d characters.", limit=MAX_TYPED_LENGTH),
        Misreading.UNKNOWN_WORD: _("“%(word)s” is not a card, a rank or a suit.", word=word),
        Misreading.UNNAMED_CARD: _(
            "In “%(word)s”, give each small card its number in place of x.", word=word
        ),
        Misreading.WHICH_JOKER: _("Which joker? Write “big joker” or “little joker”."),
        Misreading.NO_SUIT: _("“%(word)s” has no suit. Write it as in ♠AK4 or AS KS 4S.", word=word.upper()),
        Misreading.MIXED_ORDER: _(
            "At “%(word)s” it is unclear which suit is meant. Put the suit always first, or always last.",
            word=word.upper(),
        ),
        Misreading.NOT_IN_DECK: _("Not in the deck under these rules: %(cards)s.", cards=cards),
        Misreading.TWICE: _("Given more than once: %(cards)s.", cards=cards),
        Misreading.HAND_SIZE: hand_size_text(error.cards),
        Misreading.HANDS_MISSING: _("Give at least three of the four hands."),
    }[error.cause]
    return f"{seat_name(error.seat)}: {text}" if error.seat else text


def pbn_fault_text(error: UnreadablePbnError | UnreadableCardsError) -> str:
    if isinstance(error, UnreadableCardsError):
        return misreading_text(error)
    return {
        PbnFault.NO_DEAL: _("There is no Deal tag in this, so it holds no hands."),
        PbnFault.TOO_MANY_DEALS: _("A file may hold at most %(limit)d deals.", limit=MAX_DEALS),
        PbnFault.BAD_HANDS: _(
            "The %(tag)s tag needs a seat, a colon and four hands with spaces between them.", tag=error.tag
        ),
        PbnFault.BAD_TAG: _("The %(tag)s tag cannot be read, or does not fit the hands.", tag=error.tag),
    }[error.cause]


def misfit_text(error: ImpossibleSnapshotError, told: Snapshot) -> str:
    finished = HAND_SIZE - len(told.hand)
    match error.cause:
        case Misfit.TRICK_IS_FULL:
            return _("It is your turn, so at most three cards are on the table.")
        case Misfit.TRICKS_DO_NOT_ADD_UP:
            return _(
                "Cards in your hand: %(held)d. So the tricks taken must add up to %(tricks)d.",
                held=len(told.hand),
                tricks=finished,
            )
        case Misfit.LEADER_WON_NOTHING:
            leader = seat_label(told.leader, told.seat)
            return _("Whoever leads this trick won the last, so has at least one: %(player)s.", player=leader)
        case Misfit.TOO_MANY_GONE:
            return _("The earlier tricks hold only %(count)d cards, and you list more.", count=4 * finished)
    return _(
        "The coach found no earlier tricks that fit all this. Check the voids, the cards gone and the bids."
    )


def assumed_bids_text(bids: Bids, viewer: Seat) -> str:
    return _("Bids: %(list)s.", list=_by_seat({seat: bid_name(bid) for seat, bid in bids.items()}, viewer))


def assumptions(made: Reconstruction) -> Iterator[str]:
    view = made.view
    if made.bids:
        yield assumed_bids_text(made.bids, view.seat)
    if made.tricks_won:
        yield _("Tricks taken: %(list)s.", list=_by_seat(made.tricks_won, view.seat))
    if made.gone:
        yield _("These cards are gone too: %(cards)s.", cards=cards_text(made.gone))
    if made.voids:
        signs = {
            seat: " ".join(suit.symbol for suit in Suit if suit in out) for seat, out in made.voids.items()
        }
        yield _("Voids: %(list)s.", list=_by_seat(signs, view.seat))
    if view.finished_tricks:
        yield _("The earlier tricks went as shown under your cards. They are made up to fit what you gave.")
    yield _("Dealer: %(player)s.", player=seat_label(view.dealer, view.seat))


def _by_seat(values: Mapping[Seat, object], viewer: Seat) -> str:
    return ", ".join(f"{seat_label(seat, viewer)} {value}" for seat, value in values.items())
