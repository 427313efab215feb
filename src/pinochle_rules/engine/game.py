"""The state of any game: a ledger of the finished deals, the latest deal, and its actions."""

from typing import ClassVar, Generic, Self, TypeVar

from attrs import field, frozen

from pinochle_rules import checks
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand, unpack
from pinochle_rules.engine.actions import Action
from pinochle_rules.engine.arguments import check_viewer
from pinochle_rules.engine.events import Event
from pinochle_rules.engine.interface import AnyRules, DealState, Flow
from pinochle_rules.engine.ledger import DealT_co, Ledger, Log, ScoreT_co, actions_in
from pinochle_rules.engine.result import GameResult
from pinochle_rules.engine.tricks import Trick
from pinochle_rules.engine.view import BaseView, Phase
from pinochle_rules.errors import InvalidInput

RulesT_co = TypeVar("RulesT_co", bound=AnyRules, covariant=True)
ViewT_co = TypeVar("ViewT_co", bound=BaseView, covariant=True)
EventT_co = TypeVar("EventT_co", bound=Event, covariant=True)

_PHASE_NAMED = {str(phase): phase for phase in Phase}


@frozen(repr=False, getstate_setstate=False)
class BaseGame(Generic[RulesT_co, DealT_co, ScoreT_co, ViewT_co, EventT_co]):
    """The base of both games' ``Game``. Each of them sets ``_flow`` and defines ``_view``."""

    _flow: ClassVar[Flow[RulesT_co, DealT_co, ScoreT_co, EventT_co]]

    rules: RulesT_co
    """The rules of this game."""
    _ledger: Ledger[DealT_co, ScoreT_co]
    _deal: DealT_co
    _log: Log = field(eq=actions_in)
    """This deal's actions. The list is too deeply nested to compare or pickle until flattened."""
    _before: DealT_co = field(eq=False)
    """The deal before the latest action, kept so that its events can be told without a replay."""
    step: int
    """The number of deals and actions so far, and one for resigning.

    A server can refuse a stale move by it.
    """
    turn: int | None
    """The seat to act, or None between deals and at the end."""

    @classmethod
    def _waiting(cls, rules: RulesT_co, ledger: Ledger[DealT_co, ScoreT_co]) -> Self:  # type: ignore[misc]
        """Return a game that is waiting for a deal, with no cards on the table."""
        table = cls._flow.empty_table(ledger.standing, rules)
        return cls(rules, ledger, table, None, table, ledger.step, None)

    def _view(self, seat: int | None) -> ViewT_co:
        """Return what *seat* may know."""
        raise NotImplementedError

    @property
    def phase(self) -> Phase:
        """What the game is waiting for."""
        if self.turn is None:
            return Phase.OVER if self.result else Phase.DEAL
        return _PHASE_NAMED[self._deal.phase]

    @property
    def dealer(self) -> int:
        """The dealer of the deal in progress or, once that is over, of the next."""
        return self._ledger.standing.dealer

    @property
    def hands(self) -> tuple[Hand, ...]:
        """The cards that each seat holds now."""
        return tuple(map(unpack, self._deal.held))

    @property
    def leader(self) -> int | None:
        """The seat that led, or is to lead, the trick being played. None if there is none."""
        deal = self._deal
        if deal.turn is None or not (deal.trick or self.phase is Phase.PLAY):
            return None
        return (deal.turn - len(deal.trick)) % self.rules.players

    @property
    def trick(self) -> tuple[Card, ...]:
        """The cards so far in the trick being played."""
        return tuple(self._deal.trick)

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks of this deal."""
        return tuple(self._deal.tricks)

    @property
    def scores(self) -> tuple[int, ...]:
        """Each team's score, from the deals scored so far."""
        return self._ledger.standing.scores

    @property
    def deals_played(self) -> int:
        """How many deals have been scored, counting any that the game started with."""
        return self._ledger.standing.deals_played

    @property
    def result(self) -> GameResult | None:
        """How the game ended, or None while it goes on."""
        return self._ledger.result

    @property
    def score_sheet(self) -> tuple[ScoreT_co, ...]:
        """Every deal scored since :func:`new_game`."""
        return self._ledger.score_sheet

    def __reduce__(self) -> tuple[object, ...]:
        rest = self._before, self.step, self.turn
        actions = actions_in(self._log)
        return _unpickled, (type(self), self.rules, self._ledger, self._deal, actions, *rest)

    def __repr__(self) -> str:
        turn = "" if self.turn is None else f", seat {self.turn} to act"
        return f"<Game at step {self.step}: {self.phase}{turn}, scores {self.scores}>"

    def __str__(self) -> str:
        return str(self._view(None))


AnyGame = BaseGame[AnyRules, DealState, object, BaseView, Event]
GameT = TypeVar("GameT", bound=AnyGame)


def _unpickled(
    cls: type[AnyGame],
    rules: AnyRules,
    ledger: Ledger[DealState, object],
    deal: DealState,
    actions: tuple[Action, ...],
    before: DealState,
    step: int,
    turn: int | None,
) -> AnyGame:
    log: Log = None
    for action in actions:
        log = log, action
    return cls(rules, ledger, deal, log, before, step, turn)


def check_game(game: AnyGame) -> None:
    if not isinstance(game, BaseGame):
        raise InvalidInput(f"game must be a Game, not {checks.show(game)}")


def already_over(
    result: GameResult, scores: tuple[int, ...], deals_played: int, rules: AnyRules
) -> InvalidInput:
    """Refuse to start a game that has a *result*. Its reason is the name of the option it met."""
    return InvalidInput(
        f"a game with scores {[*scores]} and deals_played {deals_played} is already over: "
        f"{result.reason} is {getattr(rules, result.reason)}"
    )


def view_for(
    game: BaseGame[AnyRules, DealState, object, ViewT_co, Event], seat: int | None
) -> ViewT_co:
    """Return what *seat* may know of *game*. None stands for a spectator.

    >>> game = pr.deal(pr.new_game(pr.SINGLE_DECK), seed=1)
    >>> print(view_for(pr.apply(game, 1, pr.Bid(250)), 2))
    Score 0 to 0. Deal 1, auction: seat 2 to act.
    Dealer: seat 0.
    Seat  Team  Call  Cards
       0     0           12
       1     1   250     12
       2     0           12
       3     1           12
    Seat 2 holds 10♠ J♠ 9♠ 9♠ A♥ 10♥ K♥ 10♦ K♦ A♣ J♣ 9♣
    """
    check_game(game)
    return game._view(check_viewer(seat, game.rules))
