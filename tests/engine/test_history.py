import pytest
from hypothesis import given, settings

import pinochle_rules as pr
from strategies import any_rules, seeds
from support import act, dealt, finish_deal, invalid, states


@given(any_rules, seeds)
@settings(max_examples=8)
def test_rewind_gives_every_earlier_state(rules, seed):
    games = list(states(rules, seed, deals=2))
    for latest in (games[-1], games[len(games) // 2]):
        assert [pr.rewind(latest, step) for step in range(latest.step + 1)] == games[
            : latest.step + 1
        ]


@pytest.mark.parametrize("finish", [finish_deal, act])
def test_rewind_keeps_the_start(finish):
    start = {"dealer": 2, "scores": (5, -6), "deals_played": 4}
    assert pr.rewind(finish(dealt(pr.BIG_MIKE, **start)), 0) == pr.new_game(pr.BIG_MIKE, **start)


def test_there_is_no_rewinding_forward():
    with invalid("step must be at most 1, not 2"):
        pr.rewind(dealt(pr.BIG_MIKE), 2)
