"""A request that has no answer yet, and what the chapters share in making them up."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import Any

from attrs import evolve, field, frozen

from pinochle_rules import Card, InvalidInput, RuleSet, Suit


@frozen
class Question:
    op: str
    about: str
    clauses: tuple[str, ...]
    """Those that it tests whatever the answer is. The answer may add more."""
    arguments: Mapping[str, Any]
    chapter: str | None = field(default=None, kw_only=True)
    """If it is not that of the first clause."""


def clauses_in_force(conditions: Mapping[str, object]) -> tuple[str, ...]:
    return tuple(clause for clause, holds in conditions.items() if holds)


def clauses_that_decide(
    ask: Callable[..., object], rules: RuleSet, *switches: tuple[str, str, object]
) -> tuple[str, ...]:
    """Find the clauses that an answer hangs on, by asking again without each.

    A switch is a clause, its option, and the value that turns it off.
    """
    answer, found = ask(rules=rules), []
    for clause, option, off in switches:
        with suppress(InvalidInput):  # the other options, or the question, may need it
            if ask(rules=_changed(rules, option, off)) != answer:
                found.append(clause)
    return tuple(found)


@lru_cache(maxsize=32)
def _changed(rules: RuleSet, option: str, value: Any) -> RuleSet:
    return evolve(rules, **{option: value})


def some_cards(rules: RuleSet, rng: Random, count: int) -> list[Card]:
    return rng.sample([*rules.deck], count)


def some_suit(rng: Random) -> Suit:
    return rng.choice(list(Suit))
