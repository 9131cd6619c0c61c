"""The three bots, and learners with planted habits, play the same deals before the coach."""

import json
from dataclasses import replace
from random import Random

from tutorial.bots import Level, choose, club
from tutorial.bots.aims import Aim, aim
from tutorial.bots.club import trick_play
from tutorial.bots.search import analyse
from tutorial.bots.situation import Situation, lowest
from tutorial.coach.leaks import Leak
from tutorial.coach.reviews import Reviewed
from tutorial.coach.verdicts import assess, has_real_choice, is_graded
from tutorial.spades import NIL, PRESETS, Deal, Seat, is_nil, shuffled_hands
from tutorial.spades.notation import action_text, deal_text, read_deal

RULES = PRESETS["standard"]
NO_PENALTY = replace(RULES, bag_limit=None)
SEAT = Seat.SOUTH
SLIP_RATE = 0.1
CLUB_TABLE = dict.fromkeys(Seat, Level.CLUB)


def expert_move(view, seed):
    """The expert is told who sits at the table, as a learner and the coach are."""
    conventional = club.choose(view)
    if not has_real_choice(view):
        return conventional
    return analyse(view, seed, include=[conventional], players=CLUB_TABLE).choice(conventional)


def underbids(view, sound):
    return sound - 1 if view.legal_bids and sound > 1 else sound


def bids_rash_nils(view, sound):
    is_tempted = NIL in view.legal_bids and sound <= 2 and not is_nil(view.bids.get(SEAT.partner))
    return NIL if is_tempted else sound


def never_covers(view, sound):
    if view.legal_cards and aim(now := Situation(view)) is Aim.COVER_NIL:
        return lowest(now.losers or now.legal)
    return sound


def ruffs_partners_winners(view, sound):
    if view.legal_cards and not view.has_live_nil(SEAT):
        now = Situation(view)
        if now.is_void and now.winner is now.partner and now.winners:
            return lowest(now.winners)
    return sound


def ignores_bags(view, sound):
    """Plays each card as the expert would at a table with no bag penalty."""
    if view.legal_cards and not view.has_live_nil(SEAT):
        return expert_move(replace(view, rules=NO_PENALTY), len(view.cards_played))
    return sound


def grabs_last_tricks(view, sound):
    """Minds bags as the expert does, until both contracts are settled or a set is out of reach."""
    if view.legal_cards and aim(now := Situation(view)) is Aim.AVOID_BAGS:
        return trick_play.win(now)
    return sound


def careless(view, sound):
    """Has no habit, but now and then plays any legal card."""
    random = Random(" ".join(map(action_text, view.hand)))
    return random.choice(view.legal_cards) if view.legal_cards and random.random() < SLIP_RATE else sound


def has_several(view, sound):
    for habit in (*SEVERAL, careless):
        sound = habit(view, sound)
    return sound


# Each plays as the expert does but for one habit, so that this is the only leak there is to name.
PLANTED = {
    underbids: Leak.UNDERBID,
    never_covers: Leak.COVER,
    ruffs_partners_winners: Leak.PARTNERS_TRICK,
    ignores_bags: Leak.BAGS,
    grabs_last_tricks: Leak.BAGS,
    bids_rash_nils: Leak.RASH_NIL,
}
SEVERAL = (underbids, never_covers, ruffs_partners_winners)
HABITS = {habit.__name__: habit for habit in (*PLANTED, careless, has_several)}


def judged_deals(series, count, folder):
    """For each deal, every player's way through it and the verdicts. `folder` keeps those so far."""
    cache = folder / f"{series}.jsonl"
    lines = cache.read_text().splitlines()[:count] if cache.exists() else []
    last = None
    for number in range(count):
        if number < len(lines):
            line = lines[number]
        else:
            line = json.dumps(_played_by_all(_start_after(last, Random(f"{series} {number}")), number))
            with cache.open("a") as file:
                print(line, file=file)
        played = {
            name: (read_deal(RULES, text), list(map(Reviewed.from_json, verdicts)))
            for name, (text, verdicts) in json.loads(line).items()
        }
        last, _verdicts = played[Level.CLUB]
        yield played


def _start_after(last, random):
    """The scores are those of the matches that four `club` bots play."""
    hands = shuffled_hands(random, RULES)
    if last and not last.score.result:
        return last.next_deal(hands)
    return Deal.start(RULES, random.choice(list(Seat)), hands)


def _played_by_all(start, number):
    # Players mostly make the same moves, and each position is worked on once.
    after, sound, verdicts, played = {}, {}, {}, {}
    for name in (*Level, *HABITS):
        deal, decisions = start, []
        while not deal.score:
            index = len(deal.actions)
            if deal.turn is not SEAT:
                if deal.actions not in after:
                    after[deal.actions] = deal.apply(club.choose(deal.view()))
                deal = after[deal.actions]
                continue
            # The expert must not play from the very search that judges it.
            view, random = deal.view(), Random(f"{number} {index}")
            seed = random.getrandbits(31)
            if name in (Level.BEGINNER, Level.CLUB):
                action = choose(name, view, seed)
            else:
                if deal.actions not in sound:
                    sound[deal.actions] = expert_move(view, seed)
                action = HABITS[name](view, sound[deal.actions]) if name in HABITS else sound[deal.actions]
            deal = deal.apply(action)
            if is_graded(view, action):
                if deal.actions not in verdicts:
                    verdicts[deal.actions] = assess(view, action, random.getrandbits(31), players=CLUB_TABLE)
                decisions.append(Reviewed(index, verdicts[deal.actions]).to_json())
        played[name] = deal_text(deal), decisions
    return played
