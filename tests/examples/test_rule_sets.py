"""Bots can finish a game under every rule set that the manual or an example shows."""

import doctest
import re
from contextlib import suppress
from pathlib import Path

import pytest
from attrs import evolve

import pinochle_rules as pr
from pinochle_rules import bots, two_handed

ROOT = Path(__file__).parents[2]
MOST_DEALS = 25


def parsed(text):
    with suppress(pr.InvalidInput):
        return pr.parse_rules(text)
    return two_handed.parse_rules(text)


def shown_in(page):
    """Yield each rule file on a page, and each rule set that its Python examples name."""
    text = page.read_text(encoding="utf-8")
    text = re.sub(r"(?s)cog listing\(.*?\[end\]", "", text)  # those files are tested themselves
    yield from map(parsed, re.findall(r"(?s)```toml\n(.*?)```", text))
    if re.search(r"evolve\(|parse_rules\(|Rules\(|RuleSet\(", text):
        names = {}
        for example in doctest.DocTestParser().get_examples(text):
            if not example.exc_msg:
                exec(example.source, names)
            yield from [v for v in names.values() if isinstance(v, pr.RuleSet | two_handed.Rules)]


def is_finished_by_bots(rules):
    library, player = (pr, bots) if isinstance(rules, pr.RuleSet) else (two_handed, two_handed)
    game = library.new_game(rules)
    for seed in range(MOST_DEALS):
        game = library.deal(game, seed=seed)
        while (seat := game.turn) is not None:
            game = library.apply(game, seat, player.choose_action(library.view_for(game, seat), 0))
        if game.result:
            return True
    return False


@pytest.mark.parametrize(
    "path", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda path: path.name
)
def test_bots_finish_a_game_under_each_rule_set_on_a_page(path, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert [
        rules for rules in dict.fromkeys(shown_in(path)) if not is_finished_by_bots(rules)
    ] == []


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/*.toml")), ids=lambda path: path.name)
def test_bots_finish_a_game_under_each_rule_file(path):
    assert is_finished_by_bots(parsed(path.read_text(encoding="utf-8")))


def test_the_tables_in_the_manual_are_found_and_figures_for_four_would_fail(monkeypatch):
    monkeypatch.chdir(ROOT)
    tables = {rules.players: rules for rules in shown_in(ROOT / "docs/house-rules.md")}
    assert sorted(tables) == [3, 4, 5, 6, 8]
    assert not is_finished_by_bots(evolve(tables[8], min_bid=pr.BIG_MIKE.min_bid))
