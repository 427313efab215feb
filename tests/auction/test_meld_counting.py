import random

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

import pinochle_rules as pr
from pinochle_rules import BIG_MIKE, SINGLE_DECK, TWENTY_TWENTY, YACHT_CLUB
from strategies import presets, rule_sets, suits
from support import FIRST_PRESETS, D, H, S, cards, hand, priced, text

RUN = "AH TH KH QH JH "
ROYAL = "KH QH "
ROBIN = "KS QS KH QH KD QD KC QC "
JACKS = "JS JH JD JC "

# Hearts are trump. Columns: Yacht Club, standard, single deck.
ROWS = {
    RUN: ((15, 150, 225, 501), (15, 150, 225, 300), (150, 1500)),
    ROYAL: ((4, 30, 60, 120), (4, 8, 12, 16), (40, 80)),
    "KC QC ": ((2, 4, 8, 12), (2, 4, 6, 8), (20, 40)),
    "AC TC KC QC JC ": ((2, 4, 8, 12), (2, 4, 6, 8), (20, 40)),
    "QS JD ": ((4, 30, 90, 160), (4, 30, 60, 90), (40, 300)),
    "AS AH AD AC ": ((10, 100, 150, 200), (10, 100, 150, 200), (100, 1000)),
    "KS KH KD KC ": ((8, 80, 120, 160), (8, 80, 120, 160), (80, 800)),
    "QS QH QD QC ": ((6, 60, 90, 120), (6, 60, 90, 120), (60, 600)),
    JACKS: ((4, 40, 60, 80), (4, 40, 60, 80), (40, 400)),
    "9H ": ((), (), (10, 20)),
}
CELLS = [
    pytest.param(pr.PRESETS[name], pattern * count, points, id=f"{name} {count} x {pattern}")
    for pattern, columns in ROWS.items()
    for name, column in zip(FIRST_PRESETS, [*columns[:2], *columns[1:]], strict=True)
    for count, points in enumerate(column, 1)
]


def lines(held, trump, rules):
    items = pr.score_meld(hand(held), trump, rules).items
    return [(item.kind, item.count, item.points) for item in items]


@pytest.mark.parametrize(("rules", "held", "points"), CELLS)
def test_every_cell_of_every_table(rules, held, points):
    melds = pr.score_meld(hand(held), H, rules)
    assert (melds.total, len(melds.items)) == (points, 1)
    assert melds.wins_game == melds.items[0].wins_game == (points == 501)


@pytest.mark.parametrize(
    ("runs", "more", "yacht_club", "standard"),
    [
        (1, 1, 45, 19),
        (1, 2, 75, 23),
        (1, 3, 135, 27),
        (2, 1, 154, 154),
        (2, 2, 180, 158),
        (3, 1, 229, 229),
    ],
)
def test_runs_with_more_marriages(runs, more, yacht_club, standard):
    held = hand(RUN * runs + ROYAL * more)
    assert pr.score_meld(held, H, YACHT_CLUB).total == yacht_club
    assert pr.score_meld(held, H, BIG_MIKE).total == standard


def test_a_runs_own_marriage_is_not_counted_twice():
    assert lines(RUN + "KH", H, BIG_MIKE) == [("run", 1, 15)]
    assert lines(RUN + ROYAL, H, BIG_MIKE) == [("run", 1, 15), ("royal_marriage", 1, 4)]


@pytest.mark.parametrize(("more", "points"), [(1, 4), (2, 8), (3, 12)])
def test_a_plain_run_with_marriages_is_only_marriages(more, points):
    assert lines(RUN + ROYAL * more, S, YACHT_CLUB) == [("marriage", more + 1, points)]


def test_fewer_runs_are_counted_if_that_pays_more():
    cheap = priced(YACHT_CLUB, run=(15, 20, 25, 30))
    assert lines(RUN * 2, H, cheap) == [("run_with_marriages", 1, 45)]
    assert lines(RUN * 4, H, priced(cheap, run_with_marriages=())) == [("royal_marriage", 4, 120)]
    dear_double = priced(BIG_MIKE, run=(15, 150, 100, 100))
    assert lines(RUN * 3, H, dear_double) == [("run", 2, 150), ("royal_marriage", 1, 4)]


