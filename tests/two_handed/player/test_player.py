"""The two-handed player, its advice, and the games that it makes up behind a view."""

import random
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import count

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

import pinochle_rules as pr
from pinochle_rules import two_handed as th
from pinochle_rules.search import advice
from pinochle_rules.two_handed.flow import PHASES
from pinochle_rules.two_handed.player import playoff
from pinochle_rules.two_handed.player.baseline import usual_action
from pinochle_rules.two_handed.player.sampler import meld_history
from pinochle_rules.two_handed.player.sampler.guessing import guesses
from support import act, card, hand
from two_handed_support import OUT, dealt, states, two_handed_rules

NO_PLAYOFF = th.Rules(playoff="none", dix="meld")


def view(game):
    return th.view_for(game, game.turn)


def choice(game, **thinking):
    return str(th.choose_action(view(game), 0, **thinking))


def played_by_the_baseline(game):
    yield game
    while game.turn is not None:
        yield (game := th.apply(game, game.turn, th.choose_action(view(game), 0)))


def ending(rules, seed, cards_left):
    return next(game for game in states(rules, seed) if sum(map(len, game.hands)) == cards_left)


@settings(max_examples=8)
@given(two_handed_rules, st.integers(0, 999))
def test_advice_begins_with_the_choice_and_lists_legal_actions(rules, seed):
    for game in [*states(rules, seed)][seed % 9 : -1 : 9]:
        effort = 0 if len(game.tricks) in range(12, 17) else seed % 3
        advised = th.advise(view(game), seed, effort=effort)
        assert advised[0].action == th.choose_action(view(game), seed, effort=effort)
        assert all(each.reason[0].isupper() and each.reason.endswith(".") for each in advised)
        actions = [each.action for each in advised]
        if effort and actions != [OUT]:
            assert Counter(actions) == Counter({*view(game).legal_actions} - {OUT})
        else:
            assert len(actions) == 1
            assert actions[0] in view(game).legal_actions


@pytest.mark.parametrize("seed", range(6))
def test_it_declares_out_as_soon_as_that_wins_and_never_before(seed):
    *before, end = played_by_the_baseline(th.deal(th.new_game(scores=(900, 890)), seed=seed))
    reached = [
        game
        for game in before
        if game.scores[game.turn] + game.meld_points[game.turn] + game.trick_points[game.turn]
        >= 1000
    ]
    assert reached == before[-1:]
    assert end.result == pr.GameResult(before[-1].turn, "declared_out")
    assert (choice(before[-1], effort=5), choice(before[-2], effort=5) == "out") == ("out", False)


def test_it_plays_on_where_the_rules_have_no_declaring_out():
    game = th.deal(th.new_game(th.Rules(declare_out=False), scores=(990, 990)), seed=1)
    assert len([*played_by_the_baseline(game)][-1].tricks) == 24


@pytest.mark.parametrize("effort", [0, 3])
def test_it_spends_a_trump_to_show_a_meld_and_keeps_the_meld(effort):
    melding = dealt(leader="9S", dealer="QH AS AH AD AC 9D 9D JS TD")
    assert choice(act(melding, "play 9S"), effort=effort) in ("play QH", "play JS")
    melding = dealt(leader="AS", dealer="QH QS QS JD JD 9D 9S")
    assert choice(act(melding, "play AS"), effort=effort) == "play QH"


def test_it_keeps_its_cheapest_cards_for_a_meld_and_expects_to_score_it():
    game = act(dealt(leader="AH", dealer="JD JD QS QS KC AC AC TC TC TS TD AD"), "play AH")
    assert choice(game) not in ("play JD", "play QS")
    best = th.advise(view(game), 0, effort=5)[0]
    assert "your double pinochle" in best.reason
    assert best.points > 100


def test_with_nothing_to_show_it_throws_a_nine():
    game = act(dealt(leader="JS", dealer="TH 9D AC TD"), "play JS")
    assert choice(game) in ("play 9D", "play 9C")


def test_it_takes_the_trick_that_puts_it_out():
    game = act(dealt(scores=(0, 988), leader="JS", dealer="TH 9D AC TD"), "play JS")
    assert choice(game) == choice(game, effort=2) == "play TH"
    assert th.advise(view(game), 0)[0].reason.endswith("you can win the game.")


def test_a_lead_promises_nothing_if_the_other_player_can_declare_out():
    for theirs, promised in ((0, True), (1000, False)):
        game = dealt(scores=(990, 0), leader="AH AH")
        reason = th.advise(evolve(view(game), scores=(990, theirs)), 0, effort=0)[0].reason
        assert ("win the game" in reason) is promised


