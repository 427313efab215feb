import pytest
from attrs import evolve

import pinochle_rules as pr
from support import H, hand, priced

RUN, ROYAL, ACES, ROBIN = "AH TH KH QH JH ", "KH QH ", "AS AH AD AC ", "♠KQ ♥KQ ♦KQ ♣KQ "
SIX_COPIES = evolve(pr.YACHT_CLUB, copies=6)
OTHER_READING = priced(pr.YACHT_CLUB, runs_count_as_marriages=True)


def lines(held, rules):
    return [(item.name, item.points) for item in pr.score_meld(hand(held), H, rules).items]


@pytest.mark.parametrize(
    ("runs", "more", "total"),
    [(1, 1, 45), (2, 0, 150), (2, 1, 210), (2, 2, 270), (3, 0, 225), (3, 1, 345)],
)
def test_runs_may_count_as_marriages(runs, more, total):
    assert pr.score_meld(hand(RUN * runs + ROYAL * more), H, OTHER_READING).total == total


def test_one_run_never_counts_as_a_marriage():
    rules = priced(OTHER_READING, run_with_marriages=())
    assert lines(RUN + ROYAL, rules) == [("Double royal marriage", 30)]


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
    assert lines(held, rules) == items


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
