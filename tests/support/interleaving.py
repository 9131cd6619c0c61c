"""Random requests from everyone round one table, each checked against the stored deal."""

import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from random import Random

from sqlalchemy import select

from tests.support.friends import open_room, run_out_clocks
from tutorial.spades import Seat
from tutorial.spades.notation import read_deal
from tutorial.store import rooms
from tutorial.store.deal_reviews import DealReview
from tutorial.store.matches import DealRow, MatchRow, SeatRow
from tutorial.table import turns

CARD = re.compile(r'["#-]([SHDC][2-9TJQKALB])"')
_HIDDEN = re.compile(r'<input type="hidden" name="(\w+)" value="([^"]*)"')
_USABLE = re.compile(r'<button[^>]* name="(card|bid|go|exchange)"(?: value="([^"]*)")?(?![^>]*aria-disabled)')
_NEWS = re.compile(r'data-news="([^"]*)"')
_POSITION = re.compile(r"deal=(\d+)&amp;actions=(\d+)")


class Someone:
    def __init__(self, visitor, nickname):
        self.visitor, self.nickname, self.pages = visitor, nickname, []
        self.token = visitor.get("/en/play/").one("[name=csrf_token]")["value"]

    def send(self, url, fields=None, htmx=False):
        if fields is None:
            page = self.visitor.get(url, htmx=htmx)
        else:
            page = self.visitor.post(url, {**fields, "csrf_token": self.token}, htmx=htmx)
        assert page.status < 500, url
        if _NEWS.search(page.html):
            self.pages = [*self.pages[-3:], page.html]
        return page.html


