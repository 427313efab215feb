"""A request that has no answer yet, and what the chapters share in making them up."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from random import Random

from attrs import evolve, field, frozen

from pinochle_rules import Card, Hand, InvalidInput, RuleSet, Suit
from pinochle_rules.conformance.suite import Json


@frozen
class Question:
    op: str
    about: str
    clauses: tuple[str, ...]
    """Those that it tests whatever the answer is. The answer may add more."""
    arguments: Json
    chapter: str | None = field(default=None, kw_only=True)
    """If it is not that of the first clause."""


def clauses_in_force(conditions: Mapping[str, object]) -> tuple[str, ...]:
    """Return each clause whose condition is true."""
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
def _changed(rules: RuleSet, option: str, value: object) -> RuleSet:
    change: Json = {option: value}
    return evolve(rules, **change)


def some_cards(rules: RuleSet, rng: Random, count: int) -> list[Card]:
    return rng.sample([*rules.deck], count)


def some_suit(rng: Random) -> Suit:
    return rng.choice(list(Suit))


def meld_cards(trump: Suit, plain: Suit) -> dict[str, Hand]:
    """Return the cards of every meld by name, priced or not, and of a run in the *plain* suit."""
    melds = {
        "run": f"{trump}: A T K Q J",
        "royal marriage": f"{trump}: K Q",
        "marriage": f"{plain}: K Q",
        "Ménage à Trois": f"{plain}: K Q J",
        "pinochle": "QS JD",
        "aces around": "AS AH AD AC",
        "kings around": "KS KH KD KC",
        "queens around": "QS QH QD QC",
        "jacks around": "JS JH JD JC",
        "dix": f"9{trump}",
        "Round Robin": "KS QS KH QH KD QD KC QC",
        "Court Intrigue": "KS QS JS KH QH JH KD QD JD KC QC JC",
        "plain run": f"{plain}: A T K Q J",
    }
    return {name: Hand.parse(cards) for name, cards in melds.items()}
