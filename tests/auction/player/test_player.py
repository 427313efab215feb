import re
import subprocess
import sys
from itertools import count, islice
from statistics import fmean

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

import pinochle_rules as pr
from duels import at_the_lead, choice, finish_deal, first_deal, lead, margins
from pinochle_rules import BIG_MIKE, SINGLE_DECK, bots
from pinochle_rules.auction.player.lookahead import _likely_hands
from pinochle_rules.auction.player.sampler.guessing import guesses
from pinochle_rules.auction.player.valuing import length
from pinochle_rules.cards.hand import pack
from strategies import any_rules, seeds
from support import CARDS, PASSES, act, dealt, invalid, states


def advice(game, effort=10):
    return bots.advise(pr.view_for(game, game.turn), 0, effort=effort)


def with_cards_left(game, count):
    while sum(map(len, game.hands)) > count:
        game = pr.apply(game, game.turn, choice(game))
    return game


@given(any_rules, seeds, st.integers(0, 2))
@settings(max_examples=20)
def test_advice_is_legal_repeatable_and_led_by_the_players_choice(rules, seed, effort):
    turns = [game for game in states(rules, seed) if game.turn is not None]
    firsts = {game.phase: game for game in reversed(turns)}
    for game in [*firsts.values(), turns[seed % len(turns)], *turns[-6:-5]]:
        view = pr.view_for(game, game.turn)
        told = bots.advise(view, seed, effort=effort)
        assert told[0].action == bots.choose_action(view, seed, effort=effort)
        assert len({each.action for each in told}) == len(told)
        if effort and view.phase in (pr.Phase.TRUMP, pr.Phase.PLAY):
            assert len(told) == len(view.legal_actions)
        seen = {card.label for card in (*view.hand, *view.trick)}
        for each in told:
            assert pr.why_illegal(game, game.turn, each.action) is None
            assert re.fullmatch(r"[A-Z19][^.]+\.", each.reason)
            assert set(re.findall(r"\w+[♠♥♦♣]", each.reason)) <= seen


def test_advice_is_in_order_of_points_while_the_game_is_far_off():
    game = first_deal(evolve(SINGLE_DECK, winning_score=10**6), 3)
    while len(game.tricks) < 2:
        told = advice(game, 4)
        assert [each.points for each in told] == sorted((e.points for e in told), reverse=True)
        game = pr.apply(game, game.turn, told[0].action)


@pytest.mark.parametrize("rules", pr.PRESETS.values(), ids=pr.PRESETS)
def test_at_the_last_card_the_points_are_the_deals_score(rules):
    for seed in range(3):
        game = with_cards_left(at_the_lead(rules, seed), 1)
        scores = finish_deal(game, 0).score_sheet[-1].scores
        assert advice(game, 1)[0].points == lead(scores, pr.team_of(game.turn, rules))


def test_it_beats_the_baseline():
    def stronger(view, seed):
        return bots.choose_action(view, seed, effort=3)

    starts = [with_cards_left(at_the_lead(SINGLE_DECK, seed), 24) for seed in range(16)]
    assert fmean(margins(start, 0, stronger)[0] for start in starts) > 0


def test_it_advises_conceding_a_lost_bid_and_the_moon_when_every_trick_is_there():
    rules = evolve(SINGLE_DECK, pass_cards=0, moon_points=1000, set_if_unreachable=False)
    told = advice(act(dealt(rules), "bid 2000", *PASSES, "trump S"))
    assert told[0].action == pr.Concede()
    told = advice(act(dealt(rules, "S: AA TT KK QQ  H: AA  D: AA"), *PASSES, "trump S"))
    assert told[0] == bots.Advice(
        pr.ShootMoon(),
        1000,
        "The moon gains you 1000 if you take every trick; "
        "you made the moon in 10 of 10 guessed deals.",
    )


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (
            ["bid 900", *PASSES],
            r"You need 900 points and can hope for about \d+, so .* less than 1",
        ),
        (["bid 900", *PASSES, "trump S"], "With 170 meld, even all 250 trick points would not"),
        (["bid 400", *PASSES, "trump S"], "With 170 meld you need 230 of the 250 .* less than 1"),
        (["bid 250", *PASSES, "trump S"], "With 170 meld you need 80 of .* 9 times in 10"),
    ],
)
def test_the_reason_for_conceding_gives_the_points_needed_and_their_chance(moves, reason):
    rules = evolve(SINGLE_DECK, pass_cards=0, set_if_unreachable=False, concede_early=True)
    game = act(dealt(rules, "", "S: A T K Q J 9  H: J 9  D: T 9  C: J 9"), *moves)
    (told,) = bots.advise(pr.view_for(game, game.turn), 0, effort=1, among=[pr.Concede()])
    assert re.match(reason, told.reason)


