"""Self-play in which all that the coach could say is checked against a second reading."""

from collections import Counter
from itertools import combinations
from random import Random

from tests.support.claims import (
    COMPARISONS,
    DRAWBACKS,
    FACTS,
    IDEAS,
    MERITS,
    NOTES,
    PREMISES,
    REASONS,
    SLIPS,
    SOURCES,
    TASKS,
)
from tests.support.examples import is_true
from tests.support.options import mixed_rules
from tests.support.random_deals import any_action, any_start
from tests.support.reading import Reading
from tutorial.bots import Level, choose, club
from tutorial.bots.counting import count_hand
from tutorial.bots.reasons import reasons_for
from tutorial.coach import notes
from tutorial.coach.chances import Stake
from tutorial.coach.ideas import ideas_for
from tutorial.coach.key_cards import key_cards
from tutorial.coach.match_score import fewest_bags_to_stop_them, their_bags_can_stop_them
from tutorial.coach.merits import drawback, merits, sequel
from tutorial.coach.notes import Note
from tutorial.coach.plans import Task, plan
from tutorial.coach.premises import overtaking, premises
from tutorial.coach.slips import slip
from tutorial.spades import BLIND, LOOK, NIL, PRESETS, Deal, Pass, Phase, Seat, Team, Total, shuffled_hands

PAIRS, EXAMPLES = 3, 2


