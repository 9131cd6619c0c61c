"""The deals of a PBN file: ours with their bids and play, and any bridge program's as four hands."""

import re
from collections.abc import Iterator, Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from tutorial.analysis.typed import CardReader, four_hands, in_deck, visible
from tutorial.spades import (
    BLIND,
    CARDS_PASSED,
    LOOK,
    NO_SCORE,
    Action,
    Card,
    Deal,
    Hands,
    MalformedError,
    Pass,
    Phase,
    Rules,
    Seat,
    Team,
    Total,
    Totals,
    parse_action,
)
from tutorial.spades.notation import read_rules
from tutorial.spades.pbn import clockwise_from, stand_in
from tutorial.spades.rules import LAST_DEAL
from tutorial.spades.totals import TRAILING_MARGIN

MAX_DEALS = 128

_QUOTES = "\"“”„‟″'‘’"
_TAG = rf"\[ *(\w+)\s*[{_QUOTES}]([^\[\]]*?)[{_QUOTES}]\s*\]"
_TAG_OR_COMMENT = re.compile(rf"{_TAG}|\{{[^{{}}]*\}}|;.*|^ *%.*", re.MULTILINE)
_HANDS = re.compile(r"\s*([NESW])\s*:(.*)", re.IGNORECASE | re.DOTALL)
_READER = CardReader()


class PbnFault(StrEnum):
    NO_DEAL = auto()
    TOO_MANY_DEALS = auto()
    BAD_HANDS = auto()
    BAD_TAG = auto()


class UnreadablePbnError(MalformedError):
    def __init__(self, cause: PbnFault, tag: str = "") -> None:
        super().__init__(f"{cause.replace('_', ' ')} {tag}")
        self.cause, self.tag = cause, tag


class Tag(NamedTuple):
    value: str
    section: str = ""  # the lines under it


class PbnGame:
    """One record of a file, by the names of its tags in lower case."""

    def __init__(self, tags: Mapping[str, Tag]) -> None:
        self._tags = tags

    @property
    def board(self) -> str:
        return self._value("Board")

    def deal(self, rules: Rules) -> Deal:
        """Our own files bring their rules. Raises `UnreadablePbnError` or `UnreadableCardsError`."""
        if named := self._value("SpadesRules"):
            try:
                rules = read_rules(
                    ",".join(named.lower().split()).replace(":true", ":yes").replace(":false", ":no")
                )
            except MalformedError:
                raise UnreadablePbnError(PbnFault.BAD_TAG, "SpadesRules") from None
        hands = self._hands(rules, "Deal")
        dealer = self._seat("Dealer") or self._seat("Deal") or Seat.NORTH
        if not self._value("SpadesBids"):
            return Deal.start(rules, dealer, hands)
        has_exchange = self._value("SpadesDealtBeforeExchange")
        dealt = self._hands(rules, "SpadesDealtBeforeExchange") if has_exchange else hands
        number = next((each for each in range(1, LAST_DEAL + 1) if str(each) == self.board), 1)
        return self._played(self._bid(rules, dealer, dealt, hands, number))

    def _value(self, name: str) -> str:
        return self._tags.get(name.lower(), Tag("")).value

    def _seat(self, name: str) -> Seat | None:
        letter = self._value(name)[:1].upper()
        return Seat(letter) if letter in list(Seat) else None

    def _hands(self, rules: Rules, name: str) -> Hands:
        found = _HANDS.fullmatch(self._value(name))
        if not found or len(texts := found[2].split()) != len(Seat):
            raise UnreadablePbnError(PbnFault.BAD_HANDS, name)
        seats = clockwise_from(Seat(found[1].upper()))
        return four_hands(rules, {seat: _cards(rules, text) for seat, text in zip(seats, texts, strict=True)})

    def _bid(self, rules: Rules, dealer: Seat, dealt: Hands, hands: Hands, number: int) -> Deal:
        """To the first lead. A blind nil or an exchange may need a score, which older files leave out."""
        try:
            pairs = (pair.split(":") for pair in self._value("SpadesBids").split())
            bids = {Seat(seat.upper()): parse_action(bid.lower()) for seat, bid in pairs}
        except ValueError:
            raise UnreadablePbnError(PbnFault.BAD_TAG, "SpadesBids") from None
        totals = self._totals(rules)
        behind = ({team: Total(), team.other: Total(TRAILING_MARGIN)} for team in Team)
        for before in [totals] if totals else [NO_SCORE, *behind]:
            deal = Deal.start(rules, dealer, dealt, before, number)
            try:
                while deal.phase is not Phase.PLAYING:
                    deal = deal.apply(_before_play(deal, bids[deal.turn], hands))
            except (KeyError, ValueError):
                continue
            if all(set(deal.hands[seat]) == set(hands[seat]) for seat in Seat):
                return deal
        raise UnreadablePbnError(PbnFault.BAD_TAG, "SpadesBids")

    def _totals(self, rules: Rules) -> Totals | None:
        found = re.findall(r"(NS|EW):(-?\d{1,6})/(\d{1,2})", self._value("SpadesTotalsBefore").upper())
        totals = {Team(team): Total(int(points), int(bags)) for team, points, bags in found}
        fits = len(totals) == len(Team) and all(total.bags in rules.bag_counts for total in totals.values())
        if self._value("SpadesTotalsBefore") and not fits:
            raise UnreadablePbnError(PbnFault.BAD_TAG, "SpadesTotalsBefore")
        return totals or None

    def _played(self, deal: Deal) -> Deal:
        """Each row is a trick, with a column for each seat. A star or a dash ends an unfinished play."""
        if not (first := self._seat("Play")):
            return deal
        words, seats = self._tags["play"].section.split(), clockwise_from(first)
        try:
            for row in range(0, min(len(words), len(deal.rules.cards)), len(Seat)):
                trick = dict(zip(seats, words[row:], strict=False))
                for seat in deal.trick.seats:
                    if trick.get(seat, "-") in ("-", "*"):
                        return deal
                    (card,) = _cards(deal.rules, trick[seat])
                    deal = deal.apply(card)
        except ValueError:
            raise UnreadablePbnError(PbnFault.BAD_TAG, "Play") from None
        return deal


