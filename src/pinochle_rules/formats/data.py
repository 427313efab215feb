"""Values to and from plain JSON data, by their attrs fields. Reading is strict."""

from collections.abc import Callable, Collection, Mapping
from enum import Enum
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, overload

import attrs

from pinochle_rules import checks
from pinochle_rules.cards.card import CARDS, Card, Rank, Suit
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.actions import Action
from pinochle_rules.engine.events import Event
from pinochle_rules.engine.game import BaseGame
from pinochle_rules.engine.melds import Meld, Melds
from pinochle_rules.engine.notation import parse_action
from pinochle_rules.engine.result import GameResult
from pinochle_rules.engine.tricks import Trick
from pinochle_rules.engine.view import Phase
from pinochle_rules.errors import InvalidInput, Violation
from pinochle_rules.formats.game_types import GAME_TYPES
from pinochle_rules.formats.text import DEEPEST

T = TypeVar("T")

_PLAIN = {int, bool, str, NoneType}
_FEW_KEYS = 12  # few enough to list in an error
_SHARED = (Event, Suit, Rank, Card, Hand, Meld, Melds, Trick, GameResult, Violation, Phase, Action)


def _is_value(cls: type) -> bool:
    return issubclass(cls, _SHARED) or any(
        issubclass(cls, (game.view, game.rules, game.values)) for game in GAME_TYPES
    )


def to_data(value: object) -> Any:
    """Turn one of the library's values, or a list of them, into data for ``json.dumps``.

    A :class:`Game` is refused, since it holds every hand: send a view, or save it with
    :func:`dumps`.

    >>> to_data([pr.Hand.parse("A♠ 10♥"), pr.Bid(52), pr.GameResult(1, "winning_score")])
    [['AS', 'TH'], 'bid 52', {'winner': 1, 'reason': 'winning_score', 'seat': None}]
    """
    _check_writable(value, DEEPEST)
    return encode(value)


def _check_writable(value: object, depth: int) -> None:
    if isinstance(value, (list, tuple)) and depth:
        for item in value:
            _check_writable(item, depth - 1)
    elif isinstance(value, BaseGame):
        raise InvalidInput("a Game holds every hand: send view_for(game, seat), or use dumps")
    elif not (_is_value(type(value)) or isinstance(value, (int, str, NoneType))):
        raise InvalidInput(f"to_data cannot write {checks.show(value)}")


def encode(value: Any) -> Any:
    """Write a value that is known to be writable. Every list and dict in the result is new."""
    return _WRITERS[type(value)](value)


class _Writers(dict[Any, Callable[[Any], Any]]):
    """How the values of each type are written, worked out when one is first met."""

    def __missing__(self, kind: Any) -> Callable[[Any], Any]:
        return self.setdefault(kind, self._writer(kind))

    def _writer(self, kind: Any) -> Callable[[Any], Any]:
        if get_origin(kind) is tuple:
            item, *others = get_args(kind)
            if others != [...]:
                return self[tuple]
            write = self[item]
            return list if _is_plain(item) else lambda items: [*map(write, items)]
        if not isinstance(kind, type):  # one of several types
            return encode
        if issubclass(kind, (int, str, NoneType)):
            return lambda value: value
        if kind is Card:
            return {card: str(card) for card in CARDS}.__getitem__
        if issubclass(kind, (Enum, Action)):
            return str
        if issubclass(kind, (tuple, list, Hand)):
            return self[tuple[Card, ...] if kind is Hand else tuple[Any | None, ...]]
        if issubclass(kind, dict):
            return lambda table: {key: encode(value) for key, value in table.items()}
        return self._by_fields(kind)

    def _by_fields(self, cls: Any) -> Callable[[Any], Any]:
        fields = attrs.fields(cls)
        keys = ["kind"] * issubclass(cls, Event) + [field.name for field in fields]
        nested = [(field.name, self[field.type]) for field in fields if not _is_plain(field.type)]
        nested += [(field.name, int) for field in fields if "follows" in field.metadata]
        values = attrgetter(*keys)

        def write(value: object) -> dict[str, Any]:
            data = dict(zip(keys, values(value)))  # noqa: B905 - a keyword costs a tenth more
            for key, write_part in nested:
                data[key] = write_part(data[key])
            return data

        return write


