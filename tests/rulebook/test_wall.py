"""The page for the wall: what it says, what it marks, and how much paper it takes."""

import json
import re
from html import unescape
from pathlib import Path

import pytest
from attrs import evolve
from hypothesis import given, settings
from playwright.sync_api import sync_playwright

import pinochle_rules as pr
from pinochle_rules.cli.main import main
from pinochle_rules.rulebook import load_rule_sheet, rule_sheet
from strategies import any_rules
from two_handed_support import two_handed_rules

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*.toml"))


@pytest.fixture
def wall(capsys):
    def printed(rules):
        assert main(["rulebook", str(rules), "--html"]) == 0
        return capsys.readouterr().out

    return printed


@pytest.fixture
def house(wall, tmp_path):
    def printed(extends, **options):
        (tmp_path / "house").write_text(json.dumps({"extends": extends, **options}))
        return wall(tmp_path / "house")

    return printed


@pytest.fixture(scope="module")
def tab(program):
    path = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path).new_page()


def inside(tag, html):
    """Return the text of each such element among the clauses."""
    found = re.findall(rf"<{tag}\b[^>]*>(.*?)</{tag}>", html.partition("<main>")[2])
    return [unescape(re.sub("<.*?>", "", each)) for each in found]


@pytest.mark.parametrize("rules", [*pr.ALL_PRESETS, *EXAMPLES], ids=lambda each: Path(each).name)
def test_it_prints_on_two_sides_of_either_paper(tab, wall, rules):
    tab.set_content(wall(rules))
    for paper in ("Letter", "A4"):
        assert len(re.findall(rb"/Type /Page\b", tab.pdf(format=paper))) in (1, 2), paper


@pytest.mark.parametrize("name", ["<script>alert(1)</script>", "*x*", "</title>&amp; $key"])
def test_a_name_stays_text(tab, house, name):
    tab.set_content(house("big-mike", name=name))
    assert tab.title() == tab.inner_text("h1") == f"Pinochle rules: {name}"


@settings(max_examples=30)
@given(any_rules | two_handed_rules)
def test_it_has_only_the_sheets_own_words_and_needs_no_other_file(rules):
    sheet = rule_sheet(evolve(rules, name=""))
    html = sheet.html()
    assert not re.search(r"src=|href=|url\(|@import|<script|<mark|<del", html)
    said = {each.clause: f"{each.title}. {each.text}".replace("*", "") for each in sheet.paragraphs}
    assert len(inside("p", html)) > 5
    for paragraph in inside("p", html):
        words, clause = paragraph.replace("†", "").rsplit(" ", 1)
        assert all(sentence in said[clause] for sentence in words.split(". "))


@pytest.mark.parametrize(
    ("preset", "also"),
    [
        ("big-mike", {"deal.shuffle", "play.claim", "score.sheet"}),
        ("two-handed", {"turn.phase", "two_handed.copies"}),
    ],
)
def test_it_leaves_out_just_what_only_programs_need(wall, preset, also):
    whole = {each.clause for each in rule_sheet(pr.find_preset(preset)).paragraphs}
    left_out = whole - {*inside("small", wall(preset))}
    assert left_out == {"turn.order", "play.hand", "end.resign", *also}
    assert "Nobody acts between deals" not in wall(preset)


def test_a_dagger_stands_for_each_of_our_notes(wall):
    html = wall("yacht-club")
    noted = {each.clause for each in rule_sheet(pr.YACHT_CLUB).paragraphs if "*Our " in each.text}
    daggers = {each.split()[-1] for each in inside("p", html) if "†" in each}
    assert daggers == noted - {"play.claim", "end.resign"}
    assert "Our ruling" not in html


def test_the_meld_prices_are_a_table(wall):
    assert "Pinochle | 4 | 30 | 90 | 360" in " | ".join(inside("t[hd]", wall(EXAMPLES[0])))
    assert "Run | Runs and marriages | 150" in " | ".join(inside("t[hd]", wall("two-handed")))


def test_just_the_changed_sentences_and_prices_are_marked(house):
    html = house("Big Mike", winning_score=350, meld_table={"pinochle": [4, 30, 61, 90]})
    assert "What differs from Big Mike" in html
    assert inside("mark", html) == ["61", "A team is out when its score has reached 350."]
    html = house("two-handed", prices={"run": 250})
    assert inside("mark", html) == ["250"]


def test_a_new_clause_is_marked_whole(house):
    title, words = inside("mark", house("big-mike", max_deals=8))
    assert title == "A limit on deals"
    assert "after 8 deals" in words


def test_what_a_house_dropped_is_named(house):
    assert "from Big Mike</h2>\n<ul><li>Overtrumping" in house("big-mike", must_overtrump=False)
    assert inside("del", house("yacht-club", must_overtrump=True)) == ["Any trump will do."]
    assert "Double pinochle" in inside("del", house("two-handed", prices={"double_pinochle": 0}))


def test_the_marks_go_by_the_preset_extended_even_if_another_is_nearer(house):
    whole = pr.to_data(evolve(pr.YACHT_CLUB, min_bid=51))
    html = house("big-mike", **whole)
    assert "What differs from Big Mike" in html
    assert "based on our preset big-mike" in html
    assert "A team is out when its score has reached 501." in inside("mark", html)


def test_nothing_is_marked_for_a_file_that_extends_no_preset(wall, tmp_path):
    (tmp_path / "whole.json").write_text(json.dumps(pr.to_data(evolve(pr.BIG_MIKE, min_bid=51))))
    assert "<mark>" not in wall(tmp_path / "whole.json")


@pytest.mark.parametrize("text", ["", "[1]", "extends = 3", 'extends = "big-mike"\nbid = 1'])
def test_a_bad_file_is_refused_as_load_rules_refuses_it(tmp_path, text):
    (tmp_path / "bad.toml").write_text(text)
    with pytest.raises(pr.InvalidInput) as usual:
        pr.load_rules(tmp_path / "bad.toml", any_game=True)
    with pytest.raises(pr.InvalidInput, match=re.escape(str(usual.value))):
        load_rule_sheet(tmp_path / "bad.toml")


def test_html_and_json_are_not_both_printed(capsys):
    assert main(["rulebook", "big-mike", "--html", "--json"]) == 2
    assert "--html or --json" in capsys.readouterr().err
