"""The schema of a rule file takes what the library takes, and nothing else that it could tell."""

import json
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import pinochle_rules as pr
from formats.make_schemas import FOLDER
from formats.near_misses import (
    CONTRADICTIONS,
    EDGES,
    changed,
    near_misses,
    places,
    refusal,
    respellings,
)
from pinochle_rules import ALL_PRESETS, parse_rules
from pinochle_rules.cli.main import main
from pinochle_rules.formats.rule_files import to_toml
from strategies import any_rules

SCHEMA = Draft202012Validator(json.loads((FOLDER / "rules.schema.json").read_text()))


def assert_agree(data):
    if error := refusal(lambda given: parse_rules(given, any_game=True), data):
        assert CONTRADICTIONS.search(error) or not SCHEMA.is_valid(data), (data, error)
    else:
        SCHEMA.validate(data)


@pytest.mark.parametrize("preset", ALL_PRESETS)
@pytest.mark.parametrize(("flags", "parse"), [([], tomllib.loads), (["--json"], json.loads)])
def test_what_the_rules_command_prints_fits(preset, flags, parse, capsys):
    assert main(["rules", preset, *flags]) == 0
    SCHEMA.validate(parse(capsys.readouterr().out))


@given(any_rules | st.just(pr.two_handed.CLASSIC), st.data())
@settings(max_examples=80)
def test_they_agree_on_any_whole_file_and_on_one_that_is_nearly_right(rules, data):
    written = tomllib.loads(to_toml(rules))
    assert_agree(written)
    assert_agree(data.draw(near_misses(written)))


@pytest.mark.parametrize("preset", ["big-mike", "two-handed"])
def test_they_agree_at_the_edges_of_every_option(preset):
    options = pr.to_data(ALL_PRESETS[preset]) | {"version": 1, "extends": preset}
    if "formulas" in options:
        options["formulas"] = {"set": {"bidders": "-bid"}, "renege": {"offenders": "0"}}
    for path, old in places(options):
        if any(isinstance(key, int) and key > 0 for key in path):
            continue  # the first item of a list stands for the rest
        value = options[path[0]]
        if isinstance(value, dict) and len(path) > 1:
            value = {path[1]: value[path[1]]}
        for new in [*EDGES, *respellings(old)]:
            assert_agree(changed({"extends": preset, path[0]: value}, path, new))


@given(st.lists(st.sampled_from([*"+-\N{MINUS SIGN}* 2x", "Bid", "meld", "10"]), max_size=6))
@settings(max_examples=300)
def test_they_agree_on_formulas(words):
    assert_agree({"extends": "big-mike", "formulas": {"Set": {" bidders": "".join(words)}}})
