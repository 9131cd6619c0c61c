import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from flask_babel import force_locale, gettext

from tests.support.positions import bidding, position
from tests.support.reasons import CASES, FLAT, NO_DIAMONDS
from tutorial.bots import Level, choose
from tutorial.bots.counting import count_hand
from tutorial.bots.reasons import Reason
from tutorial.coach.accounts import PURPOSE_OF, Account
from tutorial.coach.chances import Chances, Risk, Stake
from tutorial.coach.fates import End, Fate
from tutorial.coach.hints import Hint, analysis_of, hint_from
from tutorial.coach.ideas import Idea
from tutorial.coach.key_cards import KeyCard
from tutorial.coach.merits import Drawback, Merit
from tutorial.coach.notes import Note
from tutorial.coach.premises import Premise
from tutorial.coach.slips import Slip
from tutorial.coach.verdicts import Grade, Verdict, every_verdict
from tutorial.drills.misconceptions import Misconception
from tutorial.spades import PRESETS, Deal, Phase, Rules, Seat, card, hand, parse_action, shuffled_hands
from tutorial.spades.cards import DECKS
from tutorial.web.wording import card_name
from tutorial.web.wording import coach as coaching
from tutorial.web.wording.coach.facts import filled
from tutorial.web.wording.coach.key_cards import AS_PLAYED, IN_THIS_TRICK, LATER, key_card_in_words
from tutorial.web.wording.coach.merits import DRAWBACKS, MERITS
from tutorial.web.wording.coach.notes import NOTES
from tutorial.web.wording.coach.premises import PREMISES
from tutorial.web.wording.coach.reasons import WORDING
from tutorial.web.wording.coach.slips import SLIPS
from tutorial.web.wording.misconceptions import correction

CHANCES = Chances(win=0.5, points=10, make=0.82, set=0, nil=None, partner_nil=None, their_nil=None, bags=1.24)


@pytest.fixture(params=["en", "tr", "hu"])
def language(request, shared_app):
    with shared_app.test_request_context(), force_locale(request.param):
        yield request.param


@pytest.fixture
def english(shared_app):
    with shared_app.test_request_context(), force_locale("en"):
        yield


def assert_whole_sentences(advice, language):
    assert re.fullmatch(r"[^a-zçğıöşü].*[.?]", advice.text), advice.text
    assert "%(" not in advice.text
    assert language == "en" or not re.search(r"\b(the|your)\b", advice.text, re.IGNORECASE)


@pytest.mark.parametrize("reason", Reason)
def test_a_hint_keeps_the_card_for_its_second_step(reason, language):
    (view, text), _ = CASES[reason]
    hint = Hint(parse_action(text), reason, CHANCES)
    idea, advice = coaching.hint_idea(view, hint), coaching.hint_advice(view, hint)
    assert_whole_sentences(idea, language)
    assert_whole_sentences(advice, language)
    if hint.action in view.hand:
        assert card_name(hint.action) not in idea.text
        assert card_name(hint.action) in advice.text


@pytest.mark.usefixtures("english")
def test_a_reason_names_the_card_that_it_is_about():
    advice = coaching.reason_advice(position(NO_DIAMONDS, "♦3K4"), card("C2"))
    assert advice.text == "Your partner's king of diamonds is winning so far, so keep your trump."


@pytest.mark.usefixtures("english")
def test_without_a_reason_the_coach_gives_the_chances_and_invents_nothing():
    view = position(FLAT)
    assert coaching.hint_advice(view, Hint(card("C7"), None, CHANCES)).text.endswith("your contract: 82%.")
    assert coaching.reason_advice(view, card("C7")) is None


@pytest.mark.parametrize("stake", Stake)
def test_a_warning_does_not_give_the_better_card_away(stake, language):
    view, better = position(FLAT, "♦834"), card("D9")
    risks = (Risk(stake, 0.8, 0.4),)
    verdict = Verdict(card("D2"), better, 40, 2, Grade.BLUNDER, (better,), risks, CHANCES)
    assert_whole_sentences(coaching.risk_advice(view, verdict), language)
    assert card_name(better) not in coaching.risk_advice(view, verdict).text
    assert card_name(better) in coaching.better_advice(view, verdict).text


