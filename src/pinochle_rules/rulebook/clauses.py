"""Reading the clauses. The comment at the head of clauses.md explains how they are written."""

import re
from functools import cache
from importlib.resources import files

from attrs import frozen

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
        return (str(value) in self.values if self.values else bool(value)) != self.negated


@frozen
class Passage:
    conditions: tuple[Condition, ...]
    text: str


@frozen
class Clause:
    id: str
    chapter: str
    title: str
    conditions: tuple[Condition, ...]
    passages: tuple[Passage, ...]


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