class Interleaving:
    """`met` counts what happened, so that a test can tell that it was not all in vain."""

    def __init__(self, new_visitor, store, monkeypatch, seed, **choices):
        self.random, self.store, self.met = Random(seed), store, Counter()
        monkeypatch.setattr(turns, "_lot", Random(seed))
        monkeypatch.setattr(rooms, "randbits", lambda _bits: seed)
        self.people = [Someone(new_visitor(), f"Person {number}") for number in range(6)]
        host = self.people[0]
        self.invitation = open_room(host.visitor, host.nickname, **choices)
        self.url = host.visitor.page.url
        self.match_id = self.url.split("/")[-2]

    def run(self, steps):
        with ThreadPoolExecutor(4) as pool:
            after = self._stored()
            for _ in range(steps):
                if not (before := after) or before["is_over"]:
                    break
                requests = self._requests(before)
                replies = list(pool.map(lambda each: each[0].send(*each[1:4]), requests))
                if after := self._stored():
                    self._check(before, requests, replies, after)
        return self.met

    def _stored(self):
        self.store.rollback()
        if not (match := self.store.get(MatchRow, self.match_id)):
            return None
        seats = self.store.scalars(select(SeatRow).filter_by(match_id=self.match_id, bot=None)).all()
        row = self.store.get(DealRow, (self.match_id, match.deal_number))
        return {
            "deal": row and read_deal(match.table_rules, row.text),
            "is_over": match.result,
            "seats": {each.nickname: each.seat for each in seats},
            "not_theirs": {each.seat: set(each.help["timed_out"]) for each in seats},
            "away": sum(each.is_away for each in seats),
        }

    def _requests(self, stored):
        """One request, or several at the same moment. Each: who, where, what, how, and the page behind it."""
        if not stored["deal"]:
            return [self._in_the_room(stored) for _ in range(self.random.choice([1, 1, 3]))]
        if self.random.random() < 0.1:
            run_out_clocks(self.store)
        to_move = [each for each in self.people if stored["seats"].get(each.nickname) is stored["deal"].turn]
        if to_move and self.random.random() < 0.6:
            to_move[0].send(self.url, htmx=True)
            requests = [
                self._press(to_move[0], to_move[0].pages[-1:]) for _ in range(self.random.choice([1, 1, 2]))
            ]
        else:
            requests = []
        return requests + [self._anything(stored) for _ in range(self.random.choice([0, 1, 2]))]

    def _in_the_room(self, stored):
        person, seat = self.random.choice(self.people[:5]), self.random.choice(list(Seat))
        if person.nickname not in stored["seats"]:
            return person, self.invitation, {"nickname": person.nickname, "seat": seat}, False, None
        steps = [{"seat": seat}, {"guidance": "hints"}]
        if len(stored["seats"]) > 2:
            steps += [{"go": ""}, {"go": ""}, {"leave": ""}]
        return person, f"{self.url}room", self.random.choice(steps), False, None

    def _press(self, person, pages):
        html = self.random.choice(pages or [""])
        name, value = self.random.choice(_USABLE.findall(html) or [("card", "SA")])
        fields = {name: value}
        if name == "exchange":
            fields["pass"] = self.random.sample(re.findall(r'name="pass" value="(..)"', html), 2)
        if pages and self.random.random() < 0.15:
            # The hardest case: a move that would be legal now, from a page that is out of date.
            html = person.pages[0]
        fields |= _HIDDEN.findall(html)
        return person, self.url, fields, self.random.random() < 0.7, html

    def _anything(self, stored):
        person, roll = self.random.choice(self.people), self.random.random()
        latest = person.pages[-1] if person.pages else ""
        if roll < 0.25:
            return self._press(person, person.pages)
        if roll < 0.35:
            button = self.random.choice(["leave", "back", "back", "hint", "hint", "undo"])
            return person, self.url, dict(_HIDDEN.findall(latest)) | {button: ""}, True, None
        if roll < 0.354 and len(stored["seats"]) > 2:
            return person, "/en/account/delete", {}, False, None
        polls = [unescape(url) for html in person.pages for url in _NEWS.findall(html)]
        review = f"{self.url}review/{stored['deal'].number}/deal.pbn"
        others = [self.url, self.invitation, f"{self.url}news?revision=0&deal=1&actions=0", review]
        return person, self.random.choice(polls * 2 + others), None, False, None

    def _check(self, before, requests, replies, after):
        assert len(set(after["seats"].values())) == len(after["seats"])
        for (person, *_), html in zip(requests, replies, strict=True):
            known = {card for stored in (before, after) for card in _known(stored, person)}
            assert set(CARD.findall(html)) <= known, "a leak"
            assert "[Deal " not in html or any(stored["deal"].score for stored in (before, after)), "a leak"
            self.met["replies"] += 1
            self.met["replies with cards"] += bool(CARD.search(html))
        self.met["races"] += len(requests) > 1
        self.met["joins"] += len(after["seats"].keys() - before["seats"].keys())
        self.met["departures"] += len(before["seats"].keys() - after["seats"].keys()) + (
            after["away"] > before["away"]
        )
        if before["deal"]:
            self._check_moves(before, requests, after)

    def _check_moves(self, before, requests, after):
        earlier, deal = before["deal"], after["deal"]
        if deal.number != earlier.number:
            # The clock may have ended that deal on the very page where the next was asked for.
            ended = read_deal(earlier.rules, self.store.get(DealRow, (self.match_id, earlier.number)).text)
            assert (bool(ended.score), deal.number) == (True, earlier.number + 1)
            assert ended.actions[: len(earlier.actions)] == earlier.actions
            reviewed = self.store.scalars(
                select(DealReview.seat).filter_by(match_id=self.match_id, number=earlier.number)
            )
            assert sorted(reviewed) == sorted(after["seats"].values())
            self.met["deals"] += 1
            earlier = deal.rewound()
        assert (deal.dealt, deal.actions[: len(earlier.actions)]) == (earlier.dealt, earlier.actions)
        for index, action in list(enumerate(deal.actions))[len(earlier.actions) :]:
            seat, earlier = earlier.turn, earlier.apply(action)
            if seat not in after["not_theirs"]:
                continue
            if index in after["not_theirs"][seat]:
                self.met["moves made for a person"] += 1
                continue
            # A person's move needs their own post, from a page that showed this very position.
            asked = [
                fields.get("card") or fields.get("bid")
                for person, _, fields, _, page in requests
                if page
                and before["seats"].get(person.nickname) is seat
                and _POSITION.findall(page) == [(str(deal.number), str(index))]
            ]
            assert str(action) in asked or (None in asked and str(action).startswith(("look", "pass"))), (
                "a double move"
            )
            self.met["moves"] += 1


def _known(stored, person):
    """Worked out from the whole deal, not from the view that the site draws."""
    deal, seat = stored["deal"], stored["seats"].get(person.nickname)
    if not (deal and seat):
        return set()
    own = (*deal.dealt[seat], *deal.hands[seat]) if deal.has_seen_cards(seat) else ()
    return set(map(str, (*own, *deal.cards_played)))
