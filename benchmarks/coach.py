"""Check the coach's warnings, and the purposes that its hints give, against a longer search."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, count, islice
from random import Random
from typing import TextIO

import click
from tqdm import tqdm

from tests.support import analyses
from tutorial.bots import Level, choose
from tutorial.bots.reasons import Purpose
from tutorial.bots.search import Analysis, analyse
from tutorial.cli.coaching import speaking
from tutorial.coach.accounts import PURPOSE_OF, stake_in_play
from tutorial.coach.hints import analysis_of
from tutorial.coach.key_cards import key_card
from tutorial.coach.match_score import score_decides
from tutorial.coach.parts import points_by_purpose
from tutorial.coach.verdicts import (
    BANDS,
    Grade,
    Verdict,
    assess,
    calls_for_warning,
    has_real_choice,
    is_graded,
)
from tutorial.spades import PRESETS, Action, Deal, Seat, View, points_needed, shuffled_hands
from tutorial.spades.notation import rules_text
from tutorial.web.core.languages import LANGUAGES
from tutorial.web.wording import bid_name, seat_label
from tutorial.web.wording import coach as coaching

LONGER = 10
HINTS_READ = 0.15
TARGETS = {"confirmed": 0.90, "same purpose": 0.95}

Turn = tuple[View, Action, int]

# As at a table, the coach knows who sits in the other seats.
PLAYERS = dict.fromkeys(Seat, Level.CLUB)
hint, judge = partial(analyses.hint, players=PLAYERS), partial(analyses.judge, players=PLAYERS)


def played_deals(learner: Callable[[View, int], Action], seed: int) -> Iterator[list[Turn]]:
    """South's turns in each deal of match after match with three club bots, under each preset in turn."""
    for match in count():
        random = Random(f"{seed} {match}")
        rules = list(PRESETS.values())[match % len(PRESETS)]
        deal = Deal.start(rules, random.choice(list(Seat)), shuffled_hands(random, rules))
        while True:
            turns = []
            while not deal.score:
                view, move_seed = deal.view(), random.getrandbits(30)
                if view.seat is Seat.SOUTH:
                    action = learner(view, move_seed)
                    turns.append((view, action, move_seed))
                else:
                    action = choose(Level.CLUB, view, move_seed)
                deal = deal.apply(action)
            yield turns
            if deal.score.result:
                break
            deal = deal.next_deal(shuffled_hands(random, rules))


def is_confirmed(view: View, verdict: Verdict, seed: int) -> bool:
    """Whether a longer search on other deals also finds a mistake's worth of loss, clear of its noise."""
    longer = analyse(view, seed + 1, LONGER, include=[verdict.action, verdict.better], players=PLAYERS)
    played, better = longer.loss(verdict.action), longer.loss(verdict.better)
    loss = played.points - better.points
    return loss >= max(BANDS[Grade.MISTAKE], 2 * max(played.noise, better.noise))


def largest_part(longer: Analysis, action: Action, rival: Action) -> Purpose | None:
    """Of the action's gain over the rival. None if it gains nowhere."""
    view, pair = longer.view, longer.on_same_deals(action, rival)
    if score_decides(view, *pair):
        return Purpose.MATCH
    parts = points_by_purpose(view, *pair)
    return max(parts, key=parts.__getitem__) if max(parts.values()) > 0 else None


def tally_hint(view: View, seed: int) -> Counter[str]:
    given = hint(view, seed)
    account = given.account
    if account.rival is None:
        return Counter(["hints", "equal" if account.is_indifferent else "maxim" if given.reason else "bare"])
    named = [PURPOSE_OF[gain.stake] for gain in account.gains]
    longer = analysis_of(view, seed + 1, LONGER, given.action, account.rival, players=PLAYERS)
    largest = largest_part(longer, given.action, account.rival)
    found = {"two purposes": len(named) > 1, "same purpose": largest in named, "first": largest is named[0]}
    if shown := account.key_card:
        again = key_card(longer, given.action, account.rival, stake_in_play(view, account.gains))
        is_same = bool(again) and (again.holder, again.card.suit) == (shown.holder, shown.card.suit)
        found |= {"key cards": True, "same key card": is_same}
    return Counter(hints=1, purpose=1) + Counter(found)


def beginners_turns(seed: int) -> Iterator[list[Turn]]:
    for turns in played_deals(lambda view, move_seed: choose(Level.BEGINNER, view, move_seed), seed):
        yield [turn for turn in turns if has_real_choice(turn[0])]


