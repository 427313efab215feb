"""Reading JSON data as the values that a type annotation asks for. Reading is strict.

This is the one decoder, for saved games, rule files, views, events and the referee's requests.
Its errors speak of JSON's values, since whoever wrote the data may know no Python.
"""

import inspect
import json
from collections.abc import Callable, Collection, Mapping, Sequence
from enum import Enum
from functools import cache, partial
from numbers import Integral
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    get_args,
    get_origin,
    overload,
)

import attrs

from pinochle_rules import checks
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.actions import Action
from pinochle_rules.engine.events import Event
from pinochle_rules.engine.notation import parse_action
from pinochle_rules.errors import InvalidInput
from pinochle_rules.formats.game_types import GAME_TYPES

T = TypeVar("T")

_FEW_KEYS = 12  # few enough to list in an error
_TABLE = "a table of keys and values"


@overload
def decode(kind: type[T], data: object, path: str) -> T: ...
@overload
def decode(kind: object, data: object, path: str) -> Any: ...
def decode(kind: object, data: object, path: str) -> object:
    """Read *data* as the type *kind*. *path* says where it was found, for errors."""
    return _reader(kind).read(data, path)


def read_arguments(function: Callable[..., object], data: Mapping[str, object]) -> dict[str, Any]:
    """Read JSON data as the keyword arguments of an annotated function.

    One with a default may be left out, or null. ``Annotated[int, range(...)]`` limits a number,
    and ``Annotated[T, written, convert]`` reads the type *written*, then converts it to a ``T``.

    >>> def lead(card: pr.Card, seat: int = 0): ...
    >>> read_arguments(lead, {"card": "10♥", "seat": None}) == {"card": pr.Card.parse("TH")}
    True
    """
    readers, required = _parameters(function)
    check_keys(data, readers)
    _check_present(required, data)
    return {
        key: readers[key].read(value, key)
        for key, value in data.items()
        if value is not None or key in required
    }


class _Reader(NamedTuple):
    """How to read one type."""

    wanted: str
    """What an error says that the data must be."""
    accepts: Callable[[object], bool]
    convert: Callable[[Any, str], object] = lambda data, path: data
    """Makes the value from data that was accepted."""

    def read(self, data: object, path: str) -> object:
        if not self.accepts(data):
            raise must_be(self.wanted, data, path)
        return self.convert(data, path)


@cache
def _parameters(function: Callable[..., object]) -> tuple[dict[str, _Reader], list[str]]:
    """Return a reader for each annotated parameter, and the names of those with no default."""
    parameters = inspect.signature(function, eval_str=True).parameters.values()
    typed = [each for each in parameters if each.annotation is not each.empty]
    required = [each.name for each in typed if each.default is each.empty]
    return {each.name: _reader(each.annotation) for each in typed}, required


@cache
def _reader(kind: Any) -> _Reader:
    origin, args = get_origin(kind), get_args(kind)
    if kind in _SIMPLE:
        return _SIMPLE[kind]
    if origin is Annotated and isinstance(args[1], range):
        low, high = args[1][0], args[1][-1]
        return _SIMPLE[int]._replace(
            convert=lambda n, path: checks.whole_number(n, path, low, high)
        )
    if origin is Annotated:
        return _converting(_reader(args[1]), args[2])
    if origin is Literal:
        return _choice({choice: choice for choice in args})
    if origin in (Union, UnionType):
        # A Literal beside str only suggests values to an editor.
        return _SIMPLE[str] if args[1:] == (str,) else _one_of([*map(_reader, args)])
    if origin is tuple:
        readers = [_reader(each) for each in args if each is not ...]
        return _Reader("a list in []", _is_a(list, tuple), partial(_tuple, readers, ... in args))
    if kind is Hand:
        return _converting(_reader(tuple[Card, ...]), Hand)
    if issubclass(kind, Action):
        wanted = 'an action, such as "bid 52"'
        return _written(wanted, lambda text: checks.instance(parse_action(text), kind, "it"))
    if issubclass(kind, dict):  # an option that checks its own content
        return _Reader(_TABLE, _is_a(object))
    if issubclass(kind, Enum):
        return _choice({member.value: member for member in kind})
    return _Reader(
        _TABLE, _is_a(Mapping), partial(_event if issubclass(kind, Event) else _object, kind)
    )


def _is_a(*types: type) -> Callable[[object], bool]:
    return lambda data: isinstance(data, types)


def _is_whole(data: object) -> bool:
    return type(data) is int or (isinstance(data, Integral) and not isinstance(data, bool))


class _TooLarge(InvalidInput):
    """A number that JSON cannot carry exactly. Its own limit, unknown here, may be far lower."""


def _exact(number: int, path: str) -> int:
    if abs(number) > checks.LARGEST_TOTAL:
        raise _TooLarge(f"{path} has too many digits: it is {checks.show(number)}")
    return int(number)


def _converting(first: _Reader, convert: Callable[[Any], object]) -> _Reader:
    """Read as *first* does, then convert the value. An error in converting is given its path."""

    def both(data: object, path: str) -> object:
        value = first.convert(data, path)
        try:
            return convert(value)
        except InvalidInput as error:
            raise InvalidInput(f"{path or 'the data'}: {error}") from None

    return first._replace(convert=both)


def _written(wanted: str, parse: Callable[[str], object]) -> _Reader:
    return _converting(_Reader(wanted, _is_a(str)), parse)