def _is_plain(kind: Any) -> bool:
    """Say whether every value of a type is JSON as it stands."""
    if get_origin(kind) in (Union, UnionType):
        return all(map(_is_plain, get_args(kind)))
    return kind in _PLAIN or get_origin(kind) is Literal


_WRITERS = _Writers()


@overload
def from_data(cls: type[T], data: object) -> T: ...
@overload
def from_data(cls: UnionType, data: object) -> Any: ...  # how a type checker sees Event
def from_data(cls: Any, data: object) -> Any:
    """Rebuild a *cls* from what :func:`to_data` gave. :class:`Event` reads any kind of event.

    A missing or unknown key, or a value of the wrong type, raises :class:`InvalidInput`.

    >>> from_data(pr.Event, {"kind": "bid", "step": 2, "seat": 1, "amount": 52})
    BidMade(step=2, seat=1, amount=52)
    """
    if not (isinstance(cls, type) and _is_value(cls)):
        raise InvalidInput(f"from_data cannot read {checks.show(cls)}")
    value: object = decode(cls, data, "")
    for game in GAME_TYPES:
        if isinstance(value, game.view):
            return game.checked_view(value)
    return value


class _TooLarge(InvalidInput):
    """A number that JSON cannot carry exactly. Its own limit, unknown here, may be far lower."""


@overload
def decode(kind: type[T], data: object, path: str) -> T: ...
@overload
def decode(kind: object, data: object, path: str) -> Any: ...
def decode(kind: Any, data: object, path: str) -> Any:
    """Read *data* as the type *kind*. *path* says where it was found, for errors."""
    name, origin, args = path or "the data", get_origin(kind), get_args(kind)
    if kind is bool:
        return checks.flag(data, name)
    if kind is int:
        if type(data) is int and abs(data) > checks.LARGEST_TOTAL:
            raise _TooLarge(f"{name} has too many digits: it is {checks.show(data)}")
        return checks.whole_number(data, name, -checks.LARGEST_TOTAL, checks.LARGEST_TOTAL)
    if kind is str or args[1:] == (str,):  # the Literal beside it is for editors
        return checks.text(data, name, 10_000)
    if origin is Literal:
        return _choice(dict(zip(args, args, strict=True)), data, name)
    if origin in (Union, UnionType):
        return _one_of(args, data, path)
    if origin is tuple:
        return _tuple(args, data, path)
    if kind is Hand:
        return Hand(decode(tuple[Card, ...], data, path))
    if kind is Suit or kind is Card or issubclass(kind, Action):
        return _parsed(kind, decode(str, data, path), name)
    if issubclass(kind, dict):  # an option whose keys are its own to check
        return data
    if issubclass(kind, Enum):
        return _choice({member.value: member for member in kind}, data, name)
    if issubclass(kind, Event):
        rest = dict(mapping(data, name))
        events = [each for game in GAME_TYPES for each in game.events if issubclass(each, kind)]
        kinds = {event.kind: event for event in events[::-1]}
        # Two games may each have an event of one kind. Their keys tell them apart.
        kinds |= {e.kind: e for e in events if {"kind", *attrs.fields_dict(e)} == rest.keys()}
        return _object(_choice(kinds, rest.pop("kind", None), "kind"), rest, path)
    return _object(kind, data, path)


def _choice(choices: Mapping[Any, T], data: object, name: str) -> T:
    if isinstance(data, str) or type(data) is int:
        typed = data.strip() if isinstance(data, str) else data
        for choice, value in choices.items():
            if choice == typed or (
                isinstance(typed, str) and choice in (typed.lower(), typed.upper())
            ):
                return value
    wanted = checks.either(map(repr, choices))
    raise InvalidInput(f"{name} must be {wanted}, not {checks.show(data)}")