def test_of_equal_readings_the_most_runs_are_shown():
    assert lines(RUN * 2, H, priced(BIG_MIKE, run=(4, 8, 12, 16))) == [("run", 2, 8)]


def test_a_winning_reading_beats_one_with_more_points():
    rules = priced(YACHT_CLUB, royal_marriage=(4, 30, 60, 9999))
    assert pr.score_meld(hand(RUN * 4), H, rules).wins_game


def test_spare_kings_and_queens_beside_one_run():
    rules = priced(SINGLE_DECK, run_extra=40)
    assert lines(RUN + "AH", H, rules) == [("run", 1, 150)]
    assert lines(RUN + "QH KS", H, rules) == [("run", 1, 150), ("run_extra", 1, 40)]
    assert lines(RUN + ROYAL, H, rules) == [("run", 1, 150), ("run_extra", 2, 80)]
    assert lines(RUN * 2, H, rules) == [("run", 2, 1500)]
    assert lines("KH KH QH", H, rules) == [("royal_marriage", 1, 40)]


def test_a_remembered_reading_is_not_reused_for_other_spare_cards():
    rules = priced(SINGLE_DECK, run_extra=41)
    for spare in ["KH", "QH", "KH QH", "KH"]:
        assert text(pr.score_meld(hand(RUN + spare), H, rules).items[1].cards) == spare


def test_menage_a_trois_pays_as_the_marriage():
    assert lines("KH QH JH", H, YACHT_CLUB) == [("menage_a_trois", 1, 4)]
    assert lines(RUN, S, YACHT_CLUB) == [("menage_a_trois", 1, 2)]
    assert lines("KH QH KH QH JH", S, YACHT_CLUB) == [("marriage", 2, 4)]
    assert lines("KH QH JH", S, BIG_MIKE) == [("marriage", 1, 2)]


@pytest.mark.parametrize(
    ("held", "trump", "total", "bonus"),
    [
        (ROBIN, D, 25, ("round_robin", 1, 1)),
        (ROBIN, None, 25, ("round_robin", 1, 3)),
        (ROBIN + "AH TH JH", H, 36, ("round_robin", 1, 1)),
        (ROBIN * 2, S, 200, ("round_robin", 2, 18)),
        (ROBIN + JACKS, S, 33, ("court_intrigue", 1, 1)),
        (ROBIN * 2 + JACKS, S, 208, ("round_robin", 2, 18)),
    ],
)
def test_patterns_replace_their_parts(held, trump, total, bonus):
    assert pr.score_meld(hand(held), trump, YACHT_CLUB).total == total
    assert lines(held, trump, YACHT_CLUB)[-1] == bonus


def test_the_largest_bonus_is_taken_and_none_is_negative():
    rich_single = priced(YACHT_CLUB, round_robin=(50, 200))
    assert lines(ROBIN * 2 + JACKS, S, rich_single)[-1] == ("round_robin", 1, 26)
    poor = priced(YACHT_CLUB, round_robin=(10, 20))
    assert lines(ROBIN, S, poor) == lines(ROBIN, S, priced(poor, round_robin=()))
    assert pr.score_meld(hand(ROBIN), S, poor).total == 24
    assert pr.score_meld(hand(ROBIN + JACKS), S, TWENTY_TWENTY).total == 32


def test_with_no_trump_there_is_no_run_or_dix():
    assert lines(RUN + "9H", None, SINGLE_DECK) == [("marriage", 1, 20)]


def test_a_card_serves_once_in_each_class():
    melds = pr.score_meld(hand("KS QS JD QH QD QC"), D, BIG_MIKE)
    assert [(text(item.cards), item.points) for item in melds.items] == [
        ("KS QS", 2),
        ("QS JD", 4),
        ("QS QH QD QC", 6),
    ]


