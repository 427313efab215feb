"""Format 3 under today's rules. The release that wrote these files also wrote what they `had`."""

import json
from pathlib import Path

import pytest
from attrs import evolve

import pinochle_rules as pr
from pinochle_rules import two_handed as th
from pinochle_rules.formats.rule_files import to_toml

HERE = Path(__file__).parent
DATA = HERE / "data_v3"
SEEN = {
    seen["record"]: seen for seen in map(json.loads, (DATA / "seen.jsonl").read_text().splitlines())
}


def opened(name):
    module = th if name.startswith("two-handed") else pr
    return module, module.loads((HERE / "records_v3" / f"{name}.json").read_bytes())


def figures(game):
    events = pr.events_for(game, 0)
    found = {
        "step": game.step,
        "scores": [*game.scores],
        "result": game.result and {"winner": game.result.winner, "reason": game.result.reason},
        "sheet": [[*line.scores] for line in game.score_sheet],
        "events": len(events),
    }
    if isinstance(game, th.Game):
        targets = [event.target for event in events if event.kind == "deal_scored"]
        found |= {"target": game.target, "targets": targets}
    return found


@pytest.mark.parametrize("name", SEEN)
def test_a_save_opens_with_the_results_that_it_had(name):
    assert figures(opened(name)[1]) == SEEN[name]["had"]


@pytest.mark.parametrize("name", SEEN)
def test_it_rewinds_and_saves_again_in_format_4(name):
    module, game = opened(name)
    events = pr.events_for(game, 0)
    ends = [event.step for event in events if event.kind == "deal_scored"]
    for step in {0, game.step, *ends, *[min(end + 1, game.step) for end in ends]}:
        earlier = pr.rewind(game, step)
        assert pr.events_for(earlier, 0) == tuple(each for each in events if each.step <= step)
        text = pr.dumps(earlier)
        assert (json.loads(text)["version"], module.loads(text)) == (4, earlier)


@pytest.mark.parametrize("name", SEEN)
def test_its_view_and_events_still_read(name):
    module, game = opened(name)
    view = pr.from_data(module.View, SEEN[name]["view"])
    assert (view.rules, view.scores) == (game.rules, game.scores)
    events = [pr.from_data(pr.Event, data) for data in SEEN[name]["events"]]
    assert [event.kind for event in events] == [data["kind"] for data in SEEN[name]["events"]]


def test_a_target_that_fell_behind_catches_up_after_the_next_deal():
    _, game = opened("two-handed-target-behind-mid-deal")
    while game.turn is not None:
        game = th.apply(game, game.turn, th.legal_actions(game, game.turn)[0])
    assert min(game.scores) < game.target <= min(game.scores) + 50
    text = th.dumps(game)
    assert [deal["raised_once"] for deal in json.loads(text)["deals"]] == [True, True, False]
    assert th.loads(text) == game


@pytest.mark.parametrize("name", [name for name in SEEN if "target-behind" in name])
def test_a_game_can_be_sampled_for_a_target_that_fell_behind(name):
    _, game = opened(name)
    assert th.sample_game(th.view_for(game, 0), seed=1).target == game.target


def conceded(rules):
    deal = {"bid": 300, "bidding_team": 0, "meld": (100, 120), "outcome": pr.Outcome.CONCEDED}
    return pr.score_unplayed_deal(**deal, rules=rules).scores


@pytest.mark.parametrize("file", ["set-formula.toml", "set-formula-whole.toml"])
def test_a_formula_for_a_set_goes_by_the_version_that_its_file_states(file):
    text, rules = (DATA / file).read_text(), pr.load_rules(DATA / file)
    assert rules == opened("set-formula")[1].rules == pr.parse_rules(to_toml(rules))
    assert conceded(rules) == (-300, 50)
    for version in ("version = 4", ""):
        assert conceded(pr.parse_rules(text.replace("version = 3", version))) == (-700, 50)


@pytest.mark.parametrize(("penalty", "score"), [("bid", -300), ("double", -300), ("none", 0)])
def test_an_older_file_keeps_its_set_penalty_for_unplayed_deals(penalty, score):
    older = {"version": 3, "extends": "single-deck", "set_penalty": penalty}
    assert conceded(pr.parse_rules(older | {"formulas": {"set": {"bidders": "7"}}})) == (score, 120)


def test_a_new_view_is_not_taken_for_an_older_one():
    game = pr.deal(pr.new_game(evolve(pr.SINGLE_DECK, formulas={"set": {"bidders": "-7"}})), seed=1)
    while game.turn is not None:
        legal = pr.legal_actions(game, game.turn)
        game = pr.apply(game, game.turn, pr.Concede() if pr.Concede() in legal else legal[0])
    view = pr.view_for(game, 0)
    assert (view.scores[0], view.score_sheet[0].outcome) == (-7, pr.Outcome.CONCEDED)
    assert pr.from_data(pr.View, pr.to_data(view)) == view


def test_an_older_file_in_ones_is_still_rounded():
    text = (DATA / "two-handed-in-ones.toml").read_text()
    assert th.parse_rules(text) == opened("two-handed-in-ones")[1].rules
    assert th.parse_rules(text).round_up_from == 7
    assert th.parse_rules(text.replace("version = 3", "")).round_up_from == 0
