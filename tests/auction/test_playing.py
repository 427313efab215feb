import pytest
from attrs import evolve
from hypothesis import given, settings

import pinochle_rules as pr
from pinochle_rules import BIG_MIKE, YACHT_CLUB
from strategies import rule_sets, seeds, suits
from support import (
    FOUR_SUITS,
    PASSES,
    S,
    act,
    card,
    cards,
    dealt,
    finish_deal,
    hand,
    invalid,
    offered,
    refusal,
    text,
)

HEAD_TRUMP_ONLY = evolve(BIG_MIKE, must_head="trump")
LOOSEST = evolve(BIG_MIKE, must_head="never", must_overtrump=False)

# Spades are trump throughout.
PLAYS = {
    "lead anything": (BIG_MIKE, "AS AS JH TC", "", "AS JH TC"),
    "follow suit": (BIG_MIKE, "AS KH JH TC", "AH", "KH JH"),
    "head": (YACHT_CLUB, "AH TH KH JH", "KH", "AH TH"),
    "head the best card, not the last": (BIG_MIKE, "AH KH", "JH TH QH", "AH"),
    "head partner too": (BIG_MIKE, "TH JH", "KH QH", "TH"),
    "an equal card does not head": (BIG_MIKE, "TH JH", "TH", "TH JH"),
    "a discard does not raise the trick": (BIG_MIKE, "KH JH", "QH AC", "KH"),
    "heading lapses once trumped": (BIG_MIKE, "AH JH", "KH JS", "AH JH"),
    "and at the Yacht Club": (YACHT_CLUB, "AH JH", "KH JS", "AH JH"),
    "unless it is kept": (evolve(BIG_MIKE, head_after_trump=True), "AH KH", "QH JS TH", "AH"),
    "trump when void": (YACHT_CLUB, "JS AC", "KH", "JS"),
    "overtrump": (BIG_MIKE, "AS KS JS AC", "KH QS KS", "AS"),
    "undertrump when unable to overtrump": (BIG_MIKE, "KS JS AC", "KH KS", "KS JS"),
    "no overtrump at the Yacht Club": (YACHT_CLUB, "AS JS AC", "KH KS", "AS JS"),
    "head a trump lead at the Yacht Club": (YACHT_CLUB, "AS JS", "KS", "AS"),
    "discard with neither": (BIG_MIKE, "AD JC", "KH KS", "AD JC"),
    "discard on a trump lead": (BIG_MIKE, "AD JC", "KS", "AD JC"),
    "no duty to trump, so none to overtrump": (
        evolve(BIG_MIKE, must_trump=False),
        "AS JS AC",
        "KH KS",
        "AS JS AC",
    ),
    "first recipe, plain lead": (HEAD_TRUMP_ONLY, "AH JH", "KH", "AH JH"),
    "first recipe, trump lead": (HEAD_TRUMP_ONLY, "AS JS", "KS", "AS"),
    "first recipe, overtrump": (HEAD_TRUMP_ONLY, "AS JS", "KH KS", "AS"),
    "second recipe, trump lead": (LOOSEST, "AS JS AC", "KS", "AS JS"),
    "second recipe, void": (LOOSEST, "AS JS AC", "KH KS", "AS JS"),
    "overtrumping is only for the void": (
        evolve(BIG_MIKE, must_head="never"),
        "AS JS",
        "KS",
        "AS JS",
    ),
    "an empty hand": (BIG_MIKE, "", "KS", ""),
}


@pytest.mark.parametrize(("rules", "held", "trick", "legal"), PLAYS.values(), ids=PLAYS)
def test_legal_plays(rules, held, trick, legal):
    assert text(pr.legal_plays(hand(held), cards(trick), S, rules)) == legal


@pytest.mark.parametrize(
    ("played", "trick", "code", "rule", "message"),
    [
        (
            "AC",
            "KH",
            "must_follow_suit",
            "play.follow",
            "Hearts were led, so you must follow suit: play A♥ or 10♥.",
        ),
        (
            "JH",
            "QH TH",
            "must_head",
            "play.head",
            "You must play higher than 10♥ if you can: play A♥.",
        ),
        (
            "AC",
            "KD",
            "must_trump",
            "play.trump",
            "You have no diamonds, so you must play a trump: play A♠, K♠ or J♠.",
        ),
        (
            "JS",
            "KD KS",
            "must_overtrump",
            "play.overtrump",
            "You must overtrump K♠ if you can: play A♠.",
        ),
        ("JC", "KC", "card_not_held", "play.hand", "You do not hold J♣: play A♣."),
    ],
)
def test_refusals(played, trick, code, rule, message):
    position = hand("AS KS JS AH TH JH AC"), cards(trick), S, BIG_MIKE
    allowed = tuple(f"play {legal}" for legal in pr.legal_plays(*position))
    assert pr.why_illegal_play(card(played), *position) == pr.Violation(
        code, rule, message, allowed
    )


