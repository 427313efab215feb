"""Checks on the types of arguments, each raising InvalidInput that names the culprit."""

import operator
import reprlib
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from pinochle_rules.errors import InvalidInput

T = TypeVar("T")

LARGEST_NUMBER = 10**15
"""Every number that we accept is exact in JSON, for JavaScript too."""
LARGEST_TOTAL = 2**53 - 1
"""A game that starts at that limit runs past it, so running totals have this much room."""


class _ShortRepr(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to print an int of thousands of digits.
        return repr(x) if abs(x) < 10**30 else "a number of over 30 digits"


_short = _ShortRepr()
_short.maxstring = _short.maxother = 60
_short.maxlevel = 2


def show(value: object) -> str:
    """Quote any value, however large, on one short line."""
    return " ".join(_short.repr(value).splitlines())


def either(options: Iterable[object], conjunction: str = "or") -> str:
    """Join options as prose: ``a, b or c``."""
    *others, last = map(str, options)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def instance(value: object, cls: type[T], name: str) -> T:
    """Return *value* if it is a *cls*."""
    if isinstance(value, cls):
        return value
    article = "an" if cls.__name__[0] in "AEIOU" else "a"
    message = f"{name} must be {article} {cls.__name__}, not {show(value)}"
    if type(value).__name__ == cls.__name__:
        message = f"{name} is the other game's {cls.__name__}: pinochle_rules.two_handed has its "
        message += "own functions, and pinochle_rules those of the auction game"
    if isinstance(value, str) and hasattr(cls, "parse"):
        message += f"; read text with {cls.__name__}.parse"
    raise InvalidInput(message)


def whole_number(value: Any, name: str, low: int = 0, high: int = LARGEST_NUMBER) -> int:
    """Return *value* as a plain int from *low* to *high*. NumPy's ints pass; bools do not."""
    try:
        number = None if type(value) is bool else operator.index(value)
    except TypeError:
        number = None
    if number is None:
        raise InvalidInput(f"{name} must be a whole number, not {show(value)}")
    if not low <= number <= high:
        bound = f"at least {low:,}" if number < low else f"at most {high:,}"
        raise InvalidInput(f"{name} must be {bound}, not {show(value)}")
    return number


def within_score_limit(scores: Iterable[int]) -> None:
    """Refuse scores that could not be saved, or sent as JSON, exactly."""
    for score in scores:
        if abs(score) > LARGEST_TOTAL:
            raise InvalidInput(
                f"this deal would bring a score to {score:,}; the limit is ±{LARGEST_TOTAL:,}"
            )


def sequence(value: Sequence[T], name: str, length: int | None = None) -> Sequence[T]:
    """Return *value* if it is an ordered collection, of *length* items if that is given."""
    if not isinstance(value, (tuple, list)) and (
        not isinstance(value, Sequence) or isinstance(value, (str, bytes, bytearray))
    ):
        raise InvalidInput(f"{name} must be a list or tuple, in order, not {show(value)}")
    if length is not None and len(value) != length:
        raise InvalidInput(f"{name} must have {length} items, not {len(value)}")
    return value


def text(value: object, name: str, longest: int) -> str:
    """Return *value* if it is a string of at most *longest* characters."""
    if not isinstance(value, str):
        raise InvalidInput(f"{name} must be text, not {show(value)}")
    if len(value) > longest:
        raise InvalidInput(f"{name} has {len(value):,} characters; the limit is {longest:,}")
    return value


def flag(value: object, name: str) -> bool:
    if type(value) is not bool:
        raise InvalidInput(f"{name} must be true or false, not {show(value)}")
    return value