def test_there_is_a_plan_at_every_moment_on_turn_or_not(language):
    random = Random(4)
    for rules in PRESETS.values():
        deal = Deal.start(rules, Seat.SOUTH, shuffled_hands(random, rules))
        while not deal.score:
            assert_whole_sentences(coaching.plan_advice(deal.view(Seat.SOUTH)), language)
            deal = deal.apply(choose(Level.CLUB, deal.view(), 0))


@pytest.mark.parametrize("preset", PRESETS)
def test_searched_hints_and_verdicts_are_whole_sentences_each_said_once(preset, language):
    for view, analysis in searched_turns(preset):
        hint = hint_from(analysis)
        options = [coaching.option_advice(view, each, hint) for each in every_verdict(analysis, hint.action)]
        for advice in (coaching.hint_advice(view, hint), *options):
            assert_whole_sentences(advice, language)
            sentences = advice.text.removesuffix(".").split(". ")
            assert len(set(sentences)) == len(sentences), advice.text


@cache
def searched_turns(preset):
    """Every turn of one deal, and the bidding of several more."""
    random, rules, turns = Random(4), PRESETS[preset], []
    for number in range(6):
        deal = Deal.start(rules, Seat.SOUTH, shuffled_hands(random, rules))
        while not deal.score and (number == 0 or deal.phase is Phase.BIDDING):
            turns.append((deal.view(), analysis_of(deal.view(), 0, 0.3)))
            deal = deal.apply(choose(Level.CLUB, deal.view(), 0))
    return turns


@pytest.mark.parametrize("idea", Idea)
def test_every_idea_has_its_words(idea, language):
    assert_whole_sentences(coaching.idea_advice(idea, position(FLAT, "♦K")), language)


@pytest.mark.parametrize(
    ("idea", "option"),
    [
        (Idea.LEADING, {"break_spades": False}),
        (Idea.BREAKING_SPADES, {"break_spades": False}),
        (Idea.FAILED_NIL, {"nil_tricks": "contract"}),
        (Idea.FAILED_NIL, {"nil_tricks": "ignored"}),
        (Idea.BIDDING, {"bidding": "mirror"}),
        (Idea.NIL, {"nil_value": 50}),
        (Idea.BLIND_NIL, {"blind_nil_value": 150}),
        (Idea.BAG, {"bag_value": -1}),
        (Idea.BAG, {"bag_limit": None}),
        (Idea.BAG_PENALTY, {"bag_limit": 5}),
        (Idea.BAG_PENALTY, {"bag_penalty": 50}),
        (Idea.SET, {"set_price": "short"}),
        (Idea.SET, {"ten_for_200": True}),
        (Idea.TOP_TRUMPS, {"deck": "jokers"}),
    ],
)
@pytest.mark.usefixtures("english")
def test_an_idea_follows_the_rules_of_the_table(idea, option):
    assert coaching.idea_advice(idea, position(FLAT)) != coaching.idea_advice(idea, position(FLAT, **option))


@pytest.mark.usefixtures("english")
def test_the_count_is_shown_on_the_cards():
    count = count_hand(Rules(), bidding("♠A953 ♥K74 ♦6 ♣98752").hand)
    assert coaching.count_badges(count) == dict(zip(hand("♠A953 ♥K"), "1½½½½", strict=True))
    assert coaching.count_total(count) == "Likely tricks in your hand: 3."
    assert "It can trump once you have no diamonds." in " ".join(coaching.count_lines(count))


@pytest.mark.parametrize("stake", PURPOSE_OF)
def test_a_hint_gives_its_purpose_before_any_figure(stake, language):
    view, risk = position(FLAT, "♦834"), Risk(stake, 0.8, 0.4)
    hint = Hint(card("D9"), None, CHANCES, Account(card("D2"), (risk,), risk, (card("DJ"),)))
    advice = coaching.hint_advice(view, hint)
    assert_whole_sentences(advice, language)
    assert_whole_sentences(coaching.hint_idea(view, hint), language)
    assert not re.search(r"\d", "".join(advice.text.split(". ")[:2]))


