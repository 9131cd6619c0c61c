"""A learner at the table, who knows only what the page shows."""

from sqlalchemy import delete, select

from tutorial.store.database import transaction
from tutorial.store.matches import MatchRow, SeatRow, create_match, load_player

_ALLOWED = ":not([aria-disabled])"
PLAYABLE = f'button[name="card"]{_ALLOWED}'
LEGAL_BID = f".bid{_ALLOWED}"


class AtTable:
    def __init__(self, visitor, language="en", **choices):
        self.visitor = visitor
        visitor.get(f"/{language}/play/")
        self.url = visitor.submit("#new-match", choices).url

    @property
    def page(self):
        return self.visitor.page

    @property
    def revision(self):
        return int(self.page.one("[name=revision]")["value"])

    @property
    def hand(self):
        return [card["data-card"] for card in self.page.select(".own-cards [data-card]")]

    def press(self, name, value=None, **options):
        return self.visitor.press(name, value, **options)

    @property
    def next_move(self):
        """The button that bids 3 if it may, plays the first card that is allowed, or goes on."""
        return next(
            each for each in (PLAYABLE, f"#bid-3{_ALLOWED}", LEGAL_BID, "[name=go]") if self.page.select(each)
        )

    def step(self, **options):
        return self.visitor.submit(self.next_move, **options)

    def play_until(self, selector, **options):
        for _ in range(3000):
            if self.page.select(selector):
                return self.page
            self.step(**options)
        raise AssertionError(f"the table never showed {selector}")


def stored_player(store, url):
    """The match at that address, as its only or first person has it."""
    match_id = url.strip("/").rpartition("/")[2]
    people = select(SeatRow.learner_id).filter_by(match_id=match_id, bot=None).order_by(SeatRow.arrival)
    return load_player(store, store.scalar(people), match_id)


def replace_match(store, url, player):
    """Put a known table in the place of the match at that address."""
    old = stored_player(store, url)
    with transaction(store):
        store.execute(delete(MatchRow).where(MatchRow.id == old.match_id))
        create_match(store, old.learner_id, old.match_id, player)
