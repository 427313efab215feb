import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations
from statistics import fmean, stdev

import pytest
from attrs import evolve

import pinochle_rules as pr
from duels import choice, random_cards
from pinochle_rules import bots, two_handed
from support import PASSES, act, dealt

either_game = pytest.mark.parametrize("preset", ["single-deck", "two-handed"])


def first_view(preset):
    game = pr.deal(pr.new_game(pr.ALL_PRESETS[preset]), seed=1)
    return pr.view_for(game, game.turn)


@either_game
def test_the_best_advice_is_the_action_chosen(preset):
    view = first_view(preset)
    action = bots.choose_action(view, 3, effort=2)
    assert action in view.legal_actions
    assert bots.advise(view, 3, effort=2)[0].action == action


@either_game
def test_a_sample_is_a_game_with_the_same_view(preset):
    view = first_view(preset)
    assert pr.view_for(bots.sample_game(view, 0), view.seat) == view


def test_the_two_handed_names_give_the_same_answers():
    view = first_view("two-handed")
    assert bots.sample_game(view, 5) == two_handed.sample_game(view, 5)
    assert bots.advise(view, 5, effort=3) == two_handed.advise(view, 5, effort=3)


@either_game
@pytest.mark.parametrize("think", [bots.choose_action, bots.advise])
@pytest.mark.parametrize("limit", ["effort", "seconds"])
def test_the_limits_reach_either_player(preset, think, limit):
    with pytest.raises(pr.InvalidInput, match=f"{limit} must be"):
        think(first_view(preset), 0, **{limit: -1})


@pytest.mark.parametrize("tool", [bots.choose_action, bots.advise, bots.sample_game])
def test_a_game_is_refused_in_place_of_a_view(tool):
    with pytest.raises(pr.InvalidInput, match="view must be a View"):
        tool(two_handed.new_game(), 0)


def turns(rules, seed):
    """Yield each state of a deal that the baseline plays, while a seat is to act."""
    game = pr.deal(pr.new_game(rules), seed=seed)
    while game.turn is not None:
        yield game
        game = pr.apply(game, game.turn, choice(game))


def view_of(game):
    return pr.view_for(game, game.turn)


EVERY_PHASE = evolve(pr.SINGLE_DECK, kitty=4, pass_cards=2, declare_meld=True, moon_points=500)


@pytest.mark.parametrize("effort", [0, 3])
@pytest.mark.parametrize("rules", [EVERY_PHASE, pr.BIG_MIKE, two_handed.CLASSIC], ids=range(3))
def test_among_limits_the_choice_and_is_all_rated_in_every_phase(rules, effort):
    rng, seen = random.Random(1), Counter()
    for game in turns(rules, 2):
        seen[game.phase] += 1
        others = [each for each in pr.legal_actions(game, game.turn) if each != choice(game)]
        if not others or (seen[game.phase] > 2 and game.step % 7):
            continue
        view, among = view_of(game), rng.sample(others, min(len(others), 3))
        advice = bots.advise(view, 0, effort=effort, among=among)
        assert Counter(each.action for each in advice) == Counter(among)
        assert advice[0].action == bots.choose_action(view, 0, effort=effort, among=among[::-1])
        assert advice[0].standard_error == 0


@pytest.mark.parametrize("rules", [EVERY_PHASE, two_handed.CLASSIC], ids=range(2))
def test_allowing_everything_changes_nothing(rules):
    for game in turns(rules, 3):
        everything = iter(pr.legal_actions(game, game.turn))
        assert bots.choose_action(view_of(game), 0, among=everything) == choice(game)


def test_any_two_cards_can_be_chosen_between():
    for game in turns(pr.SINGLE_DECK, 4):
        if game.phase is pr.Phase.PLAY and not game.trick:
            for pair in combinations(view_of(game).legal_actions, 2):
                assert bots.choose_action(view_of(game), 0, among=pair) in pair


def test_under_a_cap_on_bids_it_shows_what_meld_it_can():
    view = view_of(dealt(pr.BIG_MIKE, "", "S: QQ  D: JJ  H: K Q"))
    assert bots.choose_action(view, 0).amount > 52
    capped = [pr.Pass(), pr.Bid(50), pr.Bid(51), pr.Bid(52)]
    assert bots.choose_action(view, 0, among=capped) == pr.Bid(52)


def test_of_the_cards_it_may_give_it_sends_the_most_help():
    partner = "S: A J 9  H: T K 9  D: A K 9  C: K J 9"
    game = act(dealt(pr.SINGLE_DECK, "", "", partner), *PASSES, "trump H")
    worst, better, poor = map(
        pr.parse_action, ["give 9S JS 9C JC", "give TH KH AS 9C", "give TH 9S 9D 9C"]
    )
    assert bots.choose_action(view_of(game), 0, among=[worst, better, poor]) == better


