"""Second opinions on generated questions, which share no code with the drills' own grading."""

from dataclasses import replace
from random import Random

from tests.support.drills import follower_of
from tutorial.drills.catalog import themes_of
from tutorial.drills.kinds.endgames import Objective
from tutorial.drills.question import Kind
from tutorial.drills.rounds import ROUND_LENGTH, fresh_question
from tutorial.drills.skill import Skill
from tutorial.drills.suggestions import findings
from tutorial.spades import (
    NO_SCORE,
    PRESETS,
    Result,
    Rules,
    Seat,
    Suit,
    View,
    card_refusal,
    legal_cards,
    match_result,
    score_deal,
    winning_index,
)

TABLES = {
    **PRESETS,
    "other prices": Rules(set_price="short", bag_value=-1, bag_limit=5, nil_tricks="ignored"),
}


def engine_answer(question):
    """The answer by the engine alone, after checking that the position is possible."""
    return tuple(map(str, _ANSWERS[question.form](question))) or ("none",)


def _require_distinct(*groups):
    cards = [card for group in groups for card in group]
    assert len(cards) == len(set(cards))


def _require_possible_total(rules, total):
    """With round prices, some number of bags must explain both the last digit and the bags held."""
    limit = rules.bag_limit or 1
    assert 0 <= total.bags < limit
    if not any(price % 10 for price in (rules.nil_value, rules.blind_nil_value, rules.bag_penalty)):
        assert total.points % 10 in {rules.bag_value * bags % 10 for bags in range(total.bags, 200, limit)}


def _legal_plays(q):
    earlier = [card for trick in q.earlier for card in trick.cards]
    _require_distinct(q.hand, q.played, earlier)
    has_spade = any(card.is_spade for card in (*earlier, *q.played))
    assert (
        q.spades_broken == has_spade if len(q.hand) + len(q.earlier) == 13 else q.spades_broken >= has_spade
    )
    assert q.trick.seats[len(q.played)] is q.seat
    return [card for card in q.hand if not card_refusal(q.rules, q.hand, q.played, q.spades_broken, card)]


def _trick_winner(q):
    _require_distinct(q.trick.cards)
    return [q.rules.order_from(q.trick.leader)[winning_index(q.trick.cards)]]


def _winning_cards(q):
    _require_distinct(q.hand, q.played)
    return [
        card for card in legal_cards(q.rules, q.hand, q.played, True) if winning_index((*q.played, card)) == 3
    ]


def _some_bids(rules, team):
    return dict(zip(team.seats, (0, 4) if rules.bidding == "suicide" else (3, 3), strict=True))


def _scoring(q):
    _require_possible_total(q.rules, q.before)
    # Opponents far enough ahead to allow a blind nil, where the rules have one.
    theirs = (
        q.before._replace(points=q.before.points + 100)
        if "blind" in q.bids.values()
        else NO_SCORE[q.seat.team.other]
    )
    before = {q.seat.team: q.before, q.seat.team.other: theirs}
    assert q.rules.blind_nil == "always" or not match_result(q.rules, before, 0)
    tricks = {**q.tricks, q.seat.right: 13 - sum(q.tricks.values()), q.seat.left: 0}
    return score_deal(q.rules, q.bids | _some_bids(q.rules, q.seat.team.other), tricks, before).after[
        q.seat.team
    ]


def _match_over(q):
    assert 1 <= q.number <= q.rules.deal_limit
    for total in q.totals.values():
        _require_possible_total(q.rules, total)
    return [match_result(q.rules, q.totals, q.number) or "play-on"]


def _winning_bid(q):
    assert not match_result(q.rules, q.before, q.number - 1)
    for bid in range(max(1, q.rules.board - q.bids[q.seat.partner]), 14):
        ours = bid + q.bids[q.seat.partner]
        tricks = {q.seat: ours, q.seat.partner: 0, q.seat.right: 13 - ours, q.seat.left: 0}
        if score_deal(q.rules, {**q.bids, q.seat: bid}, tricks, q.before, q.number).result is Result(
            q.seat.team
        ):
            return [bid]
    raise AssertionError("no bid wins")