_SIMPLE: dict[object, _Reader] = {
    NoneType: _Reader("null", _is_a(NoneType)),
    bool: _Reader("true or false", _is_a(bool)),
    int: _Reader("a whole number", _is_whole, _exact),
    Integral: _Reader("a whole number", _is_whole),  # of any size
    float: _Reader("a number", lambda data: isinstance(data, float) or _is_whole(data)),
    str: _Reader("text", _is_a(str)),
    dict: _Reader("an object", _is_a(dict)),
    Card: _written('a card, such as "TH"', Card.parse),
    Suit: _written('a suit, such as "H"', Suit.parse),
}


def _choice(choices: Mapping[Any, object]) -> _Reader:
    """Read one of a few words or numbers. A word may be in any letter case."""

    def folded(data: object) -> object:
        return data.strip().lower() if isinstance(data, str) else data

    values = {folded(choice): value for choice, value in choices.items()}
    return _Reader(
        checks.either(map(repr, choices)),
        lambda data: (isinstance(data, str) or type(data) is int) and folded(data) in values,
        lambda data, path: values[folded(data)],
    )


def _one_of(readers: Sequence[_Reader]) -> _Reader:
    def accepting(data: object) -> _Reader | None:
        for reader in readers:
            if reader.accepts(data):
                return reader
        return None

    def convert(data: object, path: str) -> object:
        reader = accepting(data)
        return reader and reader.convert(data, path)

    wanted = checks.either(reader.wanted for reader in readers)
    return _Reader(wanted, lambda data: accepting(data) is not None, convert)


def _tuple(
    readers: Sequence[_Reader], any_length: bool, data: Sequence[object], path: str
) -> tuple[object, ...]:
    checks.sequence(data, path or "the data", None if any_length else len(readers))
    return tuple(
        readers[0 if any_length else index].read(item, f"{path}[{index}]")
        for index, item in enumerate(data)
    )


def _event(base: type[Event], data: Mapping[str, object], path: str) -> object:
    """Read whichever event the data's ``kind`` names."""
    events = [each for game in GAME_TYPES for each in game.events if issubclass(each, base)]
    kinds = {event.kind: event for event in events[::-1]}
    # Two games may each have an event of one kind. Their keys tell them apart.
    kinds |= {e.kind: e for e in events if {"kind", *attrs.fields_dict(e)} == data.keys()}
    rest = dict(data)
    return _object(_choice(kinds).read(rest.pop("kind", None), "kind"), rest, path)


def _object(cls: Any, data: Mapping[str, object], path: str) -> object:
    """Build an attrs class from its fields. One that it works out for itself must agree."""
    fields, prefix = attrs.fields_dict(cls), f"{path}." if path else ""
    check_keys(data, fields, prefix)
    _check_present(required_keys(cls), data, prefix)
    values = {name: _field(fields[name], item, prefix + name) for name, item in data.items()}
    built = cls(**{name: value for name, value in values.items() if fields[name].init})
    for name, value in values.items():
        if not fields[name].init and fields[name].eq and getattr(built, name) != value:
            raise InvalidInput(f"{prefix}{name} is {value}, but should be {getattr(built, name)}")
    return built


def _field(field: "attrs.Attribute[object]", data: object, path: str) -> object:
    kind: object = field.type
    is_option = "about" in field.metadata
    if is_option and NoneType in get_args(kind):  # TOML has no null, so "none" stands for it
        if data is None or (isinstance(data, str) and data.strip().lower() == "none"):
            return None
        kind = get_args(kind)[0]
    if "places" in field.metadata and not isinstance(data, (list, tuple)):
        raise must_be(f"a list in [] of {field.metadata['places']}", data, path)
    try:
        return decode(kind, data, path)
    except _TooLarge:
        if is_option:  # it goes on to name its own limit
            return data
        raise


def must_be(wanted: str, data: object, path: str) -> InvalidInput:
    """Make the error for data of the wrong type, which it names as JSON would."""
    if isinstance(data, (list, dict)):
        found = "a list" if isinstance(data, list) else "an object"
    else:
        found = json.dumps(data) if isinstance(data, (bool, NoneType)) else checks.show(data)
    return InvalidInput(f"{path or 'the data'} must be {wanted}, not {found}")


def mapping(data: object, name: str) -> Mapping[str, Any]:
    if not isinstance(data, Mapping):
        raise must_be(_TABLE, data, name)
    return data


def _check_present(keys: Sequence[str], data: Mapping[str, object], prefix: str = "") -> None:
    for key in keys:
        if key not in data:
            raise InvalidInput(f"{prefix}{key} is missing")


def required_keys(cls: type) -> list[str]:
    """A field added after its class was released is keyword-only, with a default for older data."""
    return [
        field.name
        for field in attrs.fields(cls)
        if not field.kw_only or field.default is attrs.NOTHING or field.metadata.get("required")
    ]


def check_keys(
    data: Mapping[str, object], known: Collection[str], prefix: str = "", *, hint: str = ""
) -> None:
    """Refuse an unknown key. Offer a real one that is near it, or else the *hint*."""
    for key in data:
        if key not in known:
            typed = key[:100] if isinstance(key, str) else checks.show(key)
            if nearest := near_key(typed, known):
                hint = f"did you mean '{prefix}{nearest}'?"
            elif not hint and 0 < len(known) <= _FEW_KEYS:
                hint = f"expected {checks.either(map(repr, known))}"
            unknown = f"unknown key {checks.show(prefix + typed)}"
            raise InvalidInput(f"{unknown}; {hint}" if hint else unknown)


def near_key(typed: str, known: Collection[str]) -> str | None:
    """Return the key of which *typed* is a misspelling, or else a long enough part."""
    from difflib import get_close_matches  # slow to import, and seldom needed

    typed = typed.lower()
    stem = typed.removesuffix("s")
    wholes = [name for name in known if len(stem) > 3 and f"_{stem}" in f"_{name}"]
    return next(iter(get_close_matches(typed, known, cutoff=0.72) + wholes), None)
