import json
import re
import shlex
import shutil
import sys
from functools import cache
from pathlib import Path

import attrs
import pytest

import pinochle_rules as pr
from pinochle_rules import bots, two_handed
from pinochle_rules.cli import replay
from pinochle_rules.cli.coach import Choice, choices_in, mistake_in
from pinochle_rules.cli.main import main
from support import FOUR_SUITS, act, dealt, finish_deal, first_deals_actions, states


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line, status=0):
        assert main(shlex.split(line)) == status
        return capsys.readouterr()[status // 2]

    return run


def test_replay(run):
    game = dealt(pr.BIG_MIKE, *FOUR_SUITS, scores=(1, 142), deals_played=2)
    Path("game.json").write_text(pr.dumps(finish_deal(act(game, "bid 60"))), encoding="utf-16")
    assert run("replay game.json").splitlines() == [
        "Rules: big-mike",
        "Deal  Bidders    Bid  Outcome         Team 0  Team 1  Game score",
        "   3  team 1      60  made                16     358  17 to 500",
        "All 86 steps are legal. Team 1 wins the game.",
    ]
    assert json.loads(run("replay game.json --json"))["result"]["winner"] == 1


def test_the_sheet_has_a_column_for_each_team_and_counts_throw_ins(run):
    shutil.copytree(Path(__file__).parents[1] / "formats" / "records_v2", "saved")
    assert run("replay saved/three-handed.json").splitlines()[:3] == [
        "Rules: three-handed",
        "Deal  Bidders    Bid  Outcome         Team 0  Team 1  Team 2  Game score",
        "   1  team 1     250  made                80     290     100  80 to 290 to 100",
    ]
    assert run("replay saved/misdeal-then-a-deal.json").splitlines()[2:4] == [
        "   1  team 1     260  made               180     290  180 to 290",
        "The cards were thrown in once.",
    ]
    data = json.loads(run("replay saved/all-passed.json --json"))
    assert (data["throw_ins"], data["thrown_in"], data["score_sheet"]) == (5, "all_passed", [])


def test_a_record_is_verified(run, tmp_path):
    game = two_handed.deal(two_handed.new_game(scores=(100, 200)), seed=1)
    while (seat := game.turn) is not None:
        game = two_handed.apply(game, seat, two_handed.legal_actions(game, seat)[-1])
    (line,), record = game.score_sheet, two_handed.dumps(two_handed.resign(game, 0))
    (tmp_path / "game.json").write_text(record)
    title, heading, row, verdict = run("replay game.json").splitlines()
    assert (title, heading.split()[:2]) == ("Rules: two-handed", ["Deal", "Meld"])
    figures = [1, *line.meld_points, *line.trick_points, *line.scores, *game.scores]
    assert [int(word) for word in row.split() if word != "to"] == figures
    assert verdict.endswith("steps are legal. Seat 0 resigns, and seat 1 wins the game.")
    assert json.loads(run("replay game.json --json"))["target"] == 1000
    (tmp_path / "game.json").write_text(record.replace('"meld none"', '"pass"', 1))
    assert "breaks turn.phase" in run("replay game.json", 2)


DEAL = (Path(__file__).parents[2] / "examples" / "deal.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_transcript_and_a_saved_game_are_told_apart(run, encoding):
    game, names = attrs.astuple(pr.from_text(DEAL), recurse=False)
    Path("deal").write_text(DEAL, encoding=encoding)
    assert run("replay deal").splitlines()[1] == "Team 0: Mae, Pia; Team 1: Otto, Rex"
    assert run("replay deal --text") == pr.to_text(game, names)
    Path("deal").write_text(f"\n{pr.dumps(game)}", encoding=encoding)
    assert run("replay deal --text") == pr.to_text(game)


def test_an_illegal_move_fails(run):
    Path("deal.txt").write_text(DEAL.replace("AC QC KC", "AC AS KC"), encoding="utf-8")
    assert re.fullmatch(
        r"pinochle-rules: line 15, trick 1: Otto cannot play A♠: clubs .* \(play.follow\)\n",
        run("replay deal.txt", 2),
    )


def test_names_cannot_drive_the_terminal(run):
    game = pr.resign(pr.from_text(DEAL).game, 2)
    names = ["Mae", "Otto", "\x1b[2J\x9b\nPia", "Rex"]
    Path("deal.txt").write_text(pr.to_text(game, names), encoding="utf-8")
    for flags, status in [
        ("", 0),
        ("--text", 0),
        (f"--review {shlex.quote(names[2])}", 0),
        ("--review Al", 2),
    ]:
        printed = run(f"replay deal.txt {flags}", status)
        assert "[2J" in printed
        assert printed.replace("\n", "").isprintable()


def test_the_review_is_as_the_manual_shows_but_for_its_estimates(run, monkeypatch):
    Path("deal.txt").write_text(DEAL, encoding="utf-8")
    monkeypatch.setattr(replay, "mistake_in", cache(mistake_in))  # it is asked twice
    page = (Path(__file__).parents[2] / "docs" / "transcripts.md").read_text(encoding="utf-8")
    shown = page.partition("--review Pia\n")[2].partition("```")[0]
    estimates = re.compile(r"[\d.]+ ± [\d.]+|\d+ of \d+")
    assert estimates.sub("", run("replay deal.txt --review pia")) == estimates.sub("", shown)
    (mistake,) = json.loads(run("replay deal.txt --review Pia --json"))["mistakes"]
    assert (mistake["seat"], mistake["made"], mistake["better"]) == (2, "play KD", "play JD")
    assert mistake["cost"] > 3 * mistake["standard_error"]


def test_a_review_counts_its_progress_only_on_a_terminal(run, capsys, monkeypatch):
    Path("deal.txt").write_text(DEAL.partition("Trick 2")[0], encoding="utf-8")
    for watched in False, True:
        monkeypatch.setattr(sys.stderr, "isatty", lambda watched=watched: watched)
        assert main(["replay", "deal.txt", "--review", "Pia"]) == 0
        assert ("Choice 2 of 2" in capsys.readouterr().err) == watched


def test_the_coach_is_given_each_choice_once_with_the_view_at_the_time():
    rules = attrs.evolve(
        pr.SINGLE_DECK, kitty=4, pass_together=True, concede="never", set_if_unreachable=False
    )
    *before, game = states(rules, seed=3)
    moves = zip(before[1:], first_deals_actions(game), strict=True)
    expected = [
        (pr.view_for(now, now.turn), action)
        for now, action in moves
        if isinstance(action, (pr.Give, pr.Bury))
        or (isinstance(action, pr.Play) and len(pr.legal_actions(now, now.turn)) > 1)
    ]
    found = sorted(choices_in(game, range(4)), key=lambda choice: choice.view.step)
    assert found == expected
    assert {type(choice.made) for choice in found} == {pr.Give, pr.Bury, pr.Play}


def test_a_poor_pass_is_a_mistake():
    view = pr.view_for(pr.from_text(DEAL.partition("Mae: give")[0]).game, 0)
    mistake = mistake_in(Choice(view, pr.parse_action("give AH AH TH AC")))
    assert mistake.cost > 100
    assert isinstance(mistake.better.action, pr.Give)


@pytest.mark.parametrize(
    ("cost", "error", "named"), [(30, 5, True), (30, 11, False), (5, 0, False)]
)
def test_a_mistake_must_be_clear_and_worth_a_counter(monkeypatch, cost, error, named):
    view = pr.view_for(pr.from_text(DEAL.partition("Trick 1")[0]).game, 0)
    better, made = view.legal_actions[:2]
    advice = bots.Advice(better, cost, ""), bots.Advice(made, 0, "", error)
    monkeypatch.setattr(bots, "choose_action", lambda *_, **__: better)
    monkeypatch.setattr(bots, "advise", lambda *_, **__: advice)
    assert bool(mistake_in(Choice(view, made))) == named