def test_it_melds_in_the_order_that_scores_most():
    game = act(dealt(leader="AS AH TH KH QH 9H", dealer="9S"), "play AS", "play 9S")
    assert choice(game) == "dix"
    assert choice(game := act(game, "dix")) == "meld KH QH"
    assert th.advise(view(game), 0, effort=0)[0].reason == (
        "Scores 40 for the royal marriage, and leaves 150 for the run if you win another trick."
    )
    nearly_out = dealt(scores=(850, 0), leader="AS AH TH KH QH 9H", dealer="9S")
    assert choice(act(nearly_out, "play AS", "play 9S", "dix")) == "meld AH TH KH QH JH"


def deal_in(game):
    return next(guesses(view(game), random.Random(0)))


def melds_shown(game):
    """Let seat 0 win every turn to meld that it wants, and return what it scores in each."""
    deal, scored = deal_in(game), []
    while (action := usual_action(deal)) != pr.Declare(()):
        after = PHASES["meld"].after(deal, 0, action)
        scored.append(after.meld_points[0] - deal.meld_points[0])
        deal = evolve(after, phase="meld", held=deal.held)
    return scored


@pytest.mark.parametrize(
    ("cards", "total"),
    [
        ("QS QS JD JD", 40 + 300),
        ("AH TH KH QH JH", 40 + 150),
        ("QS QS JD JD AS AH AD AC", 40 + 300 + 100),
        ("QS QS JD JD KH QH AH TH JH", 40 + 300 + 40 + 150),
    ],
)
def test_with_time_enough_it_scores_a_small_meld_before_the_large_one(cards, total):
    held = ["AS", *cards.split(), "TS", "TS", "TD", "TD", "TC", "TC", "9C"][:12]
    game = act(dealt(leader=" ".join(held), dealer="9S"), "play AS", "play 9S")
    assert sum(melds_shown(game)) == total


def test_with_no_time_to_spare_it_lays_down_the_double_pinochle():
    def after_a_trick(scores):
        game = dealt(scores=scores, leader="AS QS QS JD JD", dealer="9S")
        return act(game, "play AS", "play 9S")

    assert choice(after_a_trick((0, 0))) == "meld QS JD"
    assert choice(after_a_trick((0, 980))) == choice(after_a_trick((700, 0))) == "meld QS QS JD JD"
    deal = deal_in(after_a_trick((0, 0)))
    assert len(usual_action(evolve(deal, stock=deal.stock[:5])).cards) == 4


def plain_search(game):
    """Return the trick points to come for the seat to play, after each of its cards."""
    rules, trump, seat = game.rules, game.trump, game.turn
    points = dict(zip(pr.Rank, rules.card_points, strict=True))

    @cache
    def values(hands, turn, trick):
        found = {}
        for each in th.legal_plays(hands[turn], trick, trump, rules, stock_left=0):
            rest = tuple(held - [each] if n == turn else held for n, held in enumerate(hands))
            after, next_turn, taken = (*trick, each), 1 - turn, 0
            if trick:
                higher = each < trick[0] if each.suit is trick[0].suit else each.suit is trump
                after, next_turn = (), turn if higher else 1 - turn
                last = 0 if rest[0] else rules.last_trick_points
                taken = (points[each.rank] + points[trick[0].rank] + last) * (next_turn == seat)
            later = values(rest, next_turn, after).values()
            found[each] = taken + (max if next_turn == seat else min)(later, default=0)
        return found

    return values(game.hands, seat, game.trick)


@pytest.mark.parametrize(
    "rules",
    [
        th.Rules(round_up_from=0),
        th.Rules(round_up_from=0, playoff="head_always", card_points=(0, 5, 1, 9, 2, 3)),
        evolve(
            NO_PLAYOFF,
            round_up_from=0,
            prices=th.Prices(**dict.fromkeys(pr.to_data(th.Prices()), 0)),
        ),
    ],
)
def test_the_playoff_agrees_with_plain_search(rules):
    for seed in range(10):
        game = ending(rules, seed, (8 if rules.playoff == "none" else 10) + seed % 2)
        if game.phase is pr.Phase.MELD:
            game = act(game, "meld none")
        taken, seat = plain_search(game), game.turn
        now = [*map(sum, zip(game.meld_points, game.trick_points, strict=True))]
        left = 8 * sum(rules.card_points) + rules.last_trick_points - sum(game.trick_points)
        expected = {c: now[seat] - now[1 - seat] + 2 * points - left for c, points in taken.items()}
        advised = th.advise(view(game), seed, effort=1)
        assert {each.action.card: each.points for each in advised} == expected
        assert [each.points for each in advised] == sorted(expected.values(), reverse=True)
        assert taken[th.choose_action(view(game), seed, effort=1).card] == max(taken.values())