def _one_of(kinds: tuple[Any, ...], data: object, path: str) -> Any:
    """Read ``X | None``, or a number that may be a word instead."""
    usual, other = kinds
    if other is NoneType:
        is_none = data is None or (isinstance(data, str) and data.strip().lower() == "none")
        return None if is_none else decode(usual, data, path)
    if isinstance(data, str):
        try:
            return decode(other, data, path)
        except InvalidInput:
            wanted = checks.either(["a whole number", *map(repr, get_args(other))])
            raise InvalidInput(f"{path} must be {wanted}, not {checks.show(data)}") from None
    return decode(usual, data, path)


def _tuple(kinds: tuple[Any, ...], data: Any, path: str) -> tuple[Any, ...]:
    any_length = kinds[-1] is ...
    if not isinstance(data, (list, tuple)):
        raise InvalidInput(f"{path or 'the data'} must be a list in [], not {checks.show(data)}")
    checks.sequence(data, path or "the data", None if any_length else len(kinds))
    return tuple(
        decode(kinds[0 if any_length else index], item, f"{path}[{index}]")
        for index, item in enumerate(data)
    )


def _parsed(kind: Any, text: str, name: str) -> Any:
    try:
        value = parse_action(text) if issubclass(kind, Action) else kind.parse(text)
    except InvalidInput as error:
        raise InvalidInput(f"{name}: {error}") from None
    return checks.instance(value, kind, name)


def _object(cls: type, data: object, path: str) -> Any:
    fields, given = attrs.fields_dict(cls), mapping(data, path or "the data")
    prefix = f"{path}." if path else ""
    check_keys(given, fields, prefix)
    for name in required_keys(cls):
        if name not in given:
            raise InvalidInput(f"{prefix}{name} is missing")
    values = dict(given)
    for name in given:
        try:
            values[name] = decode(fields[name].type, given[name], prefix + name)
        except _TooLarge:
            if "about" not in fields[name].metadata:  # an option goes on to name its own limit
                raise
    built = cls(**{name: value for name, value in values.items() if fields[name].init})
    for name, value in values.items():
        if not fields[name].init and fields[name].eq and getattr(built, name) != value:
            raise InvalidInput(f"{prefix}{name} is {value}, but should be {getattr(built, name)}")
    return built


def required_keys(cls: type) -> list[str]:
    """A field added after its class was released is keyword-only, with a default for older data."""
    return [
        field.name
        for field in attrs.fields(cls)
        if not field.kw_only or field.default is attrs.NOTHING or field.metadata.get("required")
    ]


def mapping(data: object, name: str) -> Mapping[str, Any]:
    if not isinstance(data, Mapping):
        raise InvalidInput(f"{name} must be a table of keys and values, not {checks.show(data)}")
    return data


def check_keys(
    data: Mapping[str, Any], known: Collection[str], prefix: str = "", *, hint: str = ""
) -> None:
    """Refuse an unknown key. Offer a real one that is near it, or else the *hint*."""
    for key in data:
        if key not in known:
            typed = key[:100] if isinstance(key, str) else checks.show(key)
            if nearest := _near_key(typed, known):
                hint = f"did you mean '{prefix}{nearest}'?"
            elif not hint and 0 < len(known) <= _FEW_KEYS:
                hint = f"expected {checks.either(map(repr, known))}"
            unknown = f"unknown key {checks.show(prefix + typed)}"
            raise InvalidInput(f"{unknown}; {hint}" if hint else unknown)


def _near_key(typed: str, known: Collection[str]) -> str | None:
    """Return the key of which *typed* is a misspelling, or else a long enough part."""
    from difflib import get_close_matches  # slow to import, and seldom needed

    typed = typed.lower()
    stem = typed.removesuffix("s")
    wholes = [name for name in known if len(stem) > 3 and f"_{stem}" in f"_{name}"]
    return next(iter(get_close_matches(typed, known, cutoff=0.72) + wholes), None)
