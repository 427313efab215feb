"""Values to and from plain JSON data, by their attrs fields."""

from collections.abc import Callable
from enum import Enum
from functools import cache
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, overload

import attrs

from pinochle_rules import checks
from pinochle_rules.cards.card import CARDS, Card, Rank, Suit
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.actions import Action
from pinochle_rules.engine.events import Event
from pinochle_rules.engine.game import BaseGame
from pinochle_rules.engine.melds import Meld, Melds
from pinochle_rules.engine.result import GameResult
from pinochle_rules.engine.tricks import Trick
from pinochle_rules.engine.view import Phase
from pinochle_rules.errors import InvalidInput, Violation
from pinochle_rules.formats.game_types import GAME_TYPES
from pinochle_rules.formats.reading import T, decode
from pinochle_rules.formats.text import DEEPEST

_PLAIN = {int, bool, str, NoneType}
_SHARED = (Event, Suit, Rank, Card, Hand, Meld, Melds, Trick, GameResult, Violation, Phase, Action)


@cache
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
    kind: type = type(value)
    if isinstance(value, (list, tuple)) and depth:
        for item in value:
            _check_writable(item, depth - 1)
    elif isinstance(value, BaseGame):
        raise InvalidInput("a Game holds every hand: send view_for(game, seat), or use dumps")
    elif not (_is_value(kind) or isinstance(value, (int, str, NoneType))):
        raise InvalidInput(f"to_data cannot write {checks.show(value)}")


def encode(value: object) -> Any:
    """Write a value that is known to be writable. Every list and dict in the result is new."""
    return _WRITERS[type(value)](value)


Writer = Callable[[Any], object]


class _Writers(dict[object, Writer]):
    """How the values of each type are written, worked out when one is first met."""

    def __missing__(self, kind: object) -> Writer:
        return self.setdefault(kind, self._writer(kind))

    def _writer(self, kind: object) -> Writer:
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
        if kind is Hand:
            return self[tuple[Card, ...]]
        if issubclass(kind, (tuple, list)):
            return lambda items: [*map(encode, items)]
        if issubclass(kind, dict):
            return lambda table: {key: encode(value) for key, value in table.items()}
        return self._by_fields(kind)

    def _by_fields(self, cls: type) -> Writer:
        fields = attrs.fields(cls)
        keys = [field.name for field in fields]
        if issubclass(cls, Event):
            keys.insert(0, "kind")
        nested = [(field.name, self[field.type]) for field in fields if not _is_plain(field.type)]
        # An option that follows another is held as a subclass of int.
        nested += [(field.name, int) for field in fields if "follows" in field.metadata]
        values = attrgetter(*keys)

        def write(value: object) -> object:
            data = dict(zip(keys, values(value)))  # noqa: B905 - a keyword costs a tenth more
            for key, write_part in nested:
                data[key] = write_part(data[key])
            return data

        return write


def _is_plain(kind: object) -> bool:
    """Say whether every value of a type is JSON as it stands."""
    if get_origin(kind) in (Union, UnionType):
        return all(map(_is_plain, get_args(kind)))
    return kind in _PLAIN or get_origin(kind) is Literal


_WRITERS = _Writers()


@overload
def from_data(cls: type[T], data: object) -> T: ...
@overload
def from_data(cls: UnionType, data: object) -> Any: ...  # how a type checker sees Event
def from_data(cls: object, data: object) -> object:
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