def test_a_misdeal_is_worth_no_points():
    game = dealt(evolve(SINGLE_DECK, misdeal_nines=5), "", "S: J 99  H: T J 99  D: T 99  C: Q J")
    assert {each.action: each.points for each in advice(game, 3)}[pr.Misdeal()] == 0


def test_it_takes_a_sure_game_before_more_points():
    rules = evolve(SINGLE_DECK, pass_cards=0, moon_points=5000, winning_score=10_000)
    hands = "S: AA KK QQ JJ  H: AA  D: AA", "9S", "", "9S"  # both tens of trumps are out
    early, late = (
        advice(act(dealt(rules, *hands, scores=(score, 9950)), *PASSES, "trump S"), 30)
        for score in (-50_000, 9900)
    )
    assert early[0].action == pr.ShootMoon()
    assert isinstance(late[0].action, pr.Play)
    assert re.search(r"you won the game in (\d+) of \1 guessed deals", late[0].reason)


@pytest.mark.parametrize("function", [bots.choose_action, bots.advise])
def test_what_it_refuses(function):
    game = dealt(BIG_MIKE)
    for seat in (0, None):
        with invalid("there is nothing to choose: it is not the turn of this view's seat"):
            function(pr.view_for(game, seat), 0)
    for effort, fault in [
        (1001, "at most 1,000, not 1001"),
        (-1, "at least 0, not -1"),
        (True, "a whole number, not True"),
    ]:
        with invalid(f"effort must be {fault}"):
            function(pr.view_for(game, 1), 0, effort=effort)
    for seconds in (-1, True, "1", float("nan")):
        with invalid(f"seconds must be a number, 0 or more, not {seconds!r}"):
            function(pr.view_for(game, 1), 0, seconds=seconds)


@pytest.mark.parametrize("phase", ["auction", "trump", "exchange", "play"])
def test_it_stops_guessing_once_the_time_is_up(phase, monkeypatch):
    game, clock = first_deal(SINGLE_DECK, 0), count()  # a second passes at each look
    while game.phase is not pr.Phase(phase):
        game = pr.apply(game, game.turn, choice(game))
    view = pr.view_for(game, game.turn)
    monkeypatch.setattr("pinochle_rules.search.advice.perf_counter", clock.__next__)
    assert bots.choose_action(view, 0, effort=1000, seconds=0) == choice(game)
    hurried = bots.advise(view, 0, effort=1000, seconds=5)
    assert next(clock) < 10
    assert bots.advise(view, 0, effort=2, seconds=10**9) == advice(game, 2)
    assert {each.action for each in hurried} == {each.action for each in advice(game, 2)}


def test_it_refuses_to_look_ahead_from_a_view_that_no_game_leads_to():
    game = with_cards_left(at_the_lead(SINGLE_DECK, 0), 20)
    view = pr.view_for(game, game.turn)
    unheld = [pr.Play(card) for card in CARDS if card not in view.hand]
    for broken in (evolve(view, melds=()), evolve(view, legal_actions=tuple(unheld))):
        with pytest.raises(pr.InvalidInput, match=r"^no game leads to this view"):
            bots.choose_action(broken, 0, effort=1)


def test_after_an_exchange_a_defender_guesses_the_declarers_trumps_better_than_the_sampler():
    even, likely = [], []
    for seed in range(12):
        game = at_the_lead(SINGLE_DECK, seed)
        declarer, game = game.turn, pr.apply(game, game.turn, choice(game))
        view, held = pr.view_for(game, game.turn), length(pack(game.hands[declarer]), game.trump)
        for errors, deals in (
            (even, guesses(view, b"")),
            (likely, _likely_hands(view, view.seat, b"")),
        ):
            errors += [length(hands[declarer], game.trump) - held for hands in islice(deals, 10)]
    assert abs(fmean(likely)) < abs(fmean(even)) - 0.2


def test_importing_the_bots_leaves_the_analysis_unloaded():
    code = "import sys, pinochle_rules.bots; sys.exit('pinochle_rules.analysis' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("seed", range(3))
def test_ending_the_deal_at_once_is_advised_at_just_its_score(seed):
    rules = evolve(pr.SINGLE_DECK, pass_cards=0, misdeal_nines=1, set_if_unreachable=False)
    start = pr.deal(pr.new_game(rules), seed=seed)
    lead = act(start, "bid 400", "pass", "pass", "pass", "trump S")
    scores = act(lead, "concede").scores
    for game, action, points in [
        (start, pr.Misdeal(), 0),
        (lead, pr.Concede(), scores[1] - scores[0]),
    ]:
        advice = bots.advise(pr.view_for(game, 1), seed, effort=4)
        assert {each.action: each.points for each in advice}[action] == pytest.approx(
            points, abs=0.011
        )
