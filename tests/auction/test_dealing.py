from collections import Counter

import pytest
from attrs import evolve

import pinochle_rules as pr
from pinochle_rules.auction.dealing import left_of, partners_of
from support import card, every_preset, hand, invalid


@pytest.mark.parametrize(
    ("copies", "nines", "size"), [(4, False, 80), (4, True, 96), (2, True, 48), (2, False, 40)]
)
def test_deck(copies, nines, size):
    deck = pr.shuffled_deck(0, evolve(pr.BIG_MIKE, copies=copies, nines=nines))
    assert len(deck) == size
    assert set(Counter(deck).values()) == {copies}


def test_partners_sit_opposite():
    assert [pr.team_of(seat, pr.BIG_MIKE) for seat in range(4)] == [0, 1, 0, 1]


@pytest.mark.parametrize(
    ("packet", "dealer", "first", "dealers"),
    [
        (4, 0, [0, 16, 32, 48, 64], [12, 28, 44, 60, 76]),
        (5, 3, [0, 20, 40, 60], [15, 35, 55, 75]),
        (25, 1, [0], [60]),
    ],
)
def test_packets_go_clockwise_from_the_dealers_left(packet, dealer, first, dealers):
    rules = evolve(pr.BIG_MIKE, packet=packet)
    deck = pr.shuffled_deck(1, rules)
    hands = pr.deal_hands(list(deck), dealer, rules)
    for seat, tops in [((dealer + 1) % 4, first), (dealer, dealers)]:
        assert hands[seat] == pr.Hand(c for top in tops for c in deck[top : top + min(packet, 20)])


def test_the_last_round_is_smaller():
    rules = evolve(pr.SINGLE_DECK, packet=5)
    deck = pr.shuffled_deck(1, rules)
    assert pr.deal_hands(deck, 0, rules)[2] == pr.Hand(deck[5:10] + deck[25:30] + deck[42:44])


@every_preset
def test_seed_type_and_deal_number_each_change_the_deck(rules):
    decks = [pr.shuffled_deck(seed, rules) for seed in (7, "7", b"7", -7)]
    decks.append(pr.shuffled_deck(7, rules, deal_number=1))
    assert len(set(decks)) == 5
    assert decks[0] == pr.shuffled_deck(7, rules, deal_number=0)


def test_every_card_reaches_both_ends_about_equally():
    decks = [pr.shuffled_deck(seed, pr.BIG_MIKE) for seed in range(2000)]
    for end in (0, -1):
        seen = Counter(deck[end] for deck in decks)
        assert sum((count - 100) ** 2 / 100 for count in seen.values()) < 44  # chi-squared, 0.1%


def test_seeds_up_to_the_limits():
    for seed in ("x" * 4096, b"x" * 4096, 10**600 - 1, 1 - 10**600):
        assert len(pr.shuffled_deck(seed, pr.BIG_MIKE)) == 80
    with invalid("seed has a length of 4,097; the limit is 4,096"):
        pr.shuffled_deck("x" * 4097, pr.BIG_MIKE)
    with invalid(r"seed '\ud800' is not valid Unicode"):
        pr.shuffled_deck("\ud800", pr.BIG_MIKE)
    for seed in (10**600, -(10**600), None, 1.5, True):
        with pytest.raises(pr.InvalidInput, match="an int of up to 600 digits, not"):
            pr.shuffled_deck(seed, pr.BIG_MIKE)


def test_only_the_whole_deck_can_be_dealt():
    deck = tuple(pr.BIG_MIKE.deck)
    with invalid("deck must have 80 cards, not 79"):
        pr.deal_hands(deck[1:], 0, pr.BIG_MIKE)
    with invalid("too many of AS (A♠): this deck has only 4"):
        pr.deal_hands((*deck[:-1], card("AS")), 0, pr.BIG_MIKE)
    with invalid("9S (9♠) is not in this deck, which has no nines"):
        pr.deal_hands((*deck[:-1], card("9S")), 0, pr.BIG_MIKE)
    with invalid("deck must be a list or tuple, in order, not Hand.parse('AS')"):
        pr.deal_hands(hand("AS"), 0, pr.BIG_MIKE)


@pytest.mark.parametrize(
    ("rules", "teams", "partners"),
    [
        (pr.THREE_HANDED, [0, 1, 2], ()),
        (pr.SIX_HANDED, [0, 1, 0, 1, 0, 1], (3, 5)),
        (evolve(pr.SIX_HANDED, teams=3), [0, 1, 2, 0, 1, 2], (4,)),
    ],
)
def test_teams_take_turns_round_the_table(rules, teams, partners):
    seats = range(rules.players)
    assert [pr.team_of(seat, rules) for seat in seats] == teams
    assert partners_of(1, rules) == partners
    assert [left_of(seat, rules) for seat in seats] == [*seats[1:], 0]
    with invalid(f"seat must be at most {rules.players - 1}, not {rules.players}"):
        pr.team_of(rules.players, rules)


def test_lists_go_by_team():
    with invalid("scores (one for each team) must have 3 items, not 2"):
        pr.new_game(pr.THREE_HANDED, scores=(0, 0))