@pytest.mark.parametrize(
    ("held", "rules", "line"),
    [
        (RUN * 2, BIG_MIKE, "Double run (A♥ A♥ 10♥ 10♥ K♥ K♥ Q♥ Q♥ J♥ J♥): 150"),
        ("QS JD " * 3, BIG_MIKE, "Triple pinochle (Q♠ Q♠ Q♠ J♦ J♦ J♦): 60"),
        (ROYAL * 4, BIG_MIKE, "Quadruple royal marriage (K♥ K♥ K♥ K♥ Q♥ Q♥ Q♥ Q♥): 16"),
        (RUN + ROYAL, YACHT_CLUB, "Run with 1 more marriage (A♥ 10♥ K♥ K♥ Q♥ Q♥ J♥): 45"),
        (
            RUN + ROYAL,
            priced(SINGLE_DECK, run_extra=40),
            "2 spare court cards with the run (K♥ Q♥): 80",
        ),
        ("9H 9S", SINGLE_DECK, "Dix (9♥): 10"),
        (
            JACKS,
            priced(BIG_MIKE, jacks=["win"] * 4),
            "Jacks around, wins the game (J♠ J♥ J♦ J♣): 500",
        ),
    ],
)
def test_each_meld_is_named_with_its_cards(held, rules, line):
    assert str(pr.score_meld(hand(held), H, rules).items[-1]) == line


def test_the_breakdown_reads_as_a_table():
    assert str(pr.score_meld(hand(ROBIN + "AH TH JH JC"), H, YACHT_CLUB)).splitlines() == [
        "Run                15  A♥ 10♥ K♥ Q♥ J♥",
        "Marriage            2  K♠ Q♠",
        "Marriage            2  K♦ Q♦",
        "Ménage à Trois      2  K♣ Q♣ J♣",
        "Kings around        8  K♠ K♥ K♦ K♣",
        "Queens around       6  Q♠ Q♥ Q♦ Q♣",
        "Round Robin bonus   1  K♠ Q♠ K♥ Q♥ K♦ Q♦ K♣ Q♣",
        "Total              36",
    ]
    assert str(pr.score_meld(hand(""), H, YACHT_CLUB)) == "Total  0"


@given(st.permutations(cards(RUN + ROBIN + JACKS + "QS JD")))
@settings(max_examples=20)
def test_the_order_of_the_cards_does_not_matter(shuffled):
    # Run with a marriage 45, three marriages 6, double pinochle 30, arounds 18, Court Intrigue 1.
    assert pr.score_meld(pr.Hand(shuffled), H, YACHT_CLUB).total == 100