def _watched_view(q):
    """The engine refuses a history that no deal could have had."""
    dealer = next(seat for seat in Seat if q.rules.first_leader(seat) is q.tricks[0].leader)
    plays = [card for trick in q.tricks for card in trick.cards]
    bids, rules = dict.fromkeys(Seat, 3), replace(q.rules, bidding="free")
    view = View.from_history(rules, seat=q.seat, dealer=dealer, hand=q.hand, bids=bids, plays=plays)
    assert view.tricks == q.tricks
    return view


def _highest_left(q):
    played = _watched_view(q).cards_played
    return [max(card for card in q.rules.cards if card.suit is q.suit and card not in played)]


_ANSWERS = {
    "legal-plays": _legal_plays,
    "trick-winner": _trick_winner,
    "winning-cards": _winning_cards,
    "scoring": _scoring,
    "match-over": _match_over,
    "winning-bid": _winning_bid,
    "spades-out": lambda q: [sum(card.suit is Suit.SPADES for card in _watched_view(q).unseen)],
    "highest-left": _highest_left,
    "who-is-void": lambda q: [
        seat for seat in (q.seat.left, q.seat.partner, q.seat.right) if q.suit in _watched_view(q).voids[seat]
    ],
}


def winning_cards_by_brute_force(endgame):
    """A plain search of every line in Python, which knows nothing of the solver."""
    deal, rules = endgame.deal, endgame.rules
    known = {}

    def is_reached(ours):
        if endgame.aim is Objective.SET:
            return 13 - ours < deal.contract(endgame.seat.team.other)
        over = ours - deal.contract(endgame.seat.team)
        return 0 <= over <= (endgame.bags if endgame.aim is Objective.DODGE else 13)

    def outcomes(hands, leader, trick, broken, ours):
        seat = rules.order_from(leader)[len(trick)]
        for card in legal_cards(rules, hands[seat], trick, broken):
            rest = {**hands, seat: tuple(each for each in hands[seat] if each != card)}
            yield card, succeeds(rest, leader, (*trick, card), broken or card.is_spade, ours)

    def succeeds(hands, leader, trick, broken, ours):
        if len(trick) == 4:
            leader, trick = rules.order_from(leader)[winning_index(trick)], ()
            ours += leader.team is endgame.seat.team
            ends = {is_reached(ours + more) for more in range(len(hands[leader]) + 1)}
            if len(ends) == 1:
                return ends.pop()
        key = (*hands.values(), leader, trick, ours)
        if key not in known:
            choose = any if rules.order_from(leader)[len(trick)].team is endgame.seat.team else all
            known[key] = choose(works for _card, works in outcomes(hands, leader, trick, broken, ours))
        return known[key]

    ours = sum(deal.tricks_won[seat] for seat in endgame.seat.team.seats)
    start = outcomes(dict(deal.hands), deal.trick.leader, deal.trick.cards, deal.spades_broken, ours)
    return {card for card, works in start if works}


def questions_until_named(kind, misconception, rules, seed, most=20):
    """How many questions a learner with one wrong rule answers before it counts as recurring, or None."""
    random, skill, seen = Random(seed), Skill(), []
    for number in range(1, most + 1):
        question, level = fresh_question(kind, rules, Seat.SOUTH, skill, None, seen, random)
        verdict = question.grade(follower_of(misconception)(question))
        skill = skill.observed(question, verdict).rated(level, verdict.right)
        seen = [*seen, question.fingerprint] if number % ROUND_LENGTH else []
        if named := [finding.misconception for finding in findings({kind: skill}, rules)]:
            assert named == [misconception]
            return number
    return None


def every_trap():
    """Each misconception with its kind, at each of `TABLES` where it can make a difference."""
    return [
        (kind, trap, preset)
        for kind in Kind
        for preset, rules in TABLES.items()
        for trap in dict.fromkeys(theme.trap for theme in themes_of(kind, rules) if theme.trap)
    ]
