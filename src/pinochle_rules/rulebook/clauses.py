"""Reading the clauses, and wording them for one table.

The comment at the head of clauses.md explains how they are written.
"""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files

from attrs import frozen

from pinochle_rules.auction.options import RuleSet
from pinochle_rules.rulebook.values import values_for
from pinochle_rules.two_handed.options import Rules

AUCTION, TWO_HANDED = "clauses.md", "two_handed.md"

BLANK = re.compile(r"\{(?P<name>[\w.]+)(?::(?P<noun>\w+))?\}")
"""A place for a value, such as ``{min_bid}``, or with a noun that it counts: ``{packet:card}``."""


@frozen
class Condition:
    """That an option or a fact is on, is off, or has one of some values."""

    name: str
    negated: bool
    values: tuple[str, ...]

    def holds(self, value: object) -> bool:
        is_on = str(value) in self.values if self.values else bool(value)
        return not is_on if self.negated else is_on


@frozen
class Passage:
    """Some sentences of a clause, for the tables that meet all of the conditions."""

    conditions: tuple[Condition, ...]
    text: str


@frozen
class Clause:
    """One rule, with the wording for every table."""

    id: str
    chapter: str
    title: str
    conditions: tuple[Condition, ...]
    passages: tuple[Passage, ...]


@frozen
class Paragraph:
    """A clause as one table plays it."""

    clause: str
    """Its id, such as ``"play.head"``, which a :class:`~pinochle_rules.Violation` cites."""
    chapter: str
    """The heading that it comes under."""
    title: str
    """Its own heading."""
    text: str
    """Its words, in Markdown. A blank line and a table may follow them."""


@lru_cache(maxsize=32)
def paragraphs_for(rules: RuleSet | Rules, *, programs: bool = True) -> tuple[Paragraph, ...]:
    """Return the clauses that a table plays, with its own numbers in their blanks.

    Without *programs*, leave out what only a program needs to be told.
    """
    values = values_for(rules) | {"sheet": True, "general": False, "programs": programs}
    paragraphs = []
    for clause in read_clauses(TWO_HANDED if isinstance(rules, Rules) else AUCTION):
        passages = [passage.text for passage in clause.passages if _applies(passage, values)]
        if passages and _applies(clause, values):
            text = BLANK.sub(lambda blank: _fill(blank, values), " ".join(passages))
            paragraphs.append(Paragraph(clause.id, clause.chapter, clause.title, text))
    return tuple(paragraphs)


def _applies(part: Clause | Passage, values: Mapping[str, object]) -> bool:
    return all(condition.holds(values[condition.name]) for condition in part.conditions)


def _fill(blank: re.Match[str], values: Mapping[str, object]) -> str:
    value, noun = values[blank["name"]], blank["noun"]
    if not noun:
        return str(value)
    return f"1 {noun}" if value == 1 else f"{value} {noun}s"


def for_sheets_only(part: Clause | Passage) -> bool:
    return any(condition.name == "sheet" for condition in part.conditions)


def all_clauses() -> tuple[Clause, ...]:
    """Return the general rulebook: each clause of either game, once."""
    both = (*read_clauses(AUCTION), *read_clauses(TWO_HANDED))
    return tuple(clause for clause in both if not for_sheets_only(clause))


@cache
def read_clauses(file: str) -> tuple[Clause, ...]:
    source = (files("pinochle_rules.rulebook") / file).read_text(encoding="utf-8")
    return tuple(
        _clause(chapter, heading, body)
        for chapter, clauses in _sections(source, "#")
        for heading, body in _sections(clauses, "##")
    )


def _sections(text: str, mark: str) -> list[tuple[str, str]]:
    """Return each heading of one level, with the text under it."""
    _, *parts = re.split(rf"(?m)^{mark} (.*)", text)
    return list(zip(parts[::2], parts[1::2], strict=True))


def _clause(chapter: str, heading: str, body: str) -> Clause:
    head = _passage(heading)
    title, _, clause_id = head.text.removesuffix(")").rpartition(" (")
    passages = tuple(map(_passage, body.strip().split("\n\n")))
    return Clause(clause_id, chapter, title, head.conditions, passages)


def _passage(lines: str) -> Passage:
    text = " ".join(lines.split())
    if not text.startswith("["):
        return Passage((), text)
    conditions, _, text = text[1:].partition("] ")
    return Passage(tuple(map(_condition, conditions.split(", "))), text)


def _condition(words: str) -> Condition:
    name, _, values = words.removeprefix("not ").partition(" = ")
    return Condition(name, words.startswith("not "), tuple(values.split(" or ")) if values else ())
