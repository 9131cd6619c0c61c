"""The story's claims, checked against the deal's log without the engine's tricks or scoring."""

import re
from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from tutorial.bots import Level, choose
from tutorial.bots.counting import count_hand
from tutorial.coach.reviews import Reviewed
from tutorial.coach.story import Cause, Fate, Outcome, story_of
from tutorial.coach.verdicts import Grade
from tutorial.spades import PRESETS, Deal, Pass, Seat, Team, Total, card, shuffled_hands
from tutorial.web.features.review.wording import tell

RANKS = "23456789TJQKAwxyz"
TOP_TRUMPS = {"plain": {}, "jokers_deuces": {"S2": "Sw", "D2": "Sx", "SL": "Sy", "SB": "Sz"}}


def played_deal(seed):
    random = Random(seed)
    rules = list(PRESETS.values())[seed % len(PRESETS)]
    before = {team: Total(random.randrange(0, 300, 10), random.randrange(10)) for team in Team}
    levels = {seat: random.choice([Level.BEGINNER, Level.CLUB]) for seat in Seat}
    deal = Deal.start(rules, random.choice(list(Seat)), shuffled_hands(random, rules), before, 3)
    while not deal.score:
        deal = deal.apply(choose(levels[deal.turn], deal.view(), seed))
    return deal


@pytest.fixture(scope="module")
def deals():
    return [played_deal(seed) for seed in range(240)]


class Reading:
    def __init__(self, deal):
        self.deal = deal
        self.tricks = [{self.text(played): seat for seat, played in trick.plays} for trick in deal.tricks]
        self.taken = Counter(trick[self.best(trick)] for trick in self.tricks)
        self.bid = {seat: 0 if bid == "blind" else bid for seat, bid in deal.bids.items()}

    def text(self, played):
        return TOP_TRUMPS[self.deal.rules.deck].get(str(played), str(played))

    def price(self, bid):
        return 200 if self.deal.rules.ten_for_200 and bid >= 10 else 10 * bid

    @staticmethod
    def best(trick):
        led = next(iter(trick))[0]
        return max(trick, key=lambda text: (text[0] == "S", text[0] == led, RANKS.index(text[1])))

    def contract(self, team):
        """The tricks bid, and those that count towards them."""
        counting = [seat for seat in team.seats if self.bid[seat] or self.deal.rules.nil_tricks == "contract"]
        return sum(self.bid[seat] for seat in team.seats), sum(self.taken[seat] for seat in counting)

    def events(self):
        """Each with its weight."""
        for team in Team:
            bid, made = self.contract(team)
            if made < bid:
                yield (Outcome.SET, team, -self.price(bid), None), 2 * self.price(bid)
            bags = self.deal.before[team].bags + sum(self.taken[seat] for seat in team.seats) - min(bid, made)
            if cost := bags // 10 * 100:
                yield (Outcome.BAG_PENALTY, team, -cost, None), cost
            for seat in (seat for seat in team.seats if not self.bid[seat]):
                worth = 200 if self.deal.bids[seat] == "blind" else 100
                outcome, sign = (Outcome.NIL_FAILED, -1) if self.taken[seat] else (Outcome.NIL_MADE, 1)
                yield (outcome, team, sign * worth, seat), worth


def test_what_decided_the_deal_happened_and_nothing_weighed_more(deals):
    seen = set()
    for deal in deals:
        reading = Reading(deal)
        weights = dict(reading.events())
        for seat in Seat:
            story = story_of(deal, seat, [])
            event, words = story.event, tell(story).sentences[0]
            seen.add(event.outcome)
            bid, made = reading.contract(event.team)
            if weights:
                assert weights[event] == max(weights.values())
                assert bool(re.search(r"\b[Yy]ou", words)) == (event.team is seat.team)
                assert ("partner" in words) == (event.bidder is seat.partner)
                assert ("failed" in words) == (event.outcome is Outcome.NIL_FAILED)
                assert f"{event.points:+}".replace("-", "−") in words
            else:
                assert (event.team, event.points) == (seat.team, reading.price(bid) + made - bid)
                assert f"bid {bid} and took {made}" in words
                assert ("bags" in words) == (made - bid >= 3)
            assert (f"made {made} of the {bid} " in words) == (event.outcome is Outcome.SET)
    assert seen == set(Outcome)


def test_a_set_says_whose_bid_fell_short_and_what_became_of_their_honours(deals):
    seen = set()
    for deal in deals:
        reading = Reading(deal)
        for seat in Seat:
            story, (bid, made) = story_of(deal, seat, []), reading.contract(seat.team)
            short = [each for each in (seat, seat.partner) if reading.taken[each] < reading.bid[each]]
            assert [each.seat for each in story.shortfalls] == (short if made < bid else [])
            sentences = tell(story).sentences
            assert len(sentences) == 2 + (made < bid)
            for each in story.shortfalls:
                own_bid, taken = reading.bid[each.seat], reading.taken[each.seat]
                who = "you" if each.seat is seat else "your partner"
                said = rf"{who} bid {own_bid} and took {taken}\.|{who} (took )?{taken} of {own_bid}"
                assert re.search(said, sentences[1])
                for lost in each.lost:
                    trick, text = reading.tricks[lost.trick_number - 1], reading.text(lost.card)
                    best, led = reading.best(trick), next(iter(trick))[0]
                    assert trick[text] is each.seat
                    assert best != text
                    assert text[1] in "JQKAwxyz"
                    assert {
                        Fate.DISCARDED: text[0] not in (led, "S"),
                        Fate.FELL_TO_PARTNER: trick[best] is each.seat.partner,
                        Fate.BEATEN: best[0] == text[0] and trick[best].team is not seat.team,
                        Fate.RUFFED: best[0] == "S" != led == text[0] and trick[best].team is not seat.team,
                    }[lost.fate]
                    seen.add(lost.fate)
    assert seen == set(Fate)


def judged(action, grade, loss):
    is_mistake = grade in (Grade.MISTAKE, Grade.BLUNDER)
    return Reviewed(0, SimpleNamespace(action=action, grade=grade, loss=loss, is_mistake=is_mistake))


@pytest.mark.parametrize(
    ("decisions", "cause"),
    [
        (None, Cause.UNJUDGED),
        ([judged(3, Grade.GOOD, 1)], Cause.LUCK),
        ([judged(3, Grade.INACCURACY, 4)], Cause.SLIPS),
        ([judged(3, Grade.BLUNDER, 50), judged(card("SA"), Grade.MISTAKE, 20)], Cause.BIDDING),
        ([judged(3, Grade.MISTAKE, 15), judged(card("SA"), Grade.MISTAKE, 20)], Cause.PLAY),
        ([judged(Pass(), Grade.MISTAKE, 15), judged(3, Grade.GOOD, 20)], Cause.EXCHANGE),
    ],
)
def test_the_learners_part_follows_the_verdicts(deals, decisions, cause):
    made = next(deal for deal in deals if not list(Reading(deal).events()))
    assert story_of(made, Seat("W"), decisions).cause is cause


def test_a_partner_is_blamed_only_for_a_set_after_bidding_above_the_count(deals):
    blamed = [
        (deal, seat)
        for deal in deals
        for seat in Seat
        if story_of(deal, seat, []).cause is Cause.PARTNERS_BID
    ]
    assert blamed
    for deal, seat in blamed:
        reading, partner = Reading(deal), seat.partner
        bid, made = reading.contract(seat.team)
        assert made < bid
        assert (
            reading.taken[partner]
            < reading.bid[partner]
            >= count_hand(deal.rules, deal.dealt[partner]).tricks + 1
        )
