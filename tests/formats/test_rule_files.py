import copy
import json
import re
import tomllib
from pathlib import Path
from types import MappingProxyType

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

import pinochle_rules as pr
from pinochle_rules.formats.rule_files import to_toml
from strategies import any_rules, damaged
from support import invalid

TOML = """\
# Thursdays [at] Renée's. "Be there."
extends = "Big Mike"
name = "Café [[[[[[[[[[[[[[[[[[[[ ...................."
must_head = "Trump"
max_deals = "NONE"

[meld_table]
run = [15, 150, 225, "Win"]
"""
EXPECTED = evolve(
    pr.BIG_MIKE,
    must_head="trump",
    meld_table=evolve(pr.BIG_MIKE.meld_table, run=(15, 150, 225, "win")),
)


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rules")

    def load(content, name="club.toml"):
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return pr.load_rules(folder / name)

    return load


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_toml_however_it_was_saved(load, encoding, newline):
    rules = load(TOML.replace("\n", newline).encode(encoding))
    assert (rules, rules.name[:4]) == (EXPECTED, "Café")


@pytest.mark.parametrize(
    "line", ['extends = "big-mike"\nname = "A B"', '{"extends": "big-mike", "name": "A B"}']
)
def test_no_break_spaces_from_a_web_page(load, line):
    rules = load(line.replace(" ", "\xa0"))
    assert (rules, rules.name) == (pr.BIG_MIKE, "A\xa0B")


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
def test_another_encoding_is_not_guessed_at(load, encoding):
    with pytest.raises(pr.InvalidInput, match="is not UTF-8 or UTF-16: save the file as UTF-8"):
        load(TOML.encode(encoding))


@pytest.mark.parametrize("name", ["club.json", "club.txt"])
def test_json(load, name):
    data = {
        "extends": "big_mike",
        "must_head": "trump",
        "meld_table": {"run": [15, 150, 225, "win"]},
    }
    assert load(json.dumps(data), name) == load(json.dumps(pr.to_data(EXPECTED)), name) == EXPECTED


@given(any_rules, st.text(st.characters(exclude_categories=["Cc", "Cs"]), max_size=20))
@settings(max_examples=40)
def test_printed_rules_load_again(load, rules, name):
    loaded = load(to_toml(evolve(rules, name=name)))
    assert (loaded, loaded.name) == (rules, name)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("must_overtrupm = true", "unknown key 'must_overtrupm'; did you mean 'must_overtrump'"),
        ("extend = 1", "did you mean 'extends'"),
        ("[meld_table]\npinocle = []", "did you mean 'meld_table.pinochle'"),
        ("pinochle = []", r"'pinochle' belongs under \[meld_table\]"),
        ("[meld_table]\nmin_meld = 20", r"no part of \[meld_table\]: move it above"),
        ("[meld_table]\nrun = [15, 150]", "meld_table.run is too short"),
        ("[meld_table]\nrun = [1, 2, 3, 'won']", r"run\[3\] must be a whole number or 'win'"),
        ("meld_table = 3", "meld_table must be a table"),
        ("must_trump = 'false'", "must_trump must be true or false"),
        ("min_bid = 2020-01-01", "min_bid must be a whole number"),
        ("must_head = trump", "line 2, .* in 'must_head = trump'; put words in"),
        ("packet = 1\npacket = 2", "line 3, .* in 'packet = 2'; give each rule only once"),
        ("min bid = 200", "in 'min bid = 200'; .* with _ between the words"),
        ("winning_score = 1,500", "in digits alone, as in 1500"),
        ("* Our rules", "with # if it is a comment"),
        ("[melds]", "did you mean 'meld_table'"),
        ("format = 1\ndeals = []", "a saved game, not a rule file"),
        ("[meld_table]\npinochle = 0", r"pinochle must be a list in \[\]"),
        ("players = 2", "two play another game, whose preset is 'two-handed'"),
        ("declare_out = true", "no such option. .* extend 'two-handed'"),
        ("double_pinochle = 30", "give its price in meld_table.pinochle, .* single, double"),
        ("[meld_table]\ntriple_aces_around = 150", "give its price in meld_table.aces,"),
        ("meld_table.double-royal-marriage = 8", "in meld_table.royal_marriage,"),
        ("meld_table.round_robin = [24]", "too short: .* a single and a double round robin"),
        ("meld_table.run_with_marriages = [1, 2, 3, 4]", "one, two and three more royal"),
        ("meld_table.kings = 8", "list in .* single, double, triple and quadruple meld, not 8"),
        ("version = 5", "newer"),
        ("a = " + "[" * 5000, "nested deeper"),
        ("a" + ".a" * 20_000 + " = 1", "nested deeper"),
        ("#" * 100_000, "limit of 100,000 bytes"),
    ],
    ids=lambda value: value[:30],
)
def test_faults_are_named_with_the_file(load, lines, message):
    with pytest.raises(pr.InvalidInput, match=f"club.toml': .*{message}"):
        load(f'extends = "big-mike"\n{lines}\n')


