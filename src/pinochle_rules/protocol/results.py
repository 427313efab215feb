"""The shapes of a reply's result: which keys each has, and how it is written."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NewType

from attrs import frozen

from pinochle_rules import Card, DealScore, GameResult, Outcome, TeamScore, Violation
from pinochle_rules.engine.result import Reason
from pinochle_rules.formats.data import encode

Result = dict[str, Any]

CardText = NewType("CardText", str)
"""Cards in one string, as in ``"AS TH"``."""
AnyView = NewType("AnyView", object)
"""The view of whichever game is being played."""


@frozen
class Shape:
    keys: Mapping[str, Any]
    """The type of each key's value, which the published schema is made from."""
    write: Callable[[Any], Result] = dict
    """Turns what the operation's function returns into the result."""
    sometimes: tuple[str, ...] = ()
    """The keys that are not always there."""


def card_text(cards: Iterable[Card]) -> CardText:
    return CardText(" ".join(map(str, cards)))


def under(key: str, kind: Any, write: Callable[[Any], Any] = encode) -> Shape:
    """The function returns one value, which goes under *key*."""
    return Shape({key: kind}, lambda value: {key: write(value)})


def _verdict(violation: Violation | None) -> Result:
    rule = violation and violation.rule
    return {"legal": violation is None, "rule": rule, "violation": encode(violation)}


def _score(score: DealScore) -> Result:
    return {key: encode(getattr(score, key)) for key in SCORE.keys}


def _ending(result: GameResult | None) -> Result:
    winner, reason = (result.winner, result.reason) if result else (None, None)
    return {"over": result is not None, "winner": winner, "reason": reason}


VERDICT = Shape({"legal": bool, "rule": str | None, "violation": Violation | None}, _verdict)
SCORE = Shape(
    {
        "scores": tuple[int, ...],
        "outcome": Outcome,
        "teams": tuple[TeamScore, ...],
        "notes": tuple[str, ...],
    },
    _score,
)
ENDING = Shape({"over": bool, "winner": int | None, "reason": Reason | None}, _ending)
