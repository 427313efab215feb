import random

import numpy as np
import pytest
from attrs import evolve
from hypothesis import assume, given, settings
from pettingzoo.test import api_test, seed_test

import pinochle_rules as pr
from pettingzoo_env import MOVES, PinochleEnv
from strategies import any_rules, seeds
from support import FOUR_SUITS, S, act, card, dealt

EVERYTHING = evolve(
    pr.SINGLE_DECK,
    kitty=4,
    bury_trumps="never",
    misdeal_nines=3,
    moon_points=1500,
    all_pass="redeal",
)
NEWER = evolve(
    EVERYTHING, declare_meld=True, concede_early=True, trump_before_kitty=True, winning_score=None
)


def random_episode(env, seed):
    """Play to the end, and return each agent's reward."""
    rng, rewards = random.Random(seed), {}
    env.reset(seed=seed)
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, _ = env.last()
        assert env.observation_space(agent).contains(seen)
        env.step(None if over else rng.choice(np.flatnonzero(seen["action_mask"])))
    return [rewards[agent] for agent in env.possible_agents]


def at(game):
    env = PinochleEnv(game.rules)
    env.reset()
    env.game, env.agent_selection = game, f"seat_{game.turn}"
    return env


def offered(env):
    return [MOVES[number] for number in np.flatnonzero(env.last()[0]["action_mask"][: len(MOVES)])]


# PettingZoo gives this advice to every game with a mask in its observation, except its own.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(
    "rules",
    [*pr.PRESETS.values(), EVERYTHING, NEWER],
    ids=[*pr.PRESETS, "everything", "newer"],
)
def test_it_passes_pettingzoos_own_tests(rules):
    api_test(PinochleEnv(rules))
    seed_test(lambda: PinochleEnv(rules))


@settings(max_examples=15)
@given(any_rules, seeds)
def test_any_rules_play_to_rewards_that_follow_the_scores(rules, seed):
    env = PinochleEnv(rules)
    rewards, scores = random_episode(env, seed), env.game.scores
    assume(not any(melds.wins_game for melds in env.game.melds))
    for seat, reward in enumerate(rewards):
        own = scores[pr.team_of(seat, rules)]
        assert reward == pytest.approx(own - (sum(scores) - own) / (rules.teams - 1))


@pytest.mark.parametrize("rules", pr.PRESETS.values(), ids=pr.PRESETS)
def test_random_agents_reach_the_play(rules):
    env = PinochleEnv(rules)
    assert any(random_episode(env, seed) and env.game.tricks for seed in range(8))


def test_the_mask_keeps_back_trumps_that_may_not_be_buried():
    game = dealt(EVERYTHING, "", "S: AATTKKQQJJ9", kitty="9S AH KH QH")
    env = at(act(game, "bid 250", "pass", "pass", "pass", "trump S"))
    env.step(MOVES.index(card("9S")))
    assert offered(env) == [card("AH"), card("KH"), card("QH")]
    for each in offered(env):
        env.step(MOVES.index(each))
    assert env.game.buried == pr.parse_cards("9S AH KH QH")


def test_a_misdeal_is_offered_and_ends_the_episode_level():
    env = at(dealt(EVERYTHING, "", "9S 9H 9D"))
    assert offered(env) == [pr.Pass(), pr.Misdeal()]
    env.step(MOVES.index(pr.Misdeal()))
    assert all(env.terminations.values())
    assert set(env.rewards.values()) == {0}


def test_a_meld_that_wins_the_game_is_rewarded_as_one():
    env = at(act(dealt(pr.YACHT_CLUB, *FOUR_SUITS), "pass", "pass", "pass"))
    env.step(MOVES.index(pr.NameTrump(S)))
    assert list(env.rewards.values()) == [501, -501, 501, -501]


def test_all_meld_or_none_is_declared_by_the_numbers_after_the_bids():
    rules = evolve(pr.BIG_MIKE, declare_meld=True)
    env = at(act(dealt(rules, *FOUR_SUITS), "pass", "pass", "pass", "trump S"))
    everything, nothing = np.flatnonzero(env.last()[0]["action_mask"])
    assert (everything, nothing) == (len(MOVES) + 2, len(MOVES) + 3)
    for number in (everything, nothing, everything, nothing):
        env.step(number)
    assert [melds.total for melds in env.game.melds] == [300, 0, 8, 0]


def test_the_moon_is_offered_before_the_lead():
    rules = evolve(pr.BIG_MIKE, moon_points=500)
    env = at(act(dealt(rules), "bid 50", "pass", "pass", "pass", "trump S"))
    env.step(MOVES.index(pr.ShootMoon()))
    assert env.game.moon


def test_a_seat_sees_neither_other_hands_nor_cards_being_picked():
    opening = ("bid 250", "pass", "pass", "pass", "trump S")
    games = [dealt(pr.SINGLE_DECK, "S: AATTKKQQJJ99", other) for other in ("AH AH", "AC AC 9C 9C")]
    first, second = (at(act(game, *opening)) for game in games)
    assert first.game.hands[1] != second.game.hands[1]
    first.step(MOVES.index(offered(first)[0]))
    for key, seen in first.observe("seat_0").items():
        assert np.array_equal(seen, second.observe("seat_0")[key])


@pytest.mark.parametrize("action", [0, -1, 99, None])
def test_a_masked_action_is_refused_and_changes_nothing(action):
    env = at(game := dealt(pr.BIG_MIKE))
    with pytest.raises(pr.InvalidInput, match=r"is masked: choose from \[28, 32, 33\]"):
        env.step(action)
    assert env.game == game


def test_truncated_agents_leave_without_a_move():
    env = at(game := dealt(pr.BIG_MIKE))
    env.truncations = dict.fromkeys(env.agents, True)
    for _ in env.agent_iter(4):
        env.step(None)
    assert (env.agents, env.game) == ([], game)


def test_the_render_mode_says_where_the_picture_goes(capsys):
    text = str(pr.new_game(pr.BIG_MIKE))
    for mode, returned, printed in [
        ("ansi", text, ""),
        ("human", None, f"{text}\n"),
        (None, None, ""),
    ]:
        assert PinochleEnv(pr.BIG_MIKE, render_mode=mode).render() == returned
        assert capsys.readouterr().out == printed
    with pytest.raises(pr.InvalidInput, match="render_mode must be"):
        PinochleEnv(pr.BIG_MIKE, render_mode="rgb_array")
