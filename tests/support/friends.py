"""Several people at one table, each of whom knows only what their own page shows."""

from datetime import timedelta

from sqlalchemy import update

from tests.support.table import PLAYABLE, stored_player
from tutorial.spades import Match, Seat
from tutorial.store.base import now
from tutorial.store.database import transaction
from tutorial.store.matches import MatchRow, save_player
from tutorial.table.turns import next_turn

NICKNAMES = {Seat.SOUTH: "Ada", Seat.NORTH: "Çağrı", Seat.EAST: "Győző", Seat.WEST: "<b>Bo</b>"}
# In order of preference: a card, a modest bid, any bid, and the plain step forward.
MOVES = (PLAYABLE, "#bid-3:not([aria-disabled])", ".bid:not([aria-disabled])", "#match [name=go]")


def open_room(host, nickname="Ada", language="en", **choices):
    """Returns the invitation."""
    host.get(f"/{language}/play/")
    return host.submit("#new-table", {"nickname": nickname, **choices}).one("#invitation")["href"]


def take_seat(guest, invitation, seat, nickname=None, language="en"):
    guest.get(invitation.replace("/en/", f"/{language}/"))
    return guest.press("seat", seat, {"nickname": NICKNAMES[seat] if nickname is None else nickname})


def next_move(page):
    return next((each for each in MOVES if page.select(each)), None)


class Friends:
    """The host is South. `guests` holds the letters of the other people's seats."""

    def __init__(self, new_visitor, guests="NEW", start=True, **choices):
        self.host = new_visitor()
        self.invitation = open_room(self.host, **choices)
        self.url, self.people = self.host.page.url, {Seat.SOUTH: self.host}
        for seat in map(Seat, guests):
            self.people[seat] = new_visitor()
            take_seat(self[seat], self.invitation, seat)
        self.look(Seat.SOUTH)
        if start:
            self.host.press("go")

    def __getitem__(self, seat):
        return self.people[Seat(seat)]

    def look(self, seat):
        """As a page that refreshes itself does."""
        return self[seat].get(f"{self.url}?watching=1")

    def poll(self, seat, page=None):
        return self[seat].get((page or self[seat].page).one("[data-news]")["data-news"], htmx=True)

    def table(self, store):
        return stored_player(store, self.url).player.table

    def step(self, store):
        """Whoever has the turn moves. Between deals, everyone gets ready."""
        deal = self.table(store).deal
        for seat in self.people if deal.score else [deal.turn]:
            if move := next_move(self.look(seat)):
                self[seat].submit(move, htmx=True)

    def finish_deal(self, store):
        while not self.table(store).deal.score:
            self.step(store)

    def deal_out(self, store, deal):
        """Put a known deal on the table."""
        stored = stored_player(store, self.url)
        with transaction(store):
            save_player(
                store, stored, stored.player.at(next_turn(stored.player.table, Match((deal,)), now()))
            )


def run_out_clocks(store):
    with transaction(store):
        timed = update(MatchRow).where(MatchRow.deadline.is_not(None))
        store.execute(timed.values(deadline=now() - timedelta(seconds=1)))