def race_after(seed, cards_left):
    """Return an ending in which each seat is short of the target by half of the points left."""
    game = ending(th.CLASSIC, seed, cards_left)
    short = (250 - sum(game.trick_points)) // 2
    made = map(sum, zip(game.meld_points, game.trick_points, strict=True))
    scores = tuple(1000 - short - points for points in made)
    return th.sample_game(evolve(view(game), scores=scores), 0)


def can_force_a_win(game, seat):
    if game.turn is None:
        return bool(game.result) and game.result.winner == seat
    wins = (
        can_force_a_win(th.apply(game, game.turn, action), seat)
        for action in th.legal_actions(game, game.turn)
    )
    return any(wins) if game.turn == seat else all(wins)


def test_in_a_race_to_go_out_it_finds_any_sure_win():
    missed_by_the_baseline = 0
    for seed in range(40):
        game = race_after(seed, 8 + seed % 2)
        seat, best = game.turn, th.advise(view(game), 0, effort=1)[0]
        sure = can_force_a_win(game, seat)
        if "only card" not in best.reason:
            assert best.reason.endswith("you can win the game.") is sure
        assert can_force_a_win(th.apply(game, seat, best.action), seat) is sure
        missed_by_the_baseline += can_force_a_win(act(game, choice(game)), seat) is not sure
    assert missed_by_the_baseline


def test_a_race_that_is_too_long_to_search_promises_nothing(monkeypatch):
    views = [view(race_after(seed, 16)) for seed in range(4)]
    assert any("win the game" in th.advise(seen, 0)[0].reason for seen in views)
    monkeypatch.setattr(advice, "perf_counter", count().__next__)
    assert not any("win the game" in th.advise(seen, 0, seconds=3)[0].reason for seen in views)
    monkeypatch.setattr(playoff, "_MOST_POSITIONS", 0)
    assert not any("win the game" in th.advise(seen, 0)[0].reason for seen in views)


def test_a_search_that_runs_out_of_work_still_advises_on_every_card(monkeypatch):
    game = next(game for game in states(th.CLASSIC, 1) if not game.stock)
    monkeypatch.setattr(playoff, "_WORK_FOR_EACH_EFFORT", 0)
    for work in (1, 3000):
        monkeypatch.setattr(playoff, "_LEAST_WORK", work)
        advised = th.advise(view(game), 0)
        assert len(advised) == len({*game.hands[game.turn]})
        assert str(advised[0].action) == choice(game, effort=20)


@pytest.mark.parametrize("think", [th.choose_action, th.advise])
@pytest.mark.parametrize("stage", ["stock", "playoff", "race"])
def test_it_stops_when_its_time_is_up(monkeypatch, think, stage):
    game = next(g for g in states(th.CLASSIC, 2) if bool(g.stock) is (stage == "stock"))
    game = race_after(2, 24) if stage == "race" else game
    clock = count()  # a second passes whenever it is read
    monkeypatch.setattr(advice, "perf_counter", clock.__next__)
    assert think(view(game), 0, effort=1000, seconds=5)
    assert 5 < next(clock) < 12


def test_no_time_at_all_gives_the_baseline():
    game = th.deal(th.new_game(), seed=3)
    assert choice(game, effort=1000, seconds=0) == choice(game)
    assert str(th.advise(view(game), 0, seconds=0)[0].action) == choice(game)


def test_guesses_overrule_the_rules_of_thumb_only_when_there_are_enough_of_them():
    games = [g for seed in range(4) for g in [*states(th.CLASSIC, seed)][18:36:2]]
    few, many = (sum(choice(g, effort=n) != choice(g) for g in games) for n in (1, 8))
    assert few < 0.7 * many


def test_keeping_a_weaker_card_is_not_given_as_a_reason():
    low, high = th.advise(view(ending(th.CLASSIC, 22, 3)), 0)
    assert low.reason == "Gives away no points, and keeps your A♥ for a later trick."
    assert high.reason == "Offers the other player the next lead."


