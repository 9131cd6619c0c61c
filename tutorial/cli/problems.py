"""`spades-tutorial problems`: find positions for problems, and print one for whoever writes its words."""

from collections.abc import Iterable, Iterator
from random import Random

import click

from tutorial.bots.counting import count_hand
from tutorial.lessons.problem_book import ListedProblem, parse_problems
from tutorial.paths import CONTENT
from tutorial.problems.hidden import HiddenEnding
from tutorial.problems.judged import JudgedMove, long_search
from tutorial.problems.mining import Find, JudgedFind, finds, judged_find
from tutorial.problems.selfplay import played_deal
from tutorial.problems.themes import Motif
from tutorial.problems.written import problem_fields, seated
from tutorial.spades import Card, Deal, Seat, Suit, Team, Trick, of_suit, sort_hand
from tutorial.spades.rules import PLAIN

_OTHERS = PLAIN.order_from(Seat.SOUTH)[1:]


@click.group()
def problems() -> None:
    """Find problems, and print them for their writers."""


@problems.command(context_settings={"show_default": True})
@click.option("--deals", type=click.IntRange(min=1), default=100, help="Deals of self-play to look through.")
@click.option("--theme", type=click.Choice([motif.value for motif in Motif]), help="Print only these.")
@click.option("--judgements", is_flag=True, help="Find bids and opening leads, in place of endings.")
@click.option("--seed", default=0, help="The same seed gives the same deals.")
def mine(deals: int, theme: str | None, judgements: bool, seed: int) -> None:
    """Print a line for content/problems.txt for each problem found."""
    random = Random(seed)
    positions = (deal for _ in range(deals) for deal in played_deal(PLAIN, random))
    found: Iterable[Find | JudgedFind] = (
        filter(None, map(judged_find, positions))
        if judgements
        else (find for deal in positions for find in finds(deal))
    )
    for number, find in enumerate((each for each in found if theme in (None, each.motif)), start=1):
        if isinstance(find, Find):
            if not find.is_sound:
                continue
            click.echo(f"# {find.difficulty.decisions} decisions, luck {find.difficulty.luck:.0%}")
        fields = {"level": find.level, "theme": find.motif, "tempting": find.tempting}
        fields |= problem_fields(seated(find.problem, PLAIN.order_from(Seat.SOUTH)))
        head = f"found-{seed}-{number}: {'judgement' if judgements else 'ending'}"
        click.echo(" | ".join([head, *(f"{name} {value}" for name, value in fields.items())]))


@problems.command()
@click.argument("names", nargs=-1)
def show(names: tuple[str, ...]) -> None:
    """Print these problems, or all: the position, the right line, and how each wrong move is beaten."""
    positions = parse_problems((CONTENT / "problems.txt").read_text("utf-8-sig"))
    if unknown := [name for name in names if name not in positions]:
        raise click.BadParameter(f"there is no problem {unknown[0]!r}", param_hint="NAMES")
    for name in names or positions:
        click.echo("\n".join(_described(positions[name])) + "\n")


def _described(listed: ListedProblem) -> Iterator[str]:
    problem = listed.as_written
    start, view = problem.start, problem.start.view()
    yield f"== {listed.name}: level {listed.level}, {listed.motif}" + f", test {listed.test}" * bool(
        listed.test
    )
    score = ", ".join(f"{team} {start.before[team].points} ({start.before[team].bags} bags)" for team in Team)
    bids = " ".join(f"{seat} {start.tricks_won[seat]}/{bid}" for seat, bid in start.bids.items())
    yield f"Score {score}. Dealer {start.dealer}. Tricks/bid, in the order of bidding: {bids or 'none yet'}"
    yield f"You (S) hold {_holding(view.hand)}"
    yield from _judged(problem) if isinstance(problem, JudgedMove) else _ending(problem, listed)


def _judged(problem: JudgedMove) -> Iterator[str]:
    view = problem.start.view()
    count = count_hand(view.rules, view.hand)
    yield f"Count {count.tricks}: " + ", ".join(f"{it.card!r} {it.source} {it.tricks}" for it in count.cards)
    for option in long_search(view).options[:8]:
        chances = {
            name: getattr(option, name) for name in ("win", "make", "set", "nil", "partner_nil", "their_nil")
        }
        figures = ", ".join(f"{name} {chance:.0%}" for name, chance in chances.items() if chance is not None)
        verdict = "RIGHT" if option.action in problem.right else "wrong"
        yield f"  {verdict} {option.action!r}: loses {option.loss:.0f} points; {figures}"


def _ending(problem: HiddenEnding, listed: ListedProblem) -> Iterator[str]:
    start, view = problem.start, problem.start.view()
    voids = {seat: "".join(suit.symbol for suit in Suit if suit in view.voids[seat]) for seat in Seat}
    needs = ", ".join(f"{team} {start.tricks_needed(team)}" for team in Team)
    yield f"Task: {problem.task}. Tricks still needed: {needs}. Spades broken: {start.spades_broken}"
    yield f"Hidden: {_holding(view.unseen)}. Shown out: " + ", ".join(
        f"{s} {voids[s] or '-'}" for s in _OTHERS
    )
    yield f"On the table: {_trick(start.trick) or 'nothing, you lead'}"
    if problem.hope:
        seats = " or ".join(sorted(problem.hope.seats))
        yield f"Hope: {problem.hope.card!r} is with {seats}, or little can be done"
    line = problem.right_line(start)
    yield f"Right line, with {_layout(start)}:"
    yield f"    {_play(start, line.deal)}"
    for deal in line.deals[:-1]:
        right, legal = problem.right_moves(deal), deal.view().legal_cards
        if wrong := [card for card in legal if card not in right]:
            yield f"  Trick {len(deal.finished_tricks) + 1}: RIGHT {_holding(right)}; wrong {_holding(wrong)}"
            card = listed.tempting if deal is start and isinstance(listed.tempting, Card) else wrong[0]
            lost = problem.after(deal, card)
            while not problem.is_over(lost):
                lost = problem.after(lost, problem.knowledge(lost).by_liking(lost.view().legal_cards)[0])
            yield f"    {card!r} fails with {_layout(lost.rewound(len(deal.actions)))}: {_play(deal, lost)}"


def _holding(cards: Iterable[Card]) -> str:
    suits = ((suit, of_suit(sort_hand(cards), suit)) for suit in Suit)
    return " ".join(suit.symbol + "".join(card.rank.letter for card in held) for suit, held in suits if held)


def _layout(deal: Deal) -> str:
    return ", ".join(f"{seat} {_holding(deal.hands[seat])}" for seat in _OTHERS)


def _trick(trick: Trick) -> str:
    return " ".join(
        f"{seat}{card!r}" + "*" * (trick.is_complete and seat is trick.winner) for seat, card in trick.plays
    )


def _play(earlier: Deal, later: Deal) -> str:
    return " / ".join(map(_trick, later.tricks[len(earlier.finished_tricks) :]))
