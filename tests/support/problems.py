"""The problems of the content, independent checks of a proof, and a solver's clicks."""

from functools import cache
from itertools import combinations
from random import Random

from tutorial.lessons.problem_book import load_problem_book
from tutorial.paths import CONTENT
from tutorial.problems.hidden import HiddenEnding
from tutorial.problems.judged import clearly_right, long_search
from tutorial.problems.layouts import random_layout, with_hands
from tutorial.spades import Seat, legal_cards, score_deal

# A judged move is chosen with twice this lead, so that it keeps it under another seed.
LEAST_GAP = 3.0


@cache
def book():
    return load_problem_book(CONTENT, ["en", "tr", "hu"], lambda file: (CONTENT / file).read_text("utf-8"))


def endings():
    return [each for each in book().problems.values() if each.line.kind == "ending"]


def check(listed):
    problem = listed.as_written
    right = problem.right_moves(problem.start)
    assert problem.seat is Seat.SOUTH
    assert right
    assert listed.tempting not in right
    problem.start.view().require_legal(listed.tempting)
    if isinstance(problem, HiddenEnding):
        check_against_other_layouts(problem, Random(listed.name))
        check_every_slip_is_punished(problem, Random(listed.name))
    else:
        analysis = long_search(problem.start.view(), seed=7)
        best, *_ = clearly_right(analysis, gap=0) or [analysis.best.action]
        wrong = [option for option in analysis.options if option.action not in right]
        assert best in right
        assert (
            min(option.loss for option in wrong) >= max(analysis.loss(it).points for it in right) + LEAST_GAP
        )


def check_against_other_layouts(problem, random, layouts=25):
    """Any right card, chosen from what the table shows, works wherever the cards lie."""
    for _ in range(layouts):
        deal = with_hands(problem.start, random_layout(problem.holders, hidden_sizes(problem), random))
        known = problem.knowledge(deal)
        while not deal.score:
            legal = deal.view().legal_cards
            if deal.turn is problem.seat:
                card = random.choice(known.keeping(legal))
            else:
                card = (
                    known.by_liking(legal)[0] if deal.turn is problem.seat.partner else random.choice(legal)
                )
            deal, known = deal.apply(card), known.played(card)
        assert problem.task.is_done(deal.score, problem.seat.team)


def check_every_slip_is_punished(problem, random):
    """And in a deal that the engine can replay, which has the same past and the same hand for the learner."""
    line = problem.right_line(problem.start)
    assert problem.is_solved(line.deal)
    for step, deal in enumerate(line.deals[:-1]):
        for wrong in sorted(set(deal.view().legal_cards) - set(problem.right_moves(deal))):
            attempt = problem.attempt(
                [wrong], line._replace(deals=line.deals[: step + 1], moves=line.moves[:step])
            )
            while not problem.is_over(attempt.deal):
                attempt = problem.attempt([random.choice(attempt.deal.view().legal_cards)], attempt)
            _, slip, put_right = problem.debrief(attempt)
            assert slip.move == wrong
            assert slip.deal.view(problem.seat) == deal.view(problem.seat)
            assert problem.is_solved(put_right)
            assert put_right.dealt == attempt.deal.dealt
            end = attempt.deal.rewound(len(attempt.deal.actions))
            while not end.score:
                end = end.apply(end.view().legal_cards[0])
            assert not problem.task.is_done(end.score, problem.seat.team)


def hidden_sizes(problem):
    return {seat: problem.start.cards_held(seat) for seat in Seat if seat is not problem.seat}


def every_layout(holders, sizes):
    (seat, size), *others = sizes.items()
    for cards in combinations([card for card in holders if seat in holders[card]], size):
        rest = {card: seats for card, seats in holders.items() if card not in cards}
        yield from ({seat: cards, **more} for more in (every_layout(rest, dict(others)) if others else [{}]))


def right_cards_by_listing_layouts(problem):
    """A plain search that lists every layout. It borrows only the partner's order of liking."""
    start, learner, rules = problem.start, problem.seat, problem.start.rules

    def options(layouts, trick, broken, known):
        """Each card that may come next, with the layouts in which it may."""
        seat, found = trick.seats[len(trick.cards)], {}
        for hands in layouts:
            legal = legal_cards(rules, hands[seat], trick.cards, broken)
            for card in known.by_liking(legal)[:1] if seat is learner.partner else legal:
                found.setdefault(card, []).append({**hands, seat: tuple(c for c in hands[seat] if c != card)})
        return found.items()

    def works(card, layouts, trick, broken, won, known):
        trick, broken, known = trick.with_card(card), broken or card.is_spade, known.played(card)
        if trick.is_complete:
            won = {**won, trick.winner: won[trick.winner] + 1}
            if not layouts[0][learner]:
                return is_done(tuple(won.values()))
            trick = trick._replace(seats=rules.order_from(trick.winner), cards=())
        choose = any if trick.seats[len(trick.cards)] is learner else all
        return choose(
            works(*each, trick, broken, won, known) for each in options(layouts, trick, broken, known)
        )

    @cache
    def is_done(won):
        score = score_deal(rules, start.bids, dict(zip(Seat, won, strict=True)), start.before, start.number)
        return problem.task.is_done(score, learner.team)

    layouts = [
        {**each, learner: start.hands[learner]}
        for each in every_layout(problem.holders, hidden_sizes(problem))
    ]
    now = start.trick, start.spades_broken
    known = problem.knowledge(start)
    return {
        card
        for card, rest in options(layouts, *now, known)
        if works(card, rest, *now, start.tricks_won, known)
    }


def right_moves(listed):
    return [str(move) for move in listed.as_written.right_line(listed.as_written.start).moves]


def play(visitor, moves, **options):
    for move in moves:
        visitor.press("bid" if move.isdigit() else "card", move, **options)
    return visitor.page


def fail(visitor, listed, **options):
    play(visitor, [str(listed.tempting)], **options)
    while cards := visitor.page.select("button[name=card]:not([aria-disabled])"):
        play(visitor, [cards[0]["value"]], **options)
    return visitor.page