def test_reasons_do_not_change_with_the_guesses():
    for game in [*states(th.CLASSIC, 4)][:36:5]:
        first, second = (
            {each.action: each.reason for each in th.advise(view(game), seed, seconds=0)}
            for seed in (1, 2)
        )
        assert first == second


@pytest.mark.parametrize("think", [th.choose_action, th.advise])
def test_it_refuses_a_view_with_nothing_to_choose(think):
    game = th.deal(th.new_game(), seed=1)
    for idle in (th.view_for(game, 0), th.view_for(game, None), th.view_for(th.new_game(), 0)):
        with pytest.raises(pr.InvalidInput, match="there is nothing to choose"):
            think(idle, 0)
    with pytest.raises(pr.InvalidInput, match="view is the other game's View"):
        think(pr.view_for(pr.new_game(pr.BIG_MIKE), 0), 0)
    with pytest.raises(pr.InvalidInput, match="no game leads to this view"):
        think(evolve(view(game), stock_left=21), 0)


def test_the_player_is_loaded_only_when_it_is_used():
    code = "import sys, pinochle_rules; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert b"two_handed.player" in loaded
    assert b"two_handed.player." not in loaded
    assert b"solver" not in loaded


@settings(max_examples=15)
@given(two_handed_rules, st.integers(0, 999))
def test_a_sample_has_the_same_view_and_saves(rules, seed):
    rng, games = random.Random(seed), [*states(rules, seed)]
    early, middle, late = rng.choice(games[:36]), rng.choice(games[:-1]), rng.choice(games[36:-1])
    out = th.apply(middle, middle.turn, OUT) if OUT in view(middle).legal_actions else middle
    for game in (th.new_game(rules), early, out, th.resign(late, 0), late, games[-1]):
        seen = th.view_for(game, seat := rng.choice([0, 1, None]))
        sample = th.sample_game(seen, seed)
        assert th.view_for(sample, seat) == seen
        assert th.loads(th.dumps(sample)) == sample


@pytest.mark.parametrize("scores", [(0, 0), (990, 990)])
def test_a_sample_of_a_later_deal_begins_with_that_deal(scores):
    game = th.new_game(th.Rules(declare_out=False, next_dealer="behind"), scores=scores)
    *_, first = played_by_the_baseline(th.deal(game, seed=5))
    assert th.view_for(th.sample_game(th.view_for(first, 0), 0), 0) == th.view_for(first, 0)
    seen = view([*played_by_the_baseline(th.deal(first, seed=5))][20])
    sample = th.sample_game(seen, 0)
    assert view(sample) == evolve(seen, step=21, score_sheet=())
    assert th.rewind(sample, 0).scores == first.scores


def test_hidden_cards_are_spread_evenly():
    seen = view(dealt(leader="AS"))
    samples = [th.sample_game(seen, seed) for seed in range(150)]
    assert samples[0] == th.sample_game(seen, 0) != samples[1]
    held = sum(card("AS") in sample.hands[1] for sample in samples)
    assert held == pytest.approx(150 * 12 / 35, abs=15)


def test_a_spectators_samples_keep_to_the_duties_of_the_playoff():
    for seed in range(4):
        seen = th.view_for(ending(th.CLASSIC, seed, 10), None)
        assert th.view_for(th.sample_game(seen, seed), None) == seen


@pytest.mark.parametrize(
    "change",
    [
        {"meld_points": (5, 0)},
        {"trick_points": (0, 200)},
        {"stock_left": 3},
        {"hand_sizes": (12, 3)},
        {"known": (hand(""), hand("AD"))},
        {"tricks": ()},
        {"scores": (2000, 0)},
        {"trump": pr.Suit.CLUBS},
    ],
)
def test_a_view_that_no_game_leads_to_is_refused(change):
    game = act(dealt(leader="AS KD QD", dealer="9S"), "play AS", "play 9S", "meld KD QD")
    with pytest.raises(pr.InvalidInput, match="no game leads to this view"):
        th.sample_game(evolve(view(game), **change), 0)


def test_giving_up_is_not_called_impossible(monkeypatch):
    monkeypatch.setattr(meld_history, "_MOST_POSITIONS", 3)
    with pytest.raises(pr.InvalidInput, match="gave up"):
        th.sample_game(view(ending(th.CLASSIC, 1, 10)), 0)


def test_a_reason_does_not_say_that_a_meld_is_held_while_a_card_of_it_is_turned():
    view = th.view_for(th.deal(th.new_game(), seed=3), 1)  # the dix would bring it Q♠
    assert "chance of the pinochle" in th.advise(view, 0, effort=0)[0].reason
