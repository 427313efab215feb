"""The odds, against known figures and against every hand of a small deck."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, prod

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

import pinochle_rules as pr
from new_melds import another_meld
from pinochle_rules.analysis import holding_odds, meld_odds
from strategies import odd_tables, seeds
from support import C, D, H, S, cards, hand, priced

TRUMPS = [None, S, H, D, C, "best"]


def every_draw(unseen, size):
    """Yield each different draw, with its chance."""
    held = Counter(unseen)
    for left in _picks([*held.items()], len(unseen) - size):
        ways = prod(comb(held[each], copies) for each, copies in Counter(left).items())
        yield unseen - left, Fraction(ways, comb(len(unseen), size))


def _picks(held, size):
    if not size:
        yield []
    elif held:
        (first, most), *others = held
        for copies in range(min(most, size) + 1):
            yield from ([first] * copies + rest for rest in _picks(others, size - copies))


def enumerated(rules, unseen):
    odds = {trump: Counter() for trump in TRUMPS}
    for held, chance in every_draw(unseen, (len(rules.deck) - rules.kitty) // rules.players):
        totals = {trump: pr.score_meld(held, trump, rules).total for trump in TRUMPS[:-1]}
        totals["best"] = max(totals[suit] for suit in pr.Suit)
        for trump, total in totals.items():
            odds[trump][total] += chance
    return odds


RICH_IN_MELD = ["S: KQ H: KQ D: KQ C: KQ", "S: KQJ H: KQJ D: KQJ C: KQJ", "QS JD", "AS AH AD AC"]
RICH_IN_MELD += [f"{suit}: {ranks}" for suit in "SHDC" for ranks in ("ATKQJ", "KQ", "9")]


@settings(max_examples=30)
@given(odd_tables, st.booleans(), seeds)
def test_meld_odds_are_those_of_every_hand_of_a_small_deck(table, several_runs, seed):
    rng = random.Random(seed)
    copies, players = rng.choice([(2, 8), (2, 4), (2, 3), (4, 8), (4, 4), (6, 6), (6, 8)])
    table = evolve(table, runs_count_as_marriages=several_runs)
    rules = evolve(
        pr.BIG_MIKE, meld_table=table, copies=copies, nines=True, players=players, teams=players
    )
    size, pile = len(rules.deck) // players, []
    size += 2 if size > 12 else 3
    while len(pile) < size:
        for each in cards(rng.choice(RICH_IN_MELD)) * rng.choice([1, 1, 2, copies]):
            pile += [each] * (pile.count(each) < copies)
    unseen = pr.Hand(pile[:size])
    for trump, odds in enumerated(rules, unseen).items():
        assert meld_odds(rules, trump, seen=rules.deck - unseen) == odds


@pytest.mark.parametrize(
    "unseen",
    [
        "S: KKQQJ  H: ATKKQQJ  D: KKQQJJ  C: KKQQJ",
        "S: AAAA TTTT KKKKKK QQQQQQ JJJ",
        "S: AAAAA Q  H: AAAAAA  D: AAAAA J  C: AAAAA",
        "S: QQQQQQ K  H: Q J  D: JJJJJJ QK  C: Q JJ KK T",
    ],
)
def test_bonuses_and_split_melds_are_counted(unseen):
    rules = evolve(pr.YACHT_CLUB, players=6, copies=6)
    for trump, odds in enumerated(rules, hand(unseen)).items():
        assert meld_odds(rules, trump, seen=rules.deck - hand(unseen)) == odds


def test_prices_far_apart_are_counted_in_batches(monkeypatch):
    monkeypatch.setattr("pinochle_rules.analysis.hand_counts._BATCH", 3)
    table = evolve(pr.YACHT_CLUB.meld_table, marriage=(3, 10**6, 10**9, 7), dix=10**4, run_extra=11)
    rules = evolve(pr.YACHT_CLUB, meld_table=table, nines=True, players=6)
    unseen = hand("S: A T KK QQ J 9  H: KK QQ 99  D: K Q J  C: K Q")
    for trump, odds in enumerated(rules, unseen).items():
        assert meld_odds(rules, trump, seen=rules.deck - unseen) == odds


def test_a_question_that_would_take_minutes_is_refused():
    table = evolve(pr.YACHT_CLUB.meld_table, dix=1)
    rules = evolve(pr.YACHT_CLUB, meld_table=table, players=3, teams=3, copies=6, nines=True)
    with pytest.raises(pr.InvalidInput, match=r"48 cards from 144 .* 1,500,000 steps; name a suit"):
        meld_odds(rules, "best")


def with_unrelated_prices(rules):
    rng, rows = random.Random(0), "run royal_marriage marriage pinochle aces kings queens jacks"
    prices = {row: sorted(rng.sample(range(10**9), 4)) for row in rows.split()}
    return priced(rules, **prices, dix=rng.randrange(10**9))


def test_too_many_different_totals_are_refused_before_any_hand_is_counted(monkeypatch):
    monkeypatch.delattr("pinochle_rules.analysis.hand_counts.HandCounter.by_total")
    rules = evolve(pr.YACHT_CLUB, players=3, teams=3, copies=6, nines=True)
    with pytest.raises(pr.InvalidInput, match=r"too many different totals .* limit is 1,000,000"):
        meld_odds(with_unrelated_prices(rules), C)


@pytest.mark.parametrize("trump", [None, S, H, "best"])
@pytest.mark.parametrize("seen", ["", "S: AKQ99  H: KKTT9  D: JTT9  C: AQTT99"])
def test_the_search_for_totals_finds_most_and_makes_up_none(monkeypatch, trump, seen):
    rules = with_unrelated_prices(pr.THREE_HANDED)
    odds = meld_odds(rules, trump, seen=hand(seen))
    monkeypatch.setattr("pinochle_rules.analysis.odds.MOST_TOTALS", len(odds))
    assert meld_odds(rules, trump, seen=hand(seen)) == odds
    monkeypatch.setattr("pinochle_rules.analysis.odds.MOST_TOTALS", len(odds) // 2)
    if not seen:
        with pytest.raises(pr.InvalidInput, match="too many different totals"):
            meld_odds(rules, trump)


@pytest.mark.parametrize("added", ["TS TH TD TC", "QH JC", "AS KH", "AH TH", "TS JS", "AC"])
def test_a_meld_added_to_the_catalogue_is_counted(added):
    unseen = hand("S: A TT KQ J 9  H: A T KQQ  D: T J  C: A T J")
    before = meld_odds(pr.THREE_HANDED, S, seen=pr.THREE_HANDED.deck - unseen)
    with another_meld(added):
        for trump, odds in enumerated(pr.THREE_HANDED, unseen).items():
            assert meld_odds(pr.THREE_HANDED, trump, seen=pr.THREE_HANDED.deck - unseen) == odds
            assert odds != before


@pytest.mark.parametrize(
    ("added", "trumps"), [("9S 9H 9D 9C", TRUMPS[:-1]), ("JS 9S", [S]), ("AS KH", [S]), ("AS", [H])]
)
def test_a_meld_of_a_shape_that_cannot_be_counted_is_not_passed_over(added, trumps):
    with another_meld(added, trumps), pytest.raises(NotImplementedError, match="a new meld"):
        meld_odds(pr.SINGLE_DECK, "best")


def test_the_mean_big_mike_meld():
    odds = meld_odds(pr.BIG_MIKE, S)
    assert round(float(sum(total * chance for total, chance in odds.items())), 6) == 16.748615


@pytest.mark.parametrize("rules", [pr.YACHT_CLUB, pr.THREE_HANDED])
def test_the_chances_add_up_and_rise_by_total(rules):
    odds = meld_odds(rules, "best")
    assert sum(odds.values()) == 1
    assert list(odds) == sorted(odds)
    assert all(type(chance) is Fraction and chance > 0 for chance in odds.values())


@pytest.mark.parametrize(
    ("rules", "chance"), [(pr.SINGLE_DECK, 0.18570768), (pr.BIG_MIKE, 0.47162339)]
)
def test_the_chance_of_a_pinochle(rules, chance):
    assert round(float(holding_odds(hand("QS JD"), rules)), 8) == chance


MATCHES = {
    "all": lambda held, wanted: held >= wanted,
    "any": lambda held, wanted: bool(held & wanted),
    "exactly": lambda held, wanted: all(held[each] == wanted[each] for each in wanted),
}


@pytest.mark.parametrize("match", MATCHES)
def test_holding_odds_are_those_of_every_draw(match):
    unseen = hand("AS AS AS TS KH KH QH JD JD")
    seen, fits = pr.BIG_MIKE.deck - unseen, MATCHES[match]
    for wanted, draws in product(["", "AS", "AS AS KH", "JD JD JD", "AC", "AC TS"], range(10)):
        needed = Counter(cards(wanted))
        chance = sum(
            each for held, each in every_draw(unseen, draws) if fits(Counter(held), needed)
        )
        assert (
            holding_odds(needed.elements(), pr.BIG_MIKE, seen=seen, draws=draws, match=match)
            == chance
        )


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: meld_odds("big-mike", S), "rules must be a RuleSet"),
        (lambda: meld_odds(pr.BIG_MIKE, "S"), "None or \"best\", not 'S'; read text with Suit"),
        (lambda: meld_odds(pr.BIG_MIKE, 0), 'None or "best", not 0$'),
        (lambda: meld_odds(pr.BIG_MIKE, S, seen="AS"), "seen must be a Hand.*Hand.parse"),
        (lambda: meld_odds(pr.BIG_MIKE, S, seen=hand("9S")), "has no nines"),
        (
            lambda: meld_odds(pr.BIG_MIKE, S, seen=pr.Hand([*pr.BIG_MIKE.deck][:61])),
            "cannot draw 20 cards: the deck has 80, and the 61 seen leave 19",
        ),
        (lambda: holding_odds((), pr.BIG_MIKE, match="some"), "'any' or 'exactly', not 'some'"),
        (lambda: holding_odds("AS", pr.BIG_MIKE), "Hand.parse"),
        (lambda: holding_odds(hand("AS AS AS"), pr.SINGLE_DECK), "too many of AS"),
        (lambda: holding_odds((), pr.BIG_MIKE, draws=81), "cannot draw 81 cards: the deck has 80$"),
        (lambda: holding_odds((), pr.BIG_MIKE, draws=-1), "draws must be at least 0"),
        (lambda: holding_odds((), pr.BIG_MIKE, draws=2.0), "draws must be a whole number"),
    ],
)
def test_a_question_without_an_answer_is_refused(ask, message):
    with pytest.raises(pr.InvalidInput, match=message):
        ask()
