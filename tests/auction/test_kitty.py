import pytest
from attrs import evolve

import pinochle_rules as pr
from pinochle_rules import THREE_HANDED
from support import H, cards, hand, invalid

NEVER = evolve(THREE_HANDED, bury_trumps="never")
ONLY_FOR_WANT = "cannot_bury_trump", "kitty.trumps"


def test_the_kitty_is_dealt_after_the_first_round():
    deck = pr.shuffled_deck(1, THREE_HANDED)
    game = pr.deal(pr.new_game(THREE_HANDED), deck=deck)
    assert game.kitty == tuple(sorted(deck[9:12]))
    rounds = [deck[top : top + 3] for top in (0, 12, 21, 30, 39)]
    assert game.hands[1] == pr.Hand(sum(rounds, ()))
    assert pr.deal(pr.new_game(THREE_HANDED), hands=game.hands) == game
    assert pr.new_game(THREE_HANDED).kitty == ()


@pytest.mark.parametrize(
    ("rules", "buried", "held", "ids", "message"),
    [
        (THREE_HANDED, "KH QH 9C", "KH QH 9C AS", None, ""),
        (
            THREE_HANDED,
            "9C",
            "9C AS",
            ("wrong_card_count", "kitty.bury"),
            "You must bury 3 cards, not 1.",
        ),
        (
            THREE_HANDED,
            "9C 9C AS",
            "9C AS KS",
            ("card_not_held", "kitty.bury"),
            "You hold only 1 of 9♣: bury 3 cards from your hand.",
        ),
        (NEVER, "9C 9D AS", "9C 9D AS 9H", None, ""),
        (NEVER, "9C 9D 9H", "9C 9D AS 9H", ONLY_FOR_WANT, "bury plain cards."),
        (NEVER, "9C 9D 9H", "9C 9D AH 9H", None, ""),
        (
            NEVER,
            "9C AH 9H",
            "9C 9D AH 9H",
            ONLY_FOR_WANT,
            "bury all your plain cards, and 1 of your trumps.",
        ),
    ],
)
def test_what_may_be_buried(rules, buried, held, ids, message):
    if ids == ONLY_FOR_WANT:
        message = f"A trump may be buried only for want of plain cards: {message}"
    expected = ids and pr.Violation(*ids, message)
    assert pr.why_illegal_bury(cards(buried), hand(held), H, rules) == expected


def test_cards_that_the_deck_lacks_are_malformed():
    for buried, held in [("AS AS AS", "AS"), ("AS", "AS AS AS")]:
        with invalid("too many of AS (A♠): this deck has only 2"):
            pr.why_illegal_bury(cards(buried), hand(held), H, THREE_HANDED)


def test_with_no_kitty_nothing_is_buried():
    violation = pr.why_illegal_bury(cards("AS"), hand("AS"), H, pr.BIG_MIKE)
    assert violation.message == "You must bury 0 cards where there is no kitty, not 1."