def coach_a_beginner(deals: int, seed: int) -> Counter[str]:
    tally: Counter[str] = Counter()
    for turns in tqdm(islice(beginners_turns(seed), deals), total=deals, unit="deal", disable=None):
        for view, action, move_seed in turns:
            tally += tally_hint(view, move_seed)
            verdict = assess(view, action, move_seed, players=PLAYERS) if is_graded(view, action) else None
            tally["mistakes"] += bool(verdict and verdict.is_mistake)
            if verdict and calls_for_warning(view, verdict):
                tally["warnings"] += 1
                tally["confirmed"] += is_confirmed(view, verdict, move_seed)
    return tally


def follow_every_hint(deals: int, seed: int) -> list[bool]:
    """For each turn, whether it was warned."""
    played = played_deals(lambda view, move_seed: hint(view, move_seed).action, seed)
    progress = tqdm(islice(played, deals), total=deals, unit="deal", disable=None)
    return [judge(*turn) is not None for turns in progress for turn in turns]


def position_in_words(view: View) -> Iterator[str]:
    def who(seat: Seat) -> str:
        return seat_label(seat, view.seat)

    us, them = view.before[view.seat.team], view.before[view.seat.team.other]
    target = points_needed(view.rules, 0)
    yield f"Rules: {rules_text(view.rules)}. Points needed to win: {target}. Deal {view.number}."
    yield f"Score: we {us.points} ({us.bags} bags), they {them.points} ({them.bags} bags)."
    bids = (f"{who(seat)} {bid_name(bid)} (took {view.tricks_won[seat]})" for seat, bid in view.bids.items())
    yield f"Bids: {', '.join(bids) or 'none yet'}."
    for number, trick in enumerate(view.tricks, 1):
        plays = ", ".join(f"{who(seat)} {card!r}" for seat, card in trick.plays)
        yield f"Trick {number}: {plays} - " + (
            f"won by {who(trick.winner)}" if trick.is_complete else "to you"
        )
    yield f"Your hand: {' '.join(map(repr, view.hand)) or 'not seen yet'}. Phase: {view.phase}."


def advice_in_words(seed: int) -> Iterator[str]:
    """Every warning to a beginner, and a hint at one turn in a few."""
    lot = Random(seed)
    for view, action, move_seed in chain.from_iterable(beginners_turns(seed)):
        if verdict := judge(view, action, move_seed):
            risk, better = coaching.risk_advice(view, verdict), coaching.better_advice(view, verdict)
            said = [f"You chose: {coaching.action_name(action)}.", f"WARNING: {risk.point}", better.text]
        elif lot.random() < HINTS_READ:
            said = [f"HINT: {coaching.hint_advice(view, hint(view, move_seed)).text}"]
        else:
            continue
        yield "\n".join([*position_in_words(view), *said])


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--deals", type=click.IntRange(min=1), default=80)
@click.option("--seed", default=1)
@click.option("--words", type=click.File("w", "utf-8"), help="Only write hints and warnings to this file.")
@click.option("--number", type=click.IntRange(min=1), default=200, help="How many to write.")
@click.option("--language", type=click.Choice([*LANGUAGES]), default="en", help="Of the coach's words.")
def main(deals: int, seed: int, words: TextIO | None, number: int, language: str) -> None:
    if words:
        with speaking(language):
            for place, entry in enumerate(islice(advice_in_words(seed), number), 1):
                words.write(f"#{place}\n{entry}\n\n")
        return
    tally = coach_a_beginner(deals, seed)
    click.echo(f"{deals} deals, {tally['warnings'] / deals:.2f} warnings a deal")
    click.echo(f"mistakes that stop the table: {tally['warnings']} of {tally['mistakes']}")
    for name, label in (
        ("purpose", "name a purpose"),
        ("two purposes", "name two"),
        ("first", "name the largest part first"),
        ("equal", "say that the choice does not matter"),
        ("maxim", "give only a maxim"),
        ("bare", "give only the chances"),
    ):
        click.echo(f"hints that {label}: {tally[name]} of {tally['hints']}")
    click.echo(f"key cards that a longer search also finds: {tally['same key card']} of {tally['key cards']}")
    met = True
    for name, label, total in (
        ("confirmed", "warnings confirmed", tally["warnings"]),
        ("same purpose", "purposes that include the largest part in a longer search", tally["purpose"]),
    ):
        share = tally[name] / max(1, total)
        met &= share >= TARGETS[name]
        click.echo(f"{label}: {tally[name]} of {total}, {share:.1%} (target {TARGETS[name]:.0%})")
    warned = follow_every_hint(deals, seed)
    click.echo(f"warnings when every hint is followed: {sum(warned)} in {len(warned)} turns (target 0)")
    raise SystemExit(not met or any(warned))


if __name__ == "__main__":
    main()