def test_of_the_meld_it_may_declare_it_shows_the_most():
    rules = evolve(pr.SINGLE_DECK, pass_cards=0, declare_meld=True)
    game = act(dealt(rules, "AS AH AD AC KS QS QH KH"), *PASSES, "trump S")
    among = [*map(pr.parse_action, ["meld none", "meld KH QH", "meld AS AH AD AC"])]
    assert bots.choose_action(view_of(game), 0, among=among) == among[2]


def test_declaring_out_is_rated_whether_it_wins_or_loses():
    start = pr.deal(pr.new_game(two_handed.CLASSIC, scores=(900, 900)), seed=1)
    game = start
    while two_handed.DeclareOut() not in view_of(game).legal_actions:
        game = pr.apply(game, game.turn, choice(game))
    for state, place, word in (game, 0, "wins"), (start, 1, "loses"):
        other = view_of(state).legal_actions[0]
        out = bots.advise(view_of(state), 0, effort=2, among=[other, two_handed.DeclareOut()])[
            place
        ]
        assert (out.action, out.reason.split()[-3]) == (two_handed.DeclareOut(), word)
        assert bots.choose_action(view_of(state), 0, among=[other]) == other


@either_game
@pytest.mark.parametrize("think", [bots.choose_action, bots.advise])
@pytest.mark.parametrize(
    ("among", "fault"),
    [
        ([], "among is empty"),
        (pr.Pass(), r"among must be a list of actions, not Pass\(\)"),
        (["pass"], "among must hold only actions, not 'pass'"),
        ([two_handed.Dix()], "among has 'dix', which is not legal now. You cannot do that now"),
    ],
)
def test_a_bad_among_is_refused(preset, think, among, fault):
    with pytest.raises(pr.InvalidInput, match=fault):
        think(first_view(preset), 0, among=among)


@either_game
def test_the_standard_error_is_the_size_of_the_noise(preset):
    leads = (g for g in turns(pr.ALL_PRESETS[preset], 4) if g.phase is pr.Phase.PLAY)
    game = next(g for g in leads if len(g.tricks) == 6)
    among = view_of(game).legal_actions[0], view_of(game).legal_actions[-1]
    costs, errors = [], []
    for seed in range(8):
        advice = bots.advise(view_of(game), seed, effort=8, among=among)
        points = {each.action: each.points for each in advice}
        costs.append(points[among[0]] - points[among[1]])
        errors.append(advice[1].standard_error)
    assert stdev(costs) / 2 < fmean(errors) < stdev(costs) * 4


def test_a_solved_playoff_has_no_error():
    game = next(g for g in turns(two_handed.CLASSIC, 1) if len(g.tricks) == 19)
    advice = bots.advise(view_of(game), 0)
    assert len(advice) > 1
    assert {each.standard_error for each in advice} == {0}


baseline = partial(bots.choose_action, seed=0)
careless = partial(random_cards, seed=0)


@pytest.mark.parametrize("preset", ["single-deck", "three-handed", "two-handed"])
def test_a_match_cancels_the_luck_of_the_cards(preset):
    rules = pr.ALL_PRESETS[preset]
    assert bots.match(baseline, baseline, rules, deals=3) == bots.Match(0, 0, 3)
    assert bots.match(baseline, careless, rules, deals=20).lead > 0


def test_a_match_gives_the_mean_lead_and_its_standard_error():
    one, two = (bots.match(baseline, careless, two_handed.CLASSIC, deals=n) for n in (1, 2))
    assert one.standard_error == float("inf")
    assert two.standard_error == pytest.approx(abs(two.lead - one.lead))
    assert bots.match(careless, baseline, two_handed.CLASSIC, deals=2).lead == -two.lead


def test_a_match_depends_on_its_seed_and_not_on_an_executor():
    play = partial(bots.match, baseline, careless, pr.THREE_HANDED, deals=4)
    with ProcessPoolExecutor(2) as pool:
        assert play(seed=1, executor=pool) == play(seed=1) != play(seed=2)


@pytest.mark.parametrize(
    "bad", [{"ours": 20}, {"theirs": None}, {"rules": "big-mike"}, {"deals": 0}, {"executor": 2}]
)
def test_a_match_names_a_bad_argument(bad):
    good = {"ours": baseline, "theirs": baseline, "rules": pr.BIG_MIKE, "deals": 2}
    with pytest.raises(pr.InvalidInput, match=f"{next(iter(bad))} must be"):
        bots.match(**good | bad)


def test_advice_does_not_credit_a_hand_with_meld_that_it_lacks():
    view = pr.view_for(pr.deal(pr.new_game(pr.BIG_MIKE), seed=2), 1)
    (advice,) = bots.advise(view, 0, effort=0, among=[pr.Bid(65)])
    assert advice.reason == "Partner would take this opening for 150 meld, and you hold 12."