@pytest.mark.usefixtures("english")
def test_a_warning_says_what_the_card_does_wrong_before_any_figure():
    better, risks = card("D9"), (Risk(Stake.PARTNERS_NIL, 0.8, 0),)
    verdict = Verdict(card("D2"), better, 40, 2, Grade.BLUNDER, (better,), risks, CHANCES)
    assert coaching.risk_advice(position(FLAT, "♦483", bids="0 4 4 3"), verdict).text == (
        "This card leaves your partner winning the trick so far. This puts your partner's nil at risk. "
        "The chance that your partner's nil succeeds falls from 80% to 0%."
    )


@pytest.mark.parametrize("stake", PURPOSE_OF)
def test_a_hint_is_short_until_it_is_unfolded(stake, language):
    view, risk = position(FLAT, "♦834"), Risk(stake, 0.8, 0.4)
    advice = coaching.hint_advice(
        view, Hint(card("D9"), Reason.WIN_CHEAPLY, CHANCES, Account(card("D2"), (risk,)))
    )
    assert advice.text == f"{advice.point} {advice.details}"
    assert len(advice.point) <= 100
    assert re.search(r"\d", advice.details)


@pytest.mark.usefixtures("english")
def test_a_bots_move_gets_the_words_that_a_learner_would_get():
    view = position(FLAT, "♦483", bids="0 4 4 3")
    analysis = analysis_of(view, seed=1, effort=1)
    hint = hint_from(analysis)
    grounds = coaching.hint_advice(view, hint).text.partition(". ")[2]
    assert coaching.bot_advice(analysis, hint.action).text.endswith(grounds)
    assert "puts your partner's nil at risk" in coaching.bot_advice(analysis, card("D2")).text


@pytest.mark.usefixtures("english")
def test_a_drill_gives_only_a_maxim_that_serves_its_stake():
    view, right, wrong = position(FLAT, "♦483", bids="0 4 4 3"), card("D9"), card("D2")
    assert "ruin the nil" in coaching.answer_advice(view, right, wrong, (Stake.PARTNERS_NIL,)).text
    assert coaching.answer_advice(view, right, wrong, (Stake.BAGS,)).text == "This keeps your bags down."
    assert "ruin the nil" in coaching.answer_advice(view, right, wrong, ()).text


def test_no_sentence_names_a_figure_of_other_rules(language):
    odd = {"nil_value": 70, "blind_nil_value": 170, "bag_limit": 7, "bag_penalty": 60}
    view = position(FLAT, "♦K", **odd)
    said = [coaching.idea_advice(idea, view).text for idea in Idea if idea is not Idea.BIG_CONTRACT]
    said += [correction(each, view.rules).truth for each in Misconception if "big_contract" not in each]
    said += [gettext(why) for _nudge, why in WORDING.values()]
    assert not re.search(r"\b([12]00|tenth|onuncu|tizedik)\b", " ".join(said))
    assert set(map(str, odd.values())) <= set(re.findall(r"\d+", " ".join(said)))


@pytest.mark.usefixtures("english")
def test_a_warning_about_the_match_says_how_the_card_endangers_it():
    better, risks = card("D9"), (Risk(Stake.MATCH, 0.2, 0), Risk(Stake.CONTRACT, 0.2, 0))
    verdict = Verdict(card("D2"), better, 40, 2, Grade.BLUNDER, (better,), risks, CHANCES)
    point = coaching.risk_advice(position(FLAT, "♦843"), verdict).point
    assert point.startswith("This card leaves an opponent winning")
    assert point.endswith("This puts your contract at risk.")


def test_a_hint_for_the_match_says_that_their_bags_can_stop_them(english):
    view = position(NO_DIAMONDS, "♦J3T", bids="1 6 1 3", us=188, them=457)
    account = Account(card("S3"), (Risk(Stake.MATCH, 0.1, 0), Risk(Stake.THEIR_BAGS, 2, 1)))
    advice = coaching.hint_advice(view, Hint(card("C2"), None, CHANCES, account))
    assert "the penalty keeps them short" in advice.text


