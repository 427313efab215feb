"""The verbs that have to know of both games, in order to take either."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, overload

from pinochle_rules import two_handed
from pinochle_rules.auction import game as auction
from pinochle_rules.auction.events import AnyEvent as AuctionEvent
from pinochle_rules.auction.game import Game
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.presets import PRESETS
from pinochle_rules.auction.view import View
from pinochle_rules.errors import InvalidInput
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
    target: None = None,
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