class Audit:
    def __init__(self):
        self.decisions = 0
        self.said = Counter()
        self.false = {}  # the first example of each false claim
        self.met = Counter()

    def play(self, decisions, seed):
        random = Random(seed)
        while self.decisions < decisions:
            self._play_deal(random)
        return self

    def check(self, view, conventional):
        """Every reason for every legal action, and the plan, the tips and the count."""
        reading = Reading(view)
        for action in _legal_actions(view):
            for reason in reasons_for(view, action):
                self._claims(REASONS, reason, view, reading, action)
        self._check_comparisons(view, reading)
        self._check_plan(view, reading)
        if their_bags_can_stop_them(view):
            self._figure(
                "their bags", fewest_bags_to_stop_them(view) == reading.fewest_bags_to_stop_them, view
            )
        self._check_ideas(view, reading, conventional)
        if view.phase is Phase.BIDDING:
            counted = count_hand(view.rules, view.hand)
            self._figure("count", counted.tricks == reading.count, view)
            for each in counted.cards:
                self._claims(SOURCES, each.source, view, reading, each)
        self.decisions += 1
        self.met["lost contract"] += reading.needs(reading.us) > reading.left
        self.met["double nil"] += all(map(reading.bid_nil, reading.us))
        self.met["hopeless score"] += (
            reading.before[reading.them].points - reading.before[reading.us].points > 400
        )

    def _play_deal(self, random):
        deal = _start(random)
        levels = {seat: random.choice([Level.CLUB, Level.CLUB, Level.BEGINNER, None]) for seat in Seat}
        nil_bidders = random.choice([(), (), (), (), (Seat.NORTH,), Team.NS.seats, (Seat.SOUTH, Seat.EAST)])
        choices = []
        while not deal.score:
            view = deal.view()
            choices += [deal] * (len(view.legal_cards) > 1)
            conventional = club.choose(view)
            self.check(view, conventional)
            if random.random() < 0.1:
                waiting = deal.view(random.choice(list(Seat)))
                self._check_plan(waiting, Reading(waiting))
            if view.phase is Phase.BIDDING and view.seat in nil_bidders and NIL in view.legal_bids:
                deal = deal.apply(NIL)
            elif levels[view.seat] is Level.CLUB:
                deal = deal.apply(conventional)
            elif level := levels[view.seat]:
                deal = deal.apply(choose(level, view, random.randrange(1000)))
            else:
                deal = deal.apply(any_action(view, random))
        self._check_ideas(deal.view(), Reading(deal.view()))
        lot = Random(self.decisions)
        for moment in lot.sample(choices, min(EXAMPLES, len(choices))):
            self._check_examples(moment, deal, lot)

    def _check_examples(self, moment, end, lot):
        """The deal as it went on from a moment, beside the same cards played at random."""
        view, other_end = moment.view(), moment
        while not other_end.score:
            other_end = other_end.apply(lot.choice(other_end.view().legal_cards))
        reading, lines = Reading(view), [each.tricks[-view.tricks_left :] for each in (end, other_end)]
        nils = {Stake.OWN_NIL: reading.me, Stake.PARTNERS_NIL: reading.partner}
        stakes = [
            Stake.CONTRACT,
            Stake.BAGS,
            Stake.THEIR_NIL,
            *(each for each in nils if reading.on_nil(nils[each])),
        ]
        for stake in stakes:
            for key in key_cards(view, stake, *lines):
                for line, fate in zip(lines, (key.with_better, key.with_rival), strict=True):
                    self._figure(f"End.{fate.end.name}", is_true(reading, line, key, fate), view)

    def _check_comparisons(self, view, reading):
        """A few pairs of actions, each for a stake drawn by lot."""
        lot, actions = Random(self.decisions), view.legal_cards or view.legal_bids
        for _ in range(min(PAIRS, len(actions) - 1)):
            (action, other), stake = lot.sample(actions, 2), lot.choice(list(Stake))
            for found in merits(view, action, other, stake):
                for each in filter(None, (found, sequel(view, action, other, found))):
                    self._claims(MERITS, each, view, reading, action, other)
            for lacked in (None, *merits(view, other, action, stake)):
                if found := slip(view, action, other, stake, lacked):
                    self._claims(SLIPS, found, view, reading, action, other)
            if view.legal_cards and (found := drawback(view, action)):
                self._claims(DRAWBACKS, found, view, reading, action)
            if view.legal_cards:
                told = [*reasons_for(view, action), *merits(view, action, other, stake)]
                for premise in filter(
                    None, [overtaking(view, action, [], stake), *premises(view, action, other, told, stake)]
                ):
                    self._claims(PREMISES, premise, view, reading, action, other)
            elif scores := notes.final_scores(view, action, other):
                self._check_scores(scores, view, reading, action, other)
            said = [
                notes.on_the_score(view, action, other, stake),
                *notes.on_the_opponents(view, stake),
                notes.on_the_set(view, stake, lot.random()),
                notes.on_the_penalty(view),
                *notes.on_the_aim(view),
                notes.on_the_contract(view, stake, lot.random(), lot.choice([None, 0, 3])),
                *(
                    [
                        *notes.for_nil(view),
                        notes.on_the_gamble(view),
                        *notes.on_the_count(view, action, stake),
                    ]
                    if view.legal_bids
                    else ()
                ),
            ]
            for note in filter(None, said):
                self._claims(NOTES, note, view, reading, action)
            if Note.THEY_STILL_NEED in said:
                self._figure(
                    "they need", view.tricks_needed(view.seat.team.other) == reading.needs(reading.them), view
                )
        if view.legal_bids and (note := notes.against_nil(view)):
            self._claims(NOTES, note, view, reading, notes.nil_danger(view))

    def _check_scores(self, scores, view, reading, bid, other):
        ours = [reading.points_if_made(reading.us, each) for each in (bid, other)]
        has_heard_all = all(seat in reading.bids for seat in reading.them)
        can_all_make = reading.needs(reading.us) + bid + reading.needs(reading.them) <= 13
        theirs = reading.points_if_made(reading.them, bid) if has_heard_all and can_all_make else None
        self._figure("final scores", scores == (*ours, theirs), view)

    def _check_plan(self, view, reading):
        current = plan(view)
        self._claims(TASKS, current.task, view, reading, current)
        if current.needed:
            self._figure("needed", current.needed == reading.needs(reading.us) <= reading.left, view)
        if current.to_set:
            self._figure("to set", reading.left - current.to_set == reading.needs(reading.them) - 1, view)
        if current.task is Task.AVOID_BAGS:
            self._figure("bags", current.bags == reading.bags, view)

    def _check_ideas(self, view, reading, conventional=None):
        for idea in ideas_for(view):
            self._claims(IDEAS, idea, view, reading, conventional)

    def _claims(self, table, sentence, view, reading, subject, other=None):
        name = f"{type(sentence).__name__}.{sentence.name}"
        self.said[name] += 1
        for claim in table[sentence].split():
            fact = claim.lstrip("!~")
            if fact in COMPARISONS:
                holds = COMPARISONS[fact](reading, subject, other)
            else:
                holds = FACTS[fact](reading, other if "~" in claim else subject)
            if bool(holds) == claim.startswith("!"):
                self.false.setdefault(f"{name}: {claim}", (subject, view))

    def _figure(self, name, is_right, view):
        self.said[name] += 1
        if not is_right:
            self.false.setdefault(name, (None, view))


def _start(random):
    if random.random() < 0.1:
        return any_start(random)
    rules = random.choice(list(PRESETS.values())) if random.random() < 0.5 else mixed_rules(random)
    close = rules.target - 100, rules.target
    bands = (0, rules.target), close, close, (max(rules.floor or -200, -200) + 10, 50)
    points = {team: random.randrange(*random.choice(bands)) for team in Team}
    before = {team: Total(each, each % len(rules.bag_counts)) for team, each in points.items()}
    return Deal.start(
        rules, random.choice(list(Seat)), shuffled_hands(random, rules), before, random.choice([5, 5, 25])
    )


def _legal_actions(view):
    match view.phase:
        case Phase.BLIND_CHOICE:
            return BLIND, LOOK
        case Phase.BIDDING:
            return view.legal_bids
        case Phase.PLAYING:
            return view.legal_cards
    return map(Pass, combinations(view.hand, 2))
