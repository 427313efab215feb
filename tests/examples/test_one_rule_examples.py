import json
import runpy

import pytest

import dict_server
import pinochle_rules as pr
from score_pad import ScorePad
from support import played


@pytest.mark.parametrize("preset", ["yacht-club", "big-mike", "twenty-twenty"])
@pytest.mark.parametrize("seed", [bytes([n]) for n in range(12)])
def test_the_dict_server_agrees_with_a_whole_game(preset, seed):
    game = pr.deal(pr.new_game(pr.PRESETS[preset], dealer=2), seed=seed)
    table = dict_server.new_table(preset, 2, seed)
    while (seat := game.turn) is not None:
        assert table["turn"] == seat
        action = pr.legal_actions(game, seat)[game.step == 2]
        match action:
            case pr.Play(card):
                refusal = dict_server.play(table, seat, card.label)
            case pr.NameTrump(suit):
                refusal = dict_server.name_trump(table, seat, suit.symbol)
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
        pad.unplayed(0, 50, (0, 0), pr.Outcome.CONCEDED)


def test_the_score_pad_ends_on_a_winning_meld():
    pad = ScorePad(pr.YACHT_CLUB)
    pad.won_by_meld(0, 50, (10, 501), holder=1)
    assert (pad.scores, pad.result.winner) == ([0, 0], 1)


@pytest.mark.parametrize(
    ("example", "arguments", "shown"),
    [
        ("score_pad", [], "515 to -89. Team 0 wins the game."),
        ("dict_server", [], "seat 2 calls 65: accepted"),
        *(("play_game", ["--rules", preset], "wins the game") for preset in pr.PRESETS),
    ],
)
def test_each_example_runs(example, arguments, shown, capsys, monkeypatch):
    monkeypatch.setattr("sys.argv", [example, *arguments])
    runpy.run_module(example, run_name="__main__")
    assert shown in capsys.readouterr().out
