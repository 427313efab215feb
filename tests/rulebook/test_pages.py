"""The rulebook's pages keep their anchors, and the sheets mark all that the rulings own up to."""

import re
import tomllib
from pathlib import Path

import pytest
from attrs import evolve

import pinochle_rules as pr
from pinochle_rules.rulebook import rule_sheet
from pinochle_rules.rulebook.origins import origin_of

HERE = Path(__file__).parent
RELEASED = tomllib.loads((HERE / "released_anchors.toml").read_text(encoding="utf-8"))


def page(name):
    return (HERE.parents[1] / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["rulebook.md", "variants.md"])
def test_every_published_anchor_is_still_there_once(name):
    anchors = re.findall(r'<a id="(.*?)"></a>', page(name))
    assert len(anchors) == len(set(anchors))
    assert {anchor for pages in RELEASED.values() for anchor in pages[name].split()} <= {*anchors}


def marked(rules):
    return {each.clause for each in rule_sheet(rules).paragraphs if "*Our " in each.text}


def cited(*headings, unless=None):
    """Return the clauses that some sections of the rulings cite, less a kind of table row."""
    sections = [
        re.search(rf"(?ms)^(#+) {heading}\n(.*?)^#(?!\1)", page("rulings.md"))[2]
        for heading in headings
    ]
    lines = [line for line in "".join(sections).splitlines() if f"| {unless} |" not in line]
    return set(re.findall(r"rulebook\.md#([\w.]+)", " ".join(lines)))


FOR_BOTH = (
    "A ruling for both",
    "The highest bid",
    "What neither source says",
    "Claiming and resigning",
)


def test_the_yacht_clubs_sheet_marks_just_what_the_rulings_call_ours():
    lent = cited("What one source lends the other", unless="Yacht Club")
    ours = cited("Rulings for the Yacht Club", *FOR_BOTH) | lent
    # Two rulings are against rules that the club then lacks, and are noted next door.
    absent = {"meld.several_runs", "play.overtrump"}
    assert marked(pr.YACHT_CLUB) == ours - absent | {"meld.run_extras", "play.trump"}


def test_big_mikes_sheet_marks_just_what_the_rulings_call_ours():
    lent = cited("What one source lends the other", unless="Big Mike")
    own = ("Rulings for Big Mike", "Big Mike's meld and target", "A declarer with no marriage")
    assert marked(pr.BIG_MIKE) == cited(*own, *FOR_BOTH) | lent


def test_the_two_handed_sheet_marks_just_what_the_rulings_call_ours():
    ours = cited("Rulings for two-handed Pinochle")
    assert marked(pr.two_handed.CLASSIC) == ours | {"end.resign"}


@pytest.mark.parametrize("rules", pr.PRESETS.values(), ids=pr.PRESETS)
def test_no_note_is_lost_and_every_sheet_owns_up_to_the_renege(rules):
    assert {*origin_of(rules).notes, "score.renege"} <= marked(rules)


def test_a_new_name_keeps_the_notes():
    assert marked(evolve(pr.BIG_MIKE, name="Thursday night")) == marked(pr.BIG_MIKE)


def test_a_clubs_sheet_keeps_the_notes_on_what_it_inherits_and_not_on_what_it_chose():
    club = pr.parse_rules({"extends": "big-mike", "name": "Thursday", "winning_score": 350})
    assert "house rules, nearest to our preset big-mike." in " ".join(str(rule_sheet(club)).split())
    assert marked(club) == marked(pr.BIG_MIKE) - {"end.target"}
