import pytest
from attrs import evolve

import pinochle_rules as pr
from support import PASSES, S, act, card, cards, dealt, hand, invalid, offered, text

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
