"""What each sentence of an example asserts, tested on a second reading of the tricks that it tells of."""

from tests.support.reading import SPADES, best_play
from tutorial.coach.fates import End


class Told:
    """One card in one line of play."""

    def __init__(self, reading, line, card, other):
        self.reading, self.card, self.other = reading, card, other
        tricks = [list(zip(trick.seats, trick.cards, strict=True)) for trick in line]
        self.owner = {each: seat for plays in tricks for seat, each in plays}
        self.number = next(at for at, plays in enumerate(tricks) if card in dict(plays).values())
        self.plays = tricks[self.number]
        self.unplayed = [each for plays in tricks[self.number :] for _seat, each in plays]
        self.led = self.plays[0][1]
        self.winner, self.best = best_play(self.plays)
        self.wins = self.best == card
        self.follows = card.suit is self.led.suit

    def held_by(self, *seats):
        return [each for each in self.unplayed if self.owner[each] in seats]

    def loses_to(self, *seats):
        return not self.wins and self.best == self.other and self.winner in seats

    @property
    def wins_in_spite(self):
        """An opponent still held the other card, and it would have beaten this one."""
        holder = self.owner[self.other]
        is_higher = best_play([(None, self.card), (holder, self.other)])[0] is holder
        return self.wins and is_higher and self.other in self.held_by(*self.reading.them)

    @property
    def threat_plays_later(self):
        return self.owner[self.other] in self.reading.later

    @property
    def threat_is_playable(self):
        suits = {each.suit for each in self.held_by(self.owner[self.other])}
        return self.other.suit is self.led.suit or self.led.suit not in suits


def _outlasts_higher(t):
    higher = (each for each in t.unplayed if each.suit is t.card.suit and each.rank > t.card.rank)
    return t.wins and all(t.owner[each] is t.winner for each in higher)


ENDS = {
    End.WINS: lambda t: t.wins,
    End.TRUMPS: lambda t: t.wins and not t.follows,
    End.IS_DUCKED: lambda t: t.wins_in_spite and t.threat_plays_later and t.threat_is_playable,
    End.COMES_AFTER_THREAT: lambda t: t.wins_in_spite and not t.threat_plays_later,
    End.THREAT_MUST_FOLLOW: lambda t: t.wins_in_spite and t.threat_plays_later and not t.threat_is_playable,
    End.OUTLASTS_HIGHER: _outlasts_higher,
    End.OUTLASTS_TRUMPS: lambda t: t.wins and all(c.suit is not SPADES for c in t.held_by(*t.reading.them)),
    End.IS_CAUGHT: lambda t: t.wins and t.follows and t.led == t.other != t.card,
    End.MUST_TRUMP: lambda t: (
        t.wins
        and not t.follows
        and t.reading.on_nil(t.winner)
        and {each.suit for each in t.held_by(t.winner)} == {SPADES}
    ),
    End.IS_THROWN: lambda t: not t.follows and t.card.suit is not SPADES,
    End.IS_TRUMPED: lambda t: t.loses_to(*t.reading.them) and t.other.suit is SPADES is not t.card.suit,
    End.LOSES_TO_OPPONENT: lambda t: t.loses_to(*t.reading.them),
    End.LOSES_TO_PARTNER: lambda t: t.loses_to(t.reading.partner),
    End.LOSES_TO_SEAT: lambda t: t.loses_to(t.reading.me),
}


def is_true(reading, line, key, fate):
    told = Told(reading, line, key.card, fate.other)
    return told.owner[key.card] is key.holder and fate.is_now == (not told.number) and ENDS[fate.end](told)