def test_an_empty_hand_is_offered_nothing():
    assert str(pr.why_illegal_play(card("AS"), hand(""), [], S, BIG_MIKE)) == "You do not hold A♠."


@pytest.mark.parametrize(
    ("trick", "winner"),
    [
        ("JH", 0),
        ("KH TH QH JH", 1),
        ("KH AH AH AH", 1),
        ("9H AC AD TC", 0),
        ("AH JS AH", 1),
        ("AH JS KS KS", 2),
        ("JS AH 9S", 0),
    ],
)
def test_trick_winner(trick, winner):
    assert pr.trick_winner(cards(trick), S) == winner


def test_malformed_positions():
    with invalid("trick must have 0 to 3 cards, not 4"):
        pr.legal_plays(hand("AS"), cards("KH KH KH KH"), S, BIG_MIKE)
    with invalid("trick must have 1 to 4 cards, not 0"):
        pr.trick_winner([], S)
    with invalid("too many of AS (A♠): this deck has only 4"):
        pr.legal_plays(hand("AS AS AS AS"), cards("AS"), S, BIG_MIKE)
    with invalid("9S (9♠) is not in this deck, which has no nines"):
        pr.why_illegal_play(card("9S"), hand("AS"), [], S, BIG_MIKE)
    with invalid("each card of trick must be a Card, not 'KH'; read text with Card.parse"):
        pr.legal_plays(hand("AS"), ["KH"], S, BIG_MIKE)


def plainly_legal(held, trick, trump, rules):
    """The rules of play, restated card by card with no tables, as a second opinion."""

    def highest(options, suit):
        rivals = [c for c in trick if c.suit is suit]
        return [c for c in options if all(c < rival for rival in rivals)] or options

    led = trick[0].suit
    followers = [c for c in held if c.suit is led]
    trumps = [c for c in held if c.suit is trump]
    if followers:
        lapsed = led is not trump and any(c.suit is trump for c in trick)
        due = {"always": True, "trump": led is trump, "never": False}[rules.must_head]
        return (
            highest(followers, led) if due and (rules.head_after_trump or not lapsed) else followers
        )
    if trumps and rules.must_trump:
        return highest(trumps, trump) if rules.must_overtrump else trumps
    return held


@given(rule_sets, seeds, suits)
@settings(max_examples=60)
def test_the_tables_agree_with_a_plain_reading(rules, seed, trump):
    deck = pr.shuffled_deck(seed, rules)
    for top in range(len(deck) - 9):
        trick, held = deck[top : top + 1 + top % 3], deck[top + 3 : top + 4 + top % 5]
        expected = tuple(sorted(set(plainly_legal(held, trick, trump, rules))))
        assert pr.legal_plays(pr.Hand(held), trick, trump, rules) == expected


TRUMP_LEAD = evolve(pr.BIG_MIKE, first_lead="declarer_trump")


@pytest.mark.parametrize(
    ("rules", "held", "trick", "first", "legal"),
    [
        (TRUMP_LEAD, "AS JS AH", "", True, "AS JS"),
        (TRUMP_LEAD, "AS JS AH", "", False, "AS JS AH"),
        (TRUMP_LEAD, "AH JC", "", True, "AH JC"),
        (TRUMP_LEAD, "AS AH", "KH", True, "AH"),
        (pr.BIG_MIKE, "AS AH", "", True, "AS AH"),
    ],
)
def test_legal_leads(rules, held, trick, first, legal):
    assert text(pr.legal_plays(hand(held), cards(trick), S, rules, first_trick=first)) == legal


def test_the_refusal():
    position = card("AH"), hand("JS AH"), (), S, TRUMP_LEAD
    assert pr.why_illegal_play(*position) is None
    assert len(pr.legal_plays(*position[1:])) == 2
    assert pr.why_illegal_play(*position, first_trick=True) == pr.Violation(
        "must_lead_trump",
        "play.first_lead",
        "The first lead must be a trump: play J♠.",
        ("play JS",),
    )