def test_a_hint_that_names_a_promoted_two_says_that_it_is_a_trump(english):
    rules = PRESETS["jokers"]
    two = next(
        each for each in DECKS[rules.deck].cards if each.is_promoted and each.printed_suit is not each.suit
    )
    view = position(NO_DIAMONDS, "♦J")
    view = replace(view, rules=rules, hand=(two, *view.hand[1:]))
    texts = [
        coaching.hint_advice(
            view, Hint(card("S3"), None, CHANCES, Account(rival, (Risk(Stake.CONTRACT, 1, 0),)))
        ).text
        for rival in (two, card("S8"))
    ]
    assert ["the two of diamonds is a trump" in text for text in texts] == [True, False]


def test_a_plain_card_is_not_called_a_close_choice(english):
    def said(view, action, reason):
        return coaching.hint_advice(view, Hint(card(action), reason, CHANCES, Account(is_close=True))).text

    assert said(position(FLAT, "♦A3"), "D2", Reason.PARTNER_IS_WINNING).endswith("a low card will do.")
    assert said(position(FLAT), "D2", Reason.LEAD_SMALL).endswith("Little depends on this choice.")


@pytest.mark.parametrize("account", [Account(), Account(1, (Risk(Stake.MATCH, 0.12, 0.03),))])
def test_advice_to_bid_nil_gives_its_danger_and_its_chance(account, english):
    view = bidding("♠KJ3 ♥964 ♦743 ♣J654", "4 1", us=369, them=476)
    text = coaching.hint_advice(view, Hint(0, None, CHANCES._replace(nil=0.41), account)).text
    assert "The main danger is the king of spades" in text
    assert "your nil succeeds: 41%" in text


def test_a_maxim_on_bags_says_that_a_short_contract_is_safe(english):
    hint = Hint(card("DJ"), Reason.SHED_HIGH_CARD, CHANCES._replace(make=0.95), Account())
    assert "should come anyway" in coaching.hint_advice(position(FLAT, "♦K"), hint).point


def test_a_bid_above_the_count_says_why_it_is_neither_lower_nor_higher(english):
    account = Account(4, (Risk(Stake.CONTRACT, 0.92, 0.74),), merit=Merit.LEAVES_A_MARGIN)
    text = coaching.hint_advice(bidding("♠AJ8 ♥AJ854 ♦T64 ♣87", "2"), Hint(3, None, CHANCES, account)).text
    assert "Your hand counts 2½. This bid relies on the half too" in text
    assert "A bid of 4 is missed too often" in text


def test_a_high_lead_against_a_nil_says_what_it_does_itself(english):
    view = position("♠AK83 ♥K ♦AKQJ ♣AKQJ", bids="3 0 4 4")
    account = Account(card("CA"), (Risk(Stake.THEIR_NIL, 0.6, 0.8),), merit=Merit.GIVES_NIL_NO_SHELTER)
    text = coaching.hint_advice(view, Hint(card("HK"), None, CHANCES, account)).text
    assert "may be left with only high hearts" in text


def test_every_merit_slip_and_note_has_words_whose_figures_can_be_filled_in(language):
    following, bid = position(FLAT, "♦834"), bidding(FLAT, "3 3 3")
    for kind, words in (
        (Merit, MERITS),
        (Slip, SLIPS),
        (Note, NOTES),
        (Premise, PREMISES),
        (Drawback, DRAWBACKS),
    ):
        for each in kind:
            is_on_bids = re.search(r"%\((count|danger|rival_bid|unguarded)\)", words[each])
            about = (bid, 0, 3) if is_on_bids else (following, card("D9"), card("D2"))
            said = (
                gettext(words[each], make="90%") if "%(make)" in words[each] else filled(words[each], *about)
            )
            assert_whole_sentences(coaching.Advice(said, ""), language)