def rich_cards(data, rules):
    """Draw a hand's worth of cards from part of the deck, so that big melds are common."""
    ranks = data.draw(st.sampled_from(["ATKQJ9", "KQJ", "KQ"]))
    some_suits = data.draw(st.sampled_from(["SHDC", "H", "SD"]))
    pool = [c for c in rules.deck if str(c.rank) in ranks and str(c.suit) in some_suits]
    data.draw(st.randoms(use_true_random=True)).shuffle(pool)
    return pool[: len(rules.deck) // 4]


@given(presets, st.none() | suits, st.data())
def test_an_added_card_never_lowers_meld(rules, trump, data):
    held = rich_cards(data, rules)
    totals = [pr.score_meld(pr.Hand(held[:n]), trump, rules).total for n in range(len(held) + 1)]
    assert totals == sorted(totals)


@given(rule_sets, st.none() | suits, st.data())
def test_items_add_up_and_use_only_the_hands_cards(rules, trump, data):
    held = pr.Hand(rich_cards(data, rules))
    melds = pr.score_meld(held, trump, rules)
    assert melds.total == sum(item.points for item in melds.items)
    for item in melds.items:
        assert all(item.cards.count(card) <= held.count(card) for card in item.cards)


TWO_RUNS = "S: AA TT KKKK QQQ JJ"
FIVE_PAIRS = "S: AA TT KKKKK QQQQQ JJ"


@pytest.mark.parametrize(
    ("held", "twice", "shown"),
    [
        ("KS KS QS QS JD AH", False, "KS KS QS QS JD"),
        ("S: A T KK QQQ J  H: K  D: K  C: KK", False, "S: A T KK QQ J  H: K  D: K  C: K"),
        ("AH TH", False, ""),
        (TWO_RUNS, False, "S: AA TT KKK QQQ JJ"),
        (TWO_RUNS, True, "S: AA TT KKK QQQ JJ"),
        (FIVE_PAIRS, False, FIVE_PAIRS),
        (FIVE_PAIRS, True, FIVE_PAIRS),
    ],
)
def test_the_fewest_cards_that_show_a_meld(held, twice, shown):
    rules = priced(pr.SIX_HANDED, runs_count_as_marriages=twice)
    melds = pr.score_meld(hand(held), S, rules)
    assert melds.cards == pr.from_data(pr.Melds, pr.to_data(melds)).cards == hand(shown)


@pytest.mark.parametrize("rules", pr.PRESETS.values(), ids=pr.PRESETS)
def test_the_cards_of_a_meld_show_all_of_it_and_each_is_needed(rules):
    rng = random.Random(1)
    for _ in range(60):
        held = pr.Hand(rng.sample([*rules.deck], rng.randrange(12, 40)))
        trump = rng.choice([None, *pr.Suit])
        melds = pr.score_meld(held, trump, rules)
        assert len(held - melds.cards) == len(held) - len(melds.cards)
        assert pr.score_meld(melds.cards, trump, rules) == melds
        assert all(pr.score_meld(melds.cards - [c], trump, rules) != melds for c in melds.cards)
        assert pr.Melds(melds.items, melds.total, melds.wins_game).cards == melds.cards


ACES = "AS AH AD AC "
SIX_COPIES = evolve(pr.YACHT_CLUB, copies=6)
OTHER_READING = priced(pr.YACHT_CLUB, runs_count_as_marriages=True)


def named_lines(held, rules):
    return [(item.name, item.points) for item in pr.score_meld(hand(held), H, rules).items]


@pytest.mark.parametrize(
    ("runs", "more", "total"),
    [(1, 1, 45), (2, 0, 150), (2, 1, 210), (2, 2, 270), (3, 0, 225), (3, 1, 345)],
)
def test_runs_may_count_as_marriages(runs, more, total):
    assert pr.score_meld(hand(RUN * runs + ROYAL * more), H, OTHER_READING).total == total


def test_one_run_never_counts_as_a_marriage():
    rules = priced(OTHER_READING, run_with_marriages=())
    assert named_lines(RUN + ROYAL, rules) == [("Double royal marriage", 30)]


@pytest.mark.parametrize(
    ("held", "rules", "items"),
    [
        (ACES * 4, pr.SIX_HANDED, [("Quadruple aces around", 200)]),
        (ACES * 5, pr.SIX_HANDED, [("Triple aces around", 150), ("Double aces around", 100)]),
        (ACES * 6, pr.SIX_HANDED, [("Quadruple aces around", 200), ("Double aces around", 100)]),
        (ACES * 5, priced(SIX_COPIES, aces=(10, 0, 0, 0)), [("Aces around", 10)] * 5),
        (ACES * 5, priced(SIX_COPIES, aces=()), []),
        (RUN * 5, SIX_COPIES, [("Quadruple run", 501), ("Run", 15)]),
        (
            RUN + ROYAL * 5,
            SIX_COPIES,
            [("Run with 3 more marriages", 135), ("Double royal marriage", 30)],
        ),
        ("9H " * 6, priced(evolve(SIX_COPIES, nines=True), dix=1), [("Sextuple dix", 6)]),
    ],
)
def test_more_than_a_row_prices_is_split(held, rules, items):
    assert named_lines(held, rules) == items


def test_a_round_robin_is_never_split():
    items = pr.score_meld(hand(ROBIN * 3), H, SIX_COPIES).items
    assert [(item.count, item.points) for item in items if item.kind == "round_robin"] == [(2, 18)]


@pytest.mark.parametrize(
    ("held", "rows"),
    [("KS QS JS", {"marriage": ["win"] * 4}), (RUN + ROYAL, {"run_with_marriages": ["win"] * 3})],
)
def test_a_meld_by_another_name_may_win_the_game(held, rows):
    melds = pr.score_meld(hand(held), H, priced(pr.YACHT_CLUB, **rows))
    assert (melds.wins_game, melds.total) == (True, 501)