def test_only_the_first_lead_of_a_game_is_bound():
    game = act(dealt(TRUMP_LEAD), *PASSES, "trump S")
    assert len(offered(game)) == 5
    assert len(offered(act(game, *["play AS"] * 4))) == 19


def test_the_dealers_left_may_lead():
    game = dealt(evolve(pr.BIG_MIKE, first_lead="dealers_left"), dealer=3)
    game = act(game, "pass", "pass", "bid 50", "pass", "trump S")
    assert (game.auction.declarer, game.turn, game.leader) == (2, 0, 0)


def test_a_trick_has_a_card_from_each_seat():
    assert pr.trick_winner(cards("JH QH KH TH AH AH"), S, pr.SIX_HANDED) == 4
    with invalid("trick has 5 cards: past 4, give the rules too"):
        pr.trick_winner(cards("JH QH KH TH AH"), S)
    with invalid("trick must have 1 to 3 cards, not 4"):
        pr.trick_winner(cards("JH QH KH TH"), S, pr.THREE_HANDED)
    with invalid("trick must have 1 to 3 cards, not 0"):
        pr.trick_winner((), S, pr.THREE_HANDED)
    with invalid("too many of AH (A♥): this deck has only 2"):
        pr.trick_winner(cards("AH AH AH"), S, pr.THREE_HANDED)


RULES = evolve(pr.BIG_MIKE, moon_points=1500, concede="declarer", winning_score=1500)
LEAD = act(dealt(RULES, *FOUR_SUITS), *PASSES, "trump S")
SHOT = act(LEAD, "moon")


def test_the_moon_made():
    assert offered(LEAD)[-2:] == ["moon", "concede"]
    assert (LEAD.moon, SHOT.moon, SHOT.turn, offered(SHOT)) == (False, True, 0, offered(LEAD)[:-2])
    assert pr.view_for(SHOT, 1).moon
    assert pr.events_for(SHOT, None, since=5) == (pr.MoonShot(6, 0),)
    game = finish_deal(SHOT)
    assert (game.scores, game.score_sheet[0].outcome) == ((1500, 0), pr.Outcome.MOON_MADE)


def test_a_lost_moon_is_played_out():
    game = finish_deal(act(dealt(RULES), *PASSES, "trump S", "moon", "play JS"))
    assert (len(game.tricks), game.scores[0]) == (20, -1500)


@pytest.mark.parametrize("moon", [["moon"], []])
def test_a_made_bid_goes_out_where_one_is_needed(moon):
    rules = evolve(RULES, win_needs_bid=True)
    game = act(dealt(rules, *FOUR_SUITS, scores=(1400, 2000)), *PASSES, "trump S", *moon)
    assert finish_deal(game).result == pr.GameResult(0, "winning_score")


def test_a_set_does_not_go_out_where_a_bid_is_needed():
    game = dealt(evolve(RULES, win_needs_bid=True), *FOUR_SUITS, scores=(2000, 2000))
    assert act(game, *PASSES, "trump S", "concede").result is None


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        (act(dealt(pr.BIG_MIKE), *PASSES, "trump S"), "These rules do not allow shooting the moon"),
        (act(LEAD, "play AS"), "The moon cannot be shot once the first card is led"),
        (SHOT, "You have already shot the moon"),
    ],
)
def test_no_moon(game, reason):
    assert refusal(game, "moon") == ("cannot_shoot_moon", "play.moon", f"{reason}: play a card.")


def test_the_moon_is_offered_where_conceding_is_not():
    game = act(dealt(evolve(RULES, concede="never")), *PASSES, "trump S")
    assert offered(game)[-1] == "moon"


def test_no_conceding_after_it():
    message = "A deal cannot be conceded once you have shot the moon: play a card."
    assert refusal(SHOT, "concede") == ("cannot_concede", "unplayed.concede", message)


def test_a_whole_hand_shows_that_it_is_the_first_lead():
    rules = evolve(pr.SINGLE_DECK, first_lead="declarer_trump")
    whole = hand("S: A K  H: A A T T K K Q Q J J")
    assert text(pr.legal_plays(whole, (), S, rules)) == "AS KS"
    assert len(pr.legal_plays(whole - cards("JH"), (), S, rules)) == 7
