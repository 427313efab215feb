import random

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

import pinochle_rules as pr
from endings import distance, ending, exact_odds, sampled
from pinochle_rules import bots
from strategies import damaged, rule_sets, seeds
from support import act, cards, dealt, every_preset, hand, states


def check_sample(game, seat, seed):
    view = pr.view_for(game, seat)
    sample = bots.sample_game(view, seed)
    replayed = pr.loads(pr.dumps(sample))
    assert evolve(pr.view_for(replayed, seat), step=view.step, score_sheet=view.score_sheet) == view
    return sample


@every_preset
def test_every_point_of_two_deals(rules):
    for game in states(rules, 4, deals=2):
        check_sample(game, [0, 1, 2, 3, None][game.step % 5], game.step)


@given(rule_sets, seeds)
@settings(max_examples=80)
def test_any_rules_and_any_seat(rules, seed):
    games, rng = list(states(rules, seed)), random.Random(seed)
    for game in [*games[3:11], rng.choice(games), games[-1]]:
        check_sample(game, rng.choice([0, 1, 2, 3, None]), seed)


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize("seat", [0, 1, 2, None])
def test_a_trump_marriage_that_was_given_away(together, seat):
    rules = evolve(pr.BIG_MIKE, pass_cards=2, pass_together=together)
    game = act(dealt(rules), "pass", "pass", "pass", "trump S", "give AH TH", "give KS QS")
    for seed in range(10):
        declarers = pr.rewind(check_sample(game, seat, seed), 1).hands[0]
        assert all(card in declarers for card in cards("KS QS"))


def test_the_seed_decides():
    view = pr.view_for(ending(pr.BIG_MIKE, 1, 12), 0)
    assert len({bots.sample_game(view, seed) for seed in range(20)}) == 20
    assert bots.sample_game(view, "x") == bots.sample_game(view, "x")


@pytest.mark.parametrize("rules", [pr.BIG_MIKE, pr.YACHT_CLUB])
def test_samples_follow_the_exact_odds(rules):
    games = filter(None, (ending(rules, seed, 3) for seed in range(100)))
    game, odds = next((game, odds) for game in games if len(odds := exact_odds(game, 0)) >= 8)
    counts = sampled(game, 0, 800)
    assert set(counts) <= set(odds)
    assert (
        distance(counts, odds) < 0.5 * (len(odds) / 800) ** 0.5 + 0.02
    )  # chance explains this much


def test_an_impossible_view_is_refused():
    view = pr.view_for(ending(pr.BIG_MIKE, 1, 12), 0)
    for change in [{"hand": hand("")}, {"melds": view.melds[::-1]}, {"turn": (view.turn + 1) % 4}]:
        with pytest.raises(pr.InvalidInput, match="no game leads to this view"):
            bots.sample_game(evolve(view, **change), 0)


GAMES = list(states(evolve(pr.BIG_MIKE, pass_cards=2), 1))
VIEWS = [pr.to_data(pr.view_for(game, game.turn)) for game in [*GAMES[:11], GAMES[20], GAMES[-1]]]


@given(
    st.sampled_from(VIEWS).flatmap(damaged), st.sampled_from([bots.sample_game, bots.choose_action])
)
@settings(max_examples=300)
def test_a_damaged_view_raises_nothing_but_invalid_input(data, function):
    try:
        answer = function(pr.from_data(pr.View, data), 0)
    except pr.InvalidInput:
        return
    assert isinstance(answer, (pr.Game, pr.Action))
