"""The docs agree with the code, and the rulebook with the violations and the cases."""

import os
import re
import subprocess
import sysconfig
from importlib.metadata import metadata
from pathlib import Path
from typing import get_args

import attrs
import pytest

import pinochle_rules as pr
from pinochle_rules import analysis, bots, formats, protocol, rulebook, two_handed
from pinochle_rules.conformance.suite import all_checks
from pinochle_rules.errors import ViolationCode
from pinochle_rules.protocol import Referee
from pinochle_rules.rulebook.clauses import all_clauses

ROOT = Path(__file__).parents[2]
DOCS = {path.name: path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("docs/*.md"))}
PUBLIC = (pr, two_handed, analysis, bots, rulebook, protocol, formats)
CHECKS = list(all_checks())
CLAUSES = [clause.id for clause in all_clauses()]
VIOLATIONS = set(re.findall(r"(?m)^\| `(\w+)` \| \[(\w+\.\w+)\]", DOCS["api.md"]))

# A clause about something that a preset does not have cannot be tested under it.
APPLIES = {
    "exchange.cards": lambda rules: rules.pass_cards,
    "exchange.together": lambda rules: rules.pass_together,
    "meld.dix": lambda rules: rules.nines,
}


def test_the_cases_are_tagged_with_just_the_rulebooks_clauses():
    untestable = {"turn.rules"}  # no request can change a game's rules
    assert {clause for check in CHECKS for clause in check.clauses} == set(CLAUSES) - untestable


CORE_PRESETS = ("yacht-club", "big-mike", "twenty-twenty", "single-deck")
RELEASED = sorted({clause for check in CHECKS if check.set == "core" for clause in check.clauses})


@pytest.mark.parametrize("clause", RELEASED)
def test_a_core_clause_has_cases_under_every_released_preset(clause):
    tagged = [check for check in CHECKS if clause in check.clauses and check.set == "core"]
    wanted = {name for name in CORE_PRESETS if APPLIES.get(clause, bool)(pr.PRESETS[name])}
    assert {check.preset for check in tagged if not check.house} >= wanted


def test_every_violation_is_documented_under_a_real_clause():
    assert {code for code, _ in VIOLATIONS} == {*get_args(ViolationCode), "stale_step"}
    assert {rule for _, rule in VIOLATIONS} <= set(CLAUSES)


def test_the_cases_provoke_every_violation_and_are_tagged_with_its_clause():
    # A case is one request, which cannot deal twice or fall behind a game.
    provoked = {("deal_in_progress", "turn.phase"), ("stale_step", "turn.order")}
    for check in CHECKS:
        if violation := Referee().answer(check.request)["result"].get("violation"):
            assert violation["rule"] in check.clauses
            provoked.add((violation["code"], violation["rule"]))
    assert provoked == VIOLATIONS


def test_the_reference_lists_just_the_public_names():
    found = re.findall(r"(?m)^### (?:\w+\.)?(\w+)$|^- `([A-Z]\w+)[(`]", DOCS["api.md"])
    public = {(name, id(getattr(each, name))) for each in PUBLIC for name in each.__all__}
    assert sorted(map("".join, found)) == sorted(name for name, _ in public)


@pytest.mark.parametrize(
    ("heading", "cls"), [("View", pr.View), ("two_handed.View", two_handed.View)]
)
def test_the_reference_explains_every_field_of_a_view(heading, cls):
    entry = DOCS["api.md"].split(f"\n### {heading}\n")[1].split("\n#")[0]
    assert set(re.findall(r"(?m)^- `(\w+): .*?`:\s", entry)) >= set(attrs.fields_dict(cls))


def test_every_public_function_has_an_example():
    public = {getattr(each, name) for each in PUBLIC for name in each.__all__ if name.islower()}
    public -= {two_handed.loads, two_handed.load_rules}  # their namesakes' examples serve
    assert [each.__name__ for each in public if ">>>" not in each.__doc__] == []


def test_every_preset_has_a_sheet_and_every_page_is_in_the_contents():
    presets = {*pr.ALL_PRESETS}
    assert {path.stem for path in ROOT.glob("docs/sheets/*.md")} == presets
    pages = {*DOCS, *(f"sheets/{name}.md" for name in presets)} - {"index.md"}
    assert set(re.findall(r"\]\(([\w/-]+\.md)\)", DOCS["index.md"])) == pages


@pytest.mark.parametrize("page", DOCS)
def test_a_page_needs_no_sphinx_to_be_read(page):
    directive, role, label = r"^(?:```|:::)\{", r"\{\w+\}`", r"^\(.*\)=$"
    assert not re.findall("|".join([directive, role, label]), DOCS[page], re.MULTILINE)


def test_pypis_description_has_no_link_into_the_clone():
    description = metadata("pinochle-rules").get_payload()
    assert "pip install pinochle-rules" in description
    assert not re.findall(r"\]\((?!https://)|clone|not on PyPI", description)


def test_the_version_is_the_same_everywhere():
    version = pr.__version__
    assert f"\nversion: {version}\n" in (ROOT / "CITATION.cff").read_text()
    assert f"\n## {version}\n" in (ROOT / "CHANGELOG.md").read_text()


SESSIONS = [
    session
    for page in DOCS.values()
    for block in re.findall(r"(?s)```console\n(.*?)```", page)
    for session in re.findall(r"(?m)^\$ (.*)\n((?:[^$\n].*\n)*)", block)
]


@pytest.mark.parametrize(("command", "shown"), SESSIONS, ids=lambda text: text[:40])
def test_a_command_prints_what_the_docs_show(command, shown, program):
    if " node " in command:
        program("node")
    env = os.environ | {"PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}
    assert (
        subprocess.check_output(
            [program("bash"), "-c", command], cwd=ROOT, env=env, encoding="utf-8"
        )
        == shown
    )
