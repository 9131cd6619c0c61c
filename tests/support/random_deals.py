"""Deals under any options, at any score, played at random."""

from random import Random

from tests.support.options import LISTED_VALUES
from tutorial.spades import BLIND, LOOK, Deal, Pass, Phase, Rules, Seat, Team, Total, shuffled_hands


def any_start(random, rules=None):
    if rules is None:
        options = {option: random.choice(values) for option, values in LISTED_VALUES.items()}
        rules = Rules(
            **options, target=250, floor=random.choice([None, -100]), max_deals=random.choice([None, 4])
        )
    before = {
        team: Total(random.randrange(-90, rules.target, 10), random.choice(rules.bag_counts)) for team in Team
    }
    dealer, hands = random.choice(list(Seat)), shuffled_hands(random, rules)
    return Deal.start(rules, dealer, hands, before, min(random.randint(3, 4), rules.deal_limit))


def any_action(view, random):
    match view.phase:
        case Phase.BLIND_CHOICE:
            return random.choice([BLIND, LOOK, LOOK])
        case Phase.BIDDING:
            return random.choice(view.legal_bids[:6])
        case Phase.PLAYING:
            return random.choice(view.legal_cards)
    return Pass(tuple(random.sample(view.hand, 2)))


def random_moments(seed, rules=None):
    """Every moment of one deal at which somebody has to act, when all act at random."""
    random = Random(seed)
    deal = any_start(random, rules)
    while deal.phase is not Phase.OVER:
        yield deal
        deal = deal.apply(any_action(deal.view(), random))


def cards_from_the_end(seed, cards_left):
    return list(random_moments(seed))[-cards_left]
