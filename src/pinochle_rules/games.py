"""The verbs that have to know of both games, in order to take either."""

import os
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Literal, overload

from attrs import frozen

from pinochle_rules import checks, two_handed
from pinochle_rules.auction import game as auction
from pinochle_rules.auction.events import AnyEvent as AuctionEvent
from pinochle_rules.auction.game import Game
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.presets import PRESETS
from pinochle_rules.auction.saving import AUCTION_GAME
from pinochle_rules.auction.view import View
from pinochle_rules.errors import InvalidInput
from pinochle_rules.formats.records import read_record
from pinochle_rules.formats.rule_files import preset_key, read_rule_file, read_rules
from pinochle_rules.formats.transcript_reader import read_transcript
from pinochle_rules.two_handed.events import AnyEvent as TwoHandedEvent

ALL_PRESETS: Mapping[str, RuleSet | two_handed.Rules] = MappingProxyType(
    {**PRESETS, "two-handed": two_handed.CLASSIC}
)
"""The presets of both games, by name."""

if TYPE_CHECKING:
    # The engine's own serve either game. These tell a type checker which types come back, and let
    # it tell an event by its kind.
    Event = AuctionEvent | TwoHandedEvent

    @overload
    def view_for(game: Game, seat: int | None) -> View: ...
    @overload
    def view_for(game: two_handed.Game, seat: int | None) -> two_handed.View: ...
    def view_for(game: Game | two_handed.Game, seat: int | None) -> View | two_handed.View: ...

    @overload
    def events_for(game: Game, seat: int | None, *, since: int = 0) -> tuple[AuctionEvent, ...]: ...
    @overload
    def events_for(
        game: two_handed.Game, seat: int | None, *, since: int = 0
    ) -> tuple[TwoHandedEvent, ...]: ...
    def events_for(
        game: Game | two_handed.Game, seat: int | None, *, since: int = 0
    ) -> tuple[Event, ...]: ...

else:
    from pinochle_rules.engine.events import Event as Event
    from pinochle_rules.engine.game import view_for as view_for
    from pinochle_rules.engine.history import events_for as events_for


@overload
def new_game(
    rules: RuleSet,
    *,
    dealer: int = 0,
    scores: Sequence[int] | None = None,
    deals_played: int = 0,
    throw_ins: int = 0,
    target: int | None = None,
) -> Game: ...
@overload
def new_game(
    rules: two_handed.Rules,
    *,
    dealer: int = 0,
    scores: Sequence[int] | None = None,
    deals_played: int = 0,
    throw_ins: int = 0,
    target: int | None = None,
) -> two_handed.Game: ...
def new_game(
    rules: RuleSet | two_handed.Rules,
    *,
    dealer: int = 0,
    scores: Sequence[int] | None = None,
    deals_played: int = 0,
    throw_ins: int = 0,
    target: int | None = None,
) -> Game | two_handed.Game:
    """Start the game that *rules* are for. It waits for its first :func:`deal`.

    To take up a game that is under way, give its *scores* by team and its *deals_played*. An
    auction game also counts its *throw_ins*, and a two-handed one may have a raised *target*.

    >>> new_game(pr.YACHT_CLUB, scores=(120, -50))
    <Game at step 0: deal, scores (120, -50)>
    """
    if isinstance(rules, two_handed.Rules):
        if throw_ins != 0:
            raise InvalidInput("throw_ins has no meaning in the two-handed game")
        return two_handed.new_game(
            rules, dealer=dealer, scores=scores, deals_played=deals_played, target=target
        )
    if target is not None:
        raise InvalidInput("target has no meaning in a game with an auction")
    return auction.new_game(
        rules, dealer=dealer, scores=scores, deals_played=deals_played, throw_ins=throw_ins
    )


def find_preset(name: str) -> RuleSet | two_handed.Rules | None:
    """Return either game's preset by its name, however that is spaced or capitalised, or None.

    >>> find_preset("Big Mike") is pr.BIG_MIKE
    True
    """
    return ALL_PRESETS.get(preset_key(checks.instance(name, str, "name")))


@overload
def loads(text: str | bytes, *, any_game: Literal[False] = False) -> Game: ...
@overload
def loads(text: str | bytes, *, any_game: bool) -> Game | two_handed.Game: ...
def loads(text: str | bytes, *, any_game: bool = False) -> Game | two_handed.Game:
    """Read a record, checking every action and score as it is replayed.

    A two-handed record is refused, unless you ask for *any_game*. Any fault raises
    :class:`InvalidInput`. Where an action breaks a rule, the error is an :class:`IllegalAction`
    too, and names the deal, the action's position and the rule.

    >>> game = pr.apply(pr.deal(pr.new_game(pr.BIG_MIKE)), 1, pr.Bid(50))
    >>> loads(pr.dumps(game)) == game
    True
    """
    return read_record(text, AUCTION_GAME, any_game=checks.flag(any_game, "any_game"))


@frozen
class Transcript:
    """What :func:`from_text` read."""

    game: Game | two_handed.Game
    """The game as it stands after the last line."""
    names: tuple[str, ...]
    """The players, by seat."""


def from_text(text: str | bytes) -> Transcript:
    """Read a transcript of either game, checking every move and score as it is replayed.

    Any fault raises :class:`InvalidInput`, which gives the line. Where a move breaks a rule, the
    error is an :class:`IllegalAction` too, and names the player, the trick and the rule.

    >>> from_text("Rules: two-handed\\nPlayers: Ann, Bo\\nStart: 420, 380")
    Transcript(game=<Game at step 0: deal, scores (420, 380)>, names=('Ann', 'Bo'))
    """
    return Transcript(*read_transcript(text, new_game))


@overload
def load_rules(path: str | os.PathLike[str], *, any_game: Literal[False] = False) -> RuleSet: ...
@overload
def load_rules(path: str | os.PathLike[str], *, any_game: bool) -> RuleSet | two_handed.Rules: ...
def load_rules(
    path: str | os.PathLike[str], *, any_game: bool = False
) -> RuleSet | two_handed.Rules:
    """Read a TOML or JSON rule file: ``extends = "big-mike"`` and what differs, or every value.

    Two-handed rules are refused, unless you ask for *any_game*. Any fault, a missing file
    included, raises :class:`InvalidInput`.

    >>> load_rules("examples/club.toml").name
    'Thursday night'
    """
    return read_rule_file(path, AUCTION_GAME, any_game=checks.flag(any_game, "any_game"))


@overload
def parse_rules(
    text_or_mapping: str | bytes | Mapping[str, object], *, any_game: Literal[False] = False
) -> RuleSet: ...
@overload
def parse_rules(
    text_or_mapping: str | bytes | Mapping[str, object], *, any_game: bool
) -> RuleSet | two_handed.Rules: ...
def parse_rules(
    text_or_mapping: str | bytes | Mapping[str, object], *, any_game: bool = False
) -> RuleSet | two_handed.Rules:
    """Do what :func:`load_rules` does, given a rule file's TOML or JSON text, or a mapping.

    >>> parse_rules('extends = "big-mike"\\nmin_bid = 51').min_bid
    51
    >>> parse_rules({"extends": "two-handed", "prices": {"dix": 20}}, any_game=True).prices.dix
    20
    """
    return read_rules(text_or_mapping, AUCTION_GAME, any_game=checks.flag(any_game, "any_game"))
