"""What a game must say about itself, so that its values can be written and read.

Nothing in this folder imports a game. Each describes itself in its own ``saving.py``.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final, Generic, Protocol, TypeVar

from attrs import frozen

from pinochle_rules import checks
from pinochle_rules.cards.card import Card
from pinochle_rules.engine.events import Event
from pinochle_rules.engine.game import AnyGame, GameT
from pinochle_rules.engine.interface import RulesT
from pinochle_rules.engine.view import BaseView
from pinochle_rules.errors import InvalidInput

VERSION: Final = 4
"""The format in which saved games and rule files are written."""

ViewT = TypeVar("ViewT", bound=BaseView)
GameT_co = TypeVar("GameT_co", bound=AnyGame, covariant=True)


class Record(Protocol[GameT_co]):
    """A saved game. Its attrs fields are the keys of the file, and include its ``deals``."""

    @property
    def resigned(self) -> int | None: ...
    def new_game(self) -> GameT_co:
        """Return the game as it was before its first deal."""


class RecordedDeal(Protocol[GameT]):
    """One of a record's ``deals``."""

    @property
    def dealer(self) -> int: ...
    @property
    def actions(self) -> tuple[str, ...]: ...
    def deal(self, game: GameT) -> GameT:
        """Deal the recorded cards."""

    def confirm(self, game: GameT, version: int) -> GameT:
        """Check that the replayed deal ended as recorded, and return the game to go on with."""


@frozen(kw_only=True, eq=False)
class GameType(Generic[RulesT, GameT, ViewT]):
    """One game's classes, and the few steps of saving and loading that differ between games."""

    name: str
    """What a message calls it."""
    module: str
    """Where a user finds its functions."""

    rules: type[RulesT]
    presets: Mapping[str, RulesT]
    migrated_rules: Callable[[RulesT, int], RulesT]
    """Given rules from a file of some version, returns rules that score today as those did."""

    view: type[ViewT]
    checked_view: Callable[[ViewT], ViewT]
    """Refuses a misshapen view that was read from data, and brings an old one up to date."""
    events: tuple[type[Event], ...]
    values: tuple[type, ...]
    """Any other classes of its own that can be written as data."""

    format: str
    """The ``format`` key of its saved games."""
    record: type[Record[GameT]]
    recorded_deal: type[RecordedDeal[GameT]]
    record_of: Callable[[GameT], Record[GameT]]

    pile_sizes: Mapping[str, int]
    """How many cards a transcript gives besides the hands, by the keyword of their line."""
    piles_of: Callable[[GameT], Sequence[Sequence[Card]]]
    """Returns those piles, from a game that has just been dealt."""
    deal_piles: Callable[[GameT, Sequence[Sequence[Card]]], GameT]
    """Deals, given each seat's hand and then those piles."""
    lead_ends_meld: bool
    """Whether a transcript leaves out a ``meld none`` that is followed by a trick."""
    with_older_target: Callable[[GameT], GameT]
    """Returns a game whose deal has just ended, with the target that format 3 would have set."""


SomeGameType = GameType[Any, Any, Any]
"""Whichever game a file turns out to be for."""

GAME_TYPES: list[SomeGameType] = []
"""Each game adds itself as the library is imported. The game with an auction comes first."""


def register(game_type: SomeGameType) -> None:
    GAME_TYPES.append(game_type)
    GAME_TYPES.sort(key=lambda each: each.module)


def game_type_of(rules: object) -> SomeGameType:
    """Return the game that these rules are for."""
    for game_type in GAME_TYPES:
        if isinstance(rules, game_type.rules):
            return game_type
    raise InvalidInput(f"rules must be a RuleSet or two_handed.Rules, not {checks.show(rules)}")


def check_version(version: int, name: str) -> None:
    if checks.whole_number(version, "version", low=1) > VERSION:
        raise InvalidInput(
            f"{name} has format version {version}, which is newer than this release can read "
            f"(up to {VERSION}): upgrade pinochle-rules"
        )
