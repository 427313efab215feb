import json
import random
import runpy

import pytest
from attrs import evolve

import dict_server
import pinochle_rules as pr
from score_pad import ScorePad
from support import played, random_action, states


@pytest.mark.parametrize("preset", pr.PRESETS)
@pytest.mark.parametrize("seed", [bytes([n]) for n in range(8)])
def test_the_dict_server_agrees_with_a_whole_game(preset, seed):
    game = pr.deal(pr.new_game(pr.PRESETS[preset], dealer=2), seed=seed)
    table = dict_server.new_table(preset, 2, seed)
    rng = random.Random(seed)
    while (seat := game.turn) is not None:
        assert table["turn"] == seat
        action = random_action(game, rng)
        match action:
            case pr.Play(card):
                refusal = dict_server.play(table, seat, card.label)
            case pr.NameTrump(suit):
                refusal = dict_server.name_trump(table, seat, suit.symbol)
            case pr.Bury(cards):
                assert dict_server.play(table, seat, str(cards[0])) == dict_server.NOT_NOW
                assert dict_server.bury(table, seat, str(cards[0])).startswith("You must bury 3")
                refusal = dict_server.bury(table, seat, " & ".join(map(str, cards)))
            case pr.Give(cards):
                assert dict_server.play(table, seat, str(cards[0])) == dict_server.NOT_NOW
                for wrong in (str(cards[0]), f"{cards[0]} " * len(cards)):
                    assert dict_server.give(table, seat, wrong).startswith("You must give")
                refusal = dict_server.give(table, seat, " ".join(map(str, cards)))
            case pr.Concede():
                continue  # the server has no such move
            case _:
                refusal = dict_server.call(table, seat, getattr(action, "amount", None))
        assert refusal is None
        game, table = pr.apply(game, seat, action), json.loads(json.dumps(table))
    assert table["scores"] == list(game.scores)


def test_the_dict_server_refuses_and_changes_nothing():
    table = dict_server.new_table("big-mike", 0, b"x")
    assert dict_server.call(table, 1, 49).startswith("Bids start at 50")
    assert dict_server.call(table, 2, 50) == dict_server.play(table, 1, "AS") == dict_server.NOT_NOW
    assert dict_server.name_trump(table, 1, "S") == dict_server.NOT_NOW
    assert table == dict_server.new_table("big-mike", 0, b"x")


def test_the_score_pad_agrees_with_a_whole_game():
    game = played(pr.TWENTY_TWENTY, seed=1, deals=200)
    pad = ScorePad(game.rules)
    for line in game.score_sheet:
        assert pad.result is None
        contract = line.bidding_team, line.bid, [team.meld for team in line.teams]
        if line.outcome in (pr.Outcome.MADE, pr.Outcome.SET):
            counters = [team.counters for team in line.teams]
            pad.played(*contract, counters, int(line.teams[1].last_trick > 0))
        else:
            pad.unplayed(*contract, line.outcome)
    assert game.result is not None
    assert (tuple(pad.scores), pad.result) == (game.scores, game.result)
    with pytest.raises(ValueError, match="No more deals"):
        pad.unplayed(0, 50, (20, 0), pr.Outcome.CONCEDED)


@pytest.mark.parametrize(
    "rules",
    [
        pr.THREE_HANDED,
        pr.SIX_HANDED,
        evolve(pr.SINGLE_DECK, stuck_bid=190, raise_by="one_step", win_needs_bid=True),
        evolve(pr.SINGLE_DECK_ONES, raise_by="step_or_more", moon_points=150, losing_score=-900),
    ],
)
def test_the_score_pad_takes_trick_points_at_any_table(rules):
    pad = ScorePad(rules)
    for game in states(rules, seed=2, deals=12):
        if game.deals_played == len(pad.lines):
            continue
        line = game.score_sheet[-1]
        contract = line.bidding_team, line.bid, [team.meld for team in line.teams]
        if game.tricks:
            winners = [pr.team_of(trick.winner, rules) for trick in game.tricks]
            pad.played(
                *contract,
                last_trick=winners[-1],
                trick_points=[team.counters + team.last_trick for team in line.teams],
                tricks_taken=[*map(winners.count, range(rules.teams))],
                moon=game.moon,
            )
        else:
            pad.unplayed(*contract, line.outcome)
        assert (tuple(pad.scores), pad.result) == (game.scores, game.result)
    assert len(pad.lines) > 2


def test_the_score_pad_takes_a_sheet_and_a_renege_but_no_impossible_bid():
    pad = ScorePad(pr.TWENTY_TWENTY)
    assert pad.played(0, 50, (30, 24), trick_points=(28, 22)).scores == (58, 46)
    assert pad.reneged(0, 60, (30, 24), offenders=1).scores == (80, -60)
    with pytest.raises(pr.InvalidInput, match="bid is 49, but no auction"):
        pad.played(0, 49, (30, 24), trick_points=(28, 22))
    assert pad.scores == [138, -14]


def test_the_score_pad_ends_on_a_winning_meld():
    pad = ScorePad(pr.YACHT_CLUB)
    for holder in (2, -1, True, 1.0, None):
        with pytest.raises(pr.InvalidInput, match="holder must be a team from 0 to 1"):
            pad.won_by_meld(0, 50, (10, 501), holder=holder)
    assert (pad.lines, pad.result) == ([], None)
    pad.won_by_meld(0, 50, (10, 501), holder=1)
    assert (pad.scores, pad.result.winner) == ([0, 0], 1)


@pytest.mark.parametrize(
    ("example", "arguments", "shown"),
    [
        ("score_pad", [], "515 to -89. Team 0 wins the game."),
        ("dict_server", [], "seat 2 calls 65: accepted"),
        *(("play_game", ["--rules", preset], "wins the game") for preset in pr.PRESETS),
        ("play_game", ["--rules", "two-handed"], "wins the game"),
    ],
)
def test_each_example_runs(example, arguments, shown, capsys, monkeypatch):
    monkeypatch.setattr("sys.argv", [example, *arguments])
    runpy.run_module(example, run_name="__main__")
    assert shown in capsys.readouterr().out


@pytest.mark.parametrize(
    ("rules", "shown"),
    [
        ('extends = "two-handed"\ndix = "meld"\nplayoff = "none"', "Trick 24"),
        ('extends = "three-handed"\ndeclare_meld = true\ntrump_before_kitty = true', "buries"),
    ],
)
def test_a_game_is_played_from_either_games_rule_file(rules, shown, tmp_path, capsys, monkeypatch):
    (tmp_path / "ours.toml").write_text(f'{rules}\nwinning_score = "none"\nmax_deals = 1')
    monkeypatch.setattr("sys.argv", ["play_game", "--rules", str(tmp_path / "ours.toml")])
    runpy.run_module("play_game", run_name="__main__")
    told = capsys.readouterr().out
    assert shown in told
    assert told.endswith("on the higher score.\n")