@pytest.mark.parametrize(
    ("sentences", "key", "is_now"),
    [(AS_PLAYED, "CA", True), (IN_THIS_TRICK, "CK", True), (LATER, "CK", False)],
)
def test_every_fate_has_words(sentences, key, is_now, language):
    for end in sentences:
        fates = Fate(End.WINS, is_now=False), Fate(end, is_now, card("SQ"))
        said = key_card_in_words(
            position(FLAT), KeyCard(card(key), Seat.NORTH, *fates), card("C4"), card("CA")
        )
        assert_whole_sentences(coaching.Advice(" ".join(said), ""), language)


def test_an_example_tells_what_becomes_of_the_kept_card_after_each_move(english):
    fates = Fate(End.OUTLASTS_HIGHER, False), Fate(End.LOSES_TO_OPPONENT, True, card("HA"))
    key = KeyCard(card("HK"), Seat.SOUTH, *fates)
    account = Account(card("HK"), (Risk(Stake.CONTRACT, 0.8, 0.6),), key_card=key)
    assert (
        "Why this card, and not the king of hearts? Here is one way that the deal may go. Played now, the "
        "king of hearts loses to an opponent's ace of hearts. If you play the four of clubs, the king of "
        "hearts takes a later trick, once the cards above it are gone."
    ) in coaching.hint_advice(position(FLAT), Hint(card("C4"), None, CHANCES, account)).details


def test_a_hidden_card_is_named_only_as_a_supposition(english):
    key = KeyCard(card("C9"), Seat.WEST, Fate(End.WINS, True), Fate(End.LOSES_TO_SEAT, True, card("CA")))
    assert list(key_card_in_words(position(FLAT, bids="3 4 3 0"), key, card("C4"), card("CA"))) == [
        "Suppose, for example, that the nil bidder holds the nine of clubs.",
        "If you play the ace of clubs, the nine of clubs falls under it.",
        "If you play the four of clubs, the nine of clubs takes this trick.",
        "That ruins the nil.",
    ]


@pytest.mark.parametrize(
    ("chance", "said"), [(0.9, "about as safe with either card"), (0.8, "falls from 92% to 80%")]
)
def test_advice_on_bags_tells_what_becomes_of_the_partners_nil(chance, said, english):
    view, aside = position(FLAT, bids="0 4 4 3"), Risk(Stake.PARTNERS_NIL, chance, 0.92)
    account = Account(card("CA"), (Risk(Stake.BAGS, 1, 2),), asides=(aside,))
    assert said in coaching.hint_advice(view, Hint(card("C4"), None, CHANCES, account)).text


def test_a_warning_gives_no_chance_of_the_contract_that_is_only_the_better_moves(english):
    view, risks = position(FLAT), (Risk(Stake.BAGS, 0.5, 1.5),)
    chances = CHANCES._replace(make=0.9)
    verdict = Verdict(card("CA"), card("C4"), 20, 1, Grade.MISTAKE, (), risks, chances)
    priced = replace(verdict, grounds=Account(price=Risk(Stake.CONTRACT, 0.9, 1.0)))
    assert "90%" in coaching.risk_advice(view, verdict).text
    assert "90%" not in coaching.risk_advice(view, priced).text


def test_advice_to_give_bags_says_how_many_would_stop_them(english):
    view = position(NO_DIAMONDS, "♦J3T", bids="1 6 1 3", us=188, them=457)
    account = Account(card("S3"), (Risk(Stake.THEIR_BAGS, 2, 1),))
    text = coaching.hint_advice(view, Hint(card("C2"), None, CHANCES, account)).text
    assert "Bags that they must take in this deal for that: 3." in text


@pytest.mark.parametrize(("tricks", "is_told"), [(4.2, True), (3.4, False), (2.6, False)])
def test_a_bid_above_the_count_gives_the_tricks_to_expect_only_if_they_bear_it_out(tricks, is_told, english):
    hint = Hint(4, None, CHANCES, Account(own_tricks=tricks))
    text = coaching.hint_advice(bidding("♠AJ8 ♥AJ854 ♦T64 ♣87", "2"), hint).text
    assert (f"your tricks came to {tricks} on average" in text) is is_told
    assert text.count("Chance of making your contract") == 1
