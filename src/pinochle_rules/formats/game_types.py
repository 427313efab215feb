"""The games that the library plays, each described once for code that serves any of them."""

from collections.abc import Callable, Mapping
from typing import Any

from attrs import frozen

from pinochle_rules.engine.events import Event
from pinochle_rules.engine.ledger import Entry


@frozen(kw_only=True, eq=False)
class GameType:
    """One game's classes, and those of its verbs that are not the same function for every game."""

    name: str
    """What a message calls it."""
    module: str
    """Where a user finds its functions."""
    player: str
    """The module with its ``choose_action`` and ``advise``."""
    rules: type[Any]
    presets: Mapping[str, Any]
    view: type[Any]
    events: tuple[type[Event], ...]
    values: tuple[type, ...]
    """Any other classes of its own that can be written as data."""

    new_game: Callable[..., Any]
    deal: Callable[..., Any]
    view_for: Callable[[Any, int | None], Any]
    check_view: Callable[[Any], None]
    """Refuses a misshapen view that came from outside."""

    record: type[Any]
    """The layout of a saved game. The fields of its ``start`` are arguments of ``new_game``."""
    record_deal: Callable[[Entry[Any, Any]], Any]
    """Makes one of the record's ``deals``, which has ``actions`` and a ``dealer``."""
    recorded_cards: Callable[[Any], Mapping[str, Any]]
    """Reads the cards of one of those, as arguments of ``deal``."""


GAME_TYPES: list[GameType] = []
"""Each game adds itself as the library is imported. The package's own game comes first."""


def registered(game_type: GameType) -> GameType:
    GAME_TYPES.append(game_type)
    GAME_TYPES.sort(key=lambda each: each.module)
    return game_type


def game_type_of(rules: object) -> GameType:
    """Return the game that these rules are for."""
    return next(each for each in GAME_TYPES if isinstance(rules, each.rules))