def test_a_file_must_start_from_something(load):
    with pytest.raises(
        pr.InvalidInput, match="copies is missing: give every option, or name a preset"
    ):
        load("")
    with pytest.raises(pr.InvalidInput, match="in 'extends', such as 'two-handed'"):
        load("players = 2")
    with pytest.raises(pr.InvalidInput, match="extends must be 'yacht-club', 'big-mike'"):
        load('extends = "pagat"')


def test_paths_that_cannot_be_read(tmp_path):
    for path in (tmp_path / "absent.toml", tmp_path, "nul\0", 0, None):
        with pytest.raises(pr.InvalidInput, match=r"cannot read|must be a str"):
            pr.load_rules(path)


spliced = st.tuples(st.integers(0, len(TOML)), st.text("\"'[]{}.=#\\\n\0a1", max_size=6)).map(
    lambda cut: TOML[: cut[0]] + cut[1] + TOML[cut[0] :]
)


@given(st.binary() | spliced | damaged(pr.to_data(pr.YACHT_CLUB)).map(json.dumps))
@settings(max_examples=400)
def test_anything_is_refused_or_is_a_rule_set_that_deals(load, content):
    try:
        rules = load(content)
    except pr.InvalidInput:
        return
    assert pr.deal(pr.new_game(rules), seed=0).phase is pr.Phase.AUCTION


@pytest.mark.parametrize("key", ["remarks", "author", "date", "x", "comment", "description"])
def test_no_key_is_offered_for_an_unrelated_one(key):
    with invalid(f"unknown key '{key}'"):
        pr.parse_rules({"extends": "big-mike", key: 1})


def test_any_number_of_dots_in_a_comment_and_a_name_full_of_them(load):
    rules = load(f'# {"a." * 9000}\nextends = "big-mike"\nname = "{"." * 200}" #{"." * 9000}')
    assert (rules, rules.name) == (pr.BIG_MIKE, "." * 200)


def test_parse_rules_takes_text_bytes_or_a_mapping():
    data = {
        "extends": "big-mike",
        "must_head": "trump",
        "meld_table": {"run": (15, 150, 225, "win")},
    }
    kept = copy.deepcopy(data)
    forms = [TOML, TOML.encode("utf-16"), "\ufeff " + json.dumps(data), data]
    for form in [*forms, MappingProxyType(data), pr.to_data(EXPECTED), to_toml(EXPECTED)]:
        assert pr.parse_rules(form) == EXPECTED
    assert data == kept


@pytest.mark.parametrize(
    ("given_", "message"),
    [
        ("club.toml", "'club.toml' sets no rule: .* call load_rules"),
        ("big-mike", "for a preset write extends"),
        (Path("club.toml"), "must be text or a mapping"),
        (None, "must be text or a mapping"),
        ({"extends": "big-mike", 3: 4}, "unknown key '3'"),
        ({"extends": "big-mike", "auction": {}}, r"a section can only be \[meld_table\]"),
        ('extends = "big-mike"\nname = "a\tb"', "name must be one line"),
        ('{"extends": "big-mike", "extends": "big-mike"}', "given twice"),
        ('{"a":' + "[" * 16 + "]" * 16 + "}", "nested deeper"),
        ("min_bid = " + "9" * 5000, "a number is too long"),
        ("#" * 100_001, "the limit is 100,000"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_parse_rules_names_its_faults(given_, message):
    with pytest.raises(pr.InvalidInput, match=message):
        pr.parse_rules(given_)


def test_printed_rules_go_chapter_by_chapter():
    chapters = re.split(r"# -+ ([\w ]+) -+", to_toml(pr.THREE_HANDED))
    printed = dict(zip(chapters[1::2], map(tomllib.loads, chapters[2::2]), strict=True))
    assert ", ".join(printed) == (
        "Deal, Auction, Kitty, Trump, Exchange, Meld, Unplayed, Play, Score, End, "
        "Meld table, Formulas"
    )
    assert printed["Kitty"] == {
        "kitty": 3,
        "kitty_shown": True,
        "trump_before_kitty": False,
        "bury_trumps": "announced",
    }


@pytest.mark.parametrize("name", pr.PRESETS)
def test_every_preset_can_be_extended(name):
    assert pr.parse_rules({"extends": name, "version": 1}) == pr.PRESETS[name]


def test_a_huge_list_in_a_mapping_is_refused_unread():
    with invalid("run has 1,000,000 values, far more than any rule takes"):
        pr.parse_rules({"extends": "big-mike", "meld_table": {"run": [None] * 1_000_000}})


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        ("min_bid = {}", "min_bid must be at most 1,000,000,000,000"),
        ("min_bid = -{}", "min_bid must be at least 1"),
        ("players = {}", "players must be at most 8"),
        ("max_deals = {}", "max_deals must be at most 1,000,000,000,000"),
        ("bid_steps = [[{}, 1]]", "each bound in bid_steps must be at most 1,000,000,000,000"),
        ("meld_table.dix = {}", "dix must be at most 1,000,000,000,000"),
    ],
)
def test_a_huge_number_is_told_the_options_own_limit(line, limit):
    with pytest.raises(pr.InvalidInput, match=f"^{limit}, not"):
        pr.parse_rules(f'extends = "big-mike"\n{line.format(10**16)}')
