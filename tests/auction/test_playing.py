import pytest
from attrs import evolve
from hypothesis import given, settings

import pinochle_rules as pr
from pinochle_rules import BIG_MIKE, YACHT_CLUB
from strategies import rule_sets, seeds, suits
from support import S, card, cards, hand, invalid, text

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