def pbn_games(text: str) -> list[PbnGame]:
    """The value of a Deal tag will do on its own. Raises `UnreadablePbnError`."""
    plain = visible(text)
    if _HANDS.fullmatch(bare := plain.strip().strip(_QUOTES)):
        return [PbnGame({"deal": Tag(bare)})]
    games = [
        PbnGame(tags) for tags in _records(plain) if tags.get("deal", Tag("")).value not in ("", "?", "#")
    ]
    if not games:
        raise UnreadablePbnError(PbnFault.NO_DEAL)
    if len(games) > MAX_DEALS:
        raise UnreadablePbnError(PbnFault.TOO_MANY_DEALS)
    return games


def _records(text: str) -> Iterator[dict[str, Tag]]:
    """A repeated tag starts the next record, because pasting loses and adds empty lines."""
    without_comments = _TAG_OR_COMMENT.sub(lambda found: found[0] if found[1] else " ", text)
    _, *parts = re.split(_TAG, without_comments)
    tags: dict[str, Tag] = {}
    for name, value, section in zip(map(str.lower, parts[::3]), parts[1::3], parts[2::3], strict=True):
        if name in tags and name in ("event", "board", "dealer", "deal"):
            yield tags
            tags = {}
        tags[name] = Tag(value.strip(), section)
    yield tags


def _cards(rules: Rules, text: str) -> tuple[Card, ...]:
    jokers = {stand_in(each): each for each in rules.top_trumps}
    return tuple(jokers.get(face) or in_deck(rules, face) for face in _READER.faces(text))


def _before_play(deal: Deal, bid: Action, hands: Hands) -> Action:
    """The exchange is what differs between the hands as dealt and as played."""
    if deal.phase is Phase.BLIND_CHOICE and bid != BLIND:
        return LOOK
    if deal.phase in (Phase.BLIND_CHOICE, Phase.BIDDING):
        return bid
    held = deal.hands[deal.turn]
    given = [card for card in held if card not in hands[deal.turn]]
    # A card that went over and came back has left no trace, so any will do.
    kept = [card for card in held if card not in given]
    return Pass(tuple([*given, *kept][:CARDS_PASSED])) if given else Pass()
