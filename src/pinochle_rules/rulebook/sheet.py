"""One table's rule sheet: the clauses that it plays, with its own numbers."""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import groupby
from typing import Any

from attrs import asdict, frozen

from pinochle_rules.auction.options import RuleSet
from pinochle_rules.formats.game_types import game_type_of
from pinochle_rules.games import ALL_PRESETS
from pinochle_rules.rulebook import two_handed
from pinochle_rules.rulebook.clauses import AUCTION, BLANK, TWO_HANDED, Condition, read_clauses
from pinochle_rules.rulebook.values import FACTS
from pinochle_rules.rulebook.figures import FIGURES
from pinochle_rules.rulebook.origins import origin_of
from pinochle_rules.rulebook.scores import formulas_by_key
from pinochle_rules.rulebook.price_list import prices_in_play
from pinochle_rules.two_handed.options import Rules

_WIDTH = 80
_KEY = (
    "The wording is by the pinochle-rules library. A note in italics marks something that we, its "
    "authors, have decided."
)


@frozen
class Paragraph:
    """A clause as one table plays it."""

    clause: str
    chapter: str
    title: str
    text: str


def paragraphs(rules: RuleSet | Rules) -> Iterator[Paragraph]:
    texts, notes = _texts(rules), origin_of(rules, _texts).notes
    for clause in read_clauses(GAMES[game_type_of(rules).rules][0]):
        if text := texts.get(clause.id):
            if note := notes.get(clause.id):
                words, gap, table = text.partition("\n\n")
                text = f"{words.strip()} *{note}*{gap}{table}"
            yield Paragraph(clause.id, clause.chapter, clause.title, text)


@lru_cache(maxsize=32)
def _texts(rules: RuleSet | Rules) -> dict[str, str]:
    file, work_out = GAMES[game_type_of(rules).rules]
    known, texts = {**work_out(rules), "sheet": True, "general": False}, {}
    for clause in read_clauses(file):
        said = [passage.text for passage in clause.passages if _hold(passage.conditions, known)]
        if said and _hold(clause.conditions, known):
            texts[clause.id] = BLANK.sub(lambda blank: _filled(blank, known), " ".join(said))
    return texts


def _known(rules: RuleSet) -> dict[str, Any]:
    in_play = prices_in_play(rules)
    prices = {
        kind: entry if kind in in_play or isinstance(entry, bool) else 0
        for kind, entry in asdict(rules.meld_table, recurse=False).items()
    }
    worked_out = {name: work(rules) for name, work in (*FACTS.items(), *FIGURES.items())}
    return asdict(rules, recurse=False) | prices | formulas_by_key(rules) | worked_out


GAMES: Mapping[type, tuple[str, Callable[[Any], dict[str, Any]]]] = {
    RuleSet: (AUCTION, _known),
    Rules: (TWO_HANDED, two_handed.known),
}
"""For each kind of rules, its clauses, and what gives a value to every name that they use."""


def _hold(conditions: Iterable[Condition], known: dict[str, Any]) -> bool:
    return all(condition.holds(known[condition.name]) for condition in conditions)


def _filled(blank: re.Match[str], known: dict[str, Any]) -> str:
    value = known[blank["name"]]
    return f"{value} {blank['noun']}{'s' * (value != 1)}" if blank["noun"] else str(value)


def rule_sheet(rules: RuleSet | Rules) -> str:
    """Return the whole sheet, as Markdown that also reads well as plain text."""
    blocks = [
        f"# Pinochle rules: {_as_text(_title(rules))}",
        _wrapped(f"{origin_of(rules, _texts).credit} {_KEY}"),
    ]
    for chapter, its_paragraphs in groupby(paragraphs(rules), lambda each: each.chapter):
        blocks.append(f"## {chapter}")
        for paragraph in its_paragraphs:
            words, *table = paragraph.text.split("\n\n")
            blocks += [
                _wrapped(f"**{paragraph.title}.** {words.strip()} ({paragraph.clause})"),
                *table,
            ]
    return "\n\n".join(blocks)


def _title(rules: RuleSet | Rules) -> str:
    presets = (name for name, preset in ALL_PRESETS.items() if preset == rules)
    return rules.name or next(presets, "our table").replace("-", " ").title()


def _as_text(name: str) -> str:
    """Escape whatever Markdown could take for markup."""
    return re.sub(r"[\\`*_\[\]<>~$#]|&(?=#?\w+;)", r"\\\g<0>", name)


def _wrapped(words: str) -> str:
    """Break lines, but not ahead of a number, which Markdown could take for the start of a list."""
    tied = re.sub(r" (?=-?\d)", "\N{NO-BREAK SPACE}", words)
    lines = textwrap.fill(tied, _WIDTH, break_long_words=False, break_on_hyphens=False)
    return lines.replace("\N{NO-BREAK SPACE}", " ")
