"""What every set of options shares: described fields, and checks that go by a field's type."""

from collections.abc import Mapping, Sequence
from inspect import cleandoc
from typing import Literal, TypeVar, cast, get_args, get_origin

import attrs

from pinochle_rules import checks
from pinochle_rules.cards.card import RANKS
from pinochle_rules.errors import InvalidInput

T = TypeVar("T")
Options = TypeVar("Options", bound=type)

LARGEST_VALUE = 10**12
LONGEST_LIST = 100
LONGEST_NAME = 200


def about(description: str, **facts: int | str) -> Mapping[str, int | str]:
    """Return a field's metadata: the line that documents it, its chapter and its limits."""
    return {"about": description, **facts}


def described(cls: Options) -> Options:
    """Add the line about each field to a class's docstring, for ``help``."""
    lines = [cleandoc(cls.__doc__ or ""), ""]
    for field in attrs.fields(cls):
        choices = get_args(field.type) if get_origin(field.type) is Literal else ()
        choose = f" Choose {checks.either(map(repr, choices))}." if choices else ""
        lines.append(f":param {field.name}: {field.metadata['about']}{choose}")
    cls.__doc__ = "\n".join(lines)
    return cls


def as_tuple(values: Sequence[T]) -> tuple[T, ...]:
    """Turn a list into a tuple. Anything else is left as it is, for a later check to refuse."""
    if isinstance(values, list | tuple) and len(values) <= LONGEST_LIST:
        return tuple(values)
    return cast(tuple[T, ...], values)


def numbers(values: Sequence[int]) -> tuple[int, ...]:
    return as_tuple(values)


def check_name(name: str) -> None:
    checks.text(name, "name", LONGEST_NAME)
    if any(c < " " or "\x7f" <= c <= "\x9f" or "\ud800" <= c <= "\udfff" for c in name):
        raise InvalidInput(f"name must be one line of plain text, not {checks.show(name)}")


def check_card_points(card_points: tuple[int, ...]) -> None:
    check_list(card_points, "card_points (for A, 10, K, Q, J and 9)", len(RANKS), len(RANKS))
    for points in card_points:
        check_number(points, "each of card_points")


def check_number(value: object, name: str, low: int = 0, high: int = LARGEST_VALUE) -> None:
    if type(value) is not int:
        raise InvalidInput(f"{name} must be a whole number, not {checks.show(value)}")
    checks.whole_number(value, name, low, high)


def check_list(value: object, name: str, shortest: int, longest: int) -> None:
    if not isinstance(value, (list, tuple)):
        raise InvalidInput(f"{name} must be a list, not {checks.show(value)}")
    if not shortest <= len(value) <= longest:
        wanted = longest if shortest == longest else f"{shortest} to {longest}"
        raise InvalidInput(f"{name} must have {wanted} values, not {len(value)}")


def check_plain_fields(options: attrs.AttrsInstance) -> None:
    """Check every field that is a number, a flag or a choice."""
    for field in attrs.fields(type(options)):
        value = getattr(options, field.name)
        if field.type is int or (field.type == int | None and value is not None):
            limits = field.metadata
            check_number(value, field.name, limits.get("low", 0), limits.get("high", LARGEST_VALUE))
        elif field.type is bool:
            checks.flag(value, field.name)
        elif get_origin(field.type) is Literal:
            choices = get_args(field.type)
            if type(value) is not type(choices[0]) or value not in choices:
                wanted = checks.either(map(repr, choices))
                raise InvalidInput(f"{field.name} must be {wanted}, not {checks.show(value)}")
