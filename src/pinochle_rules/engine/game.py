"""The state of any game: a ledger of the finished deals, the latest deal, and its log.

What happens within a deal is for each game's :class:`Flow` to say.
"""

from collections.abc import Iterator, Mapping
from functools import reduce
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from attrs import field, frozen

from pinochle_rules import checks
from pinochle_rules.cards.card import Card, Named
from pinochle_rules.cards.hand import Hand, unpack
from pinochle_rules.engine.actions import Action
from pinochle_rules.engine.drafts import draft_of
from pinochle_rules.engine.events import Event
from pinochle_rules.engine.ledger import Ledger, Log, Standing, actions_in
from pinochle_rules.engine.result import GameResult
from pinochle_rules.engine.tricks_tricks import Trick
from pinochle_rules.errors import InvalidInput, Violation

G = TypeVar("G", bound="AnyGame")
E = TypeVar("E", bound=Event)

AnyDeal = Any
"""A game's own value, never changed, for one deal as it stands.

Shared code reads its ``rules``, its ``phase`` (a name), its ``turn`` (None once nothing is asked),
each seat's packed cards as ``held``, its ``trick`` and ``tricks``, and ``dealt`` and ``outcome``
for the ledger.
"""


class Phase(Named):
    """What a game is waiting for. Later releases may add to these."""

    DEAL = "deal"
    """A call of :func:`deal`."""
    AUCTION = "auction"
    """A :class:`Bid` or a :class:`Pass`, or perhaps a :class:`Misdeal`."""
    TRUMP = "trump"
    """The declarer's :class:`NameTrump`, or perhaps a :class:`Concede`."""
    BURY = "bury"
    """The declarer's :class:`Bury`."""
    EXCHANGE = "exchange"
    """A :class:`Give`."""
    MELD = "meld"
    """A :class:`Declare`, where players choose what to meld."""
    PLAY = "play"
    """A :class:`Play`, or at first perhaps a :class:`Concede` or :class:`ShootMoon`."""
    OVER = "over"
    """Nothing: the game has a result."""


_PHASE_NAMED = {str(phase): phase for phase in Phase}


class Turns(Protocol):
    """A phase in which seats act."""

    ACTIONS: tuple[type[Action], ...]
    """The kinds of action that belong here."""
    LISTED: bool
    """Whether the legal actions are few enough to list in a view or a refusal."""

    def wanted(self, deal: AnyDeal) -> str:
        """Say what the seat to act must do."""

    def legal(self, deal: AnyDeal) -> tuple[Action, ...]:
        """Return all that the seat to act may do."""

    def why_not(self, deal: AnyDeal, seat: int, action: Action) -> Violation | None:
        """Say why the seat to act may not take an action of this phase."""

    def after(self, deal: AnyDeal, seat: int, action: Action) -> AnyDeal:
        """Take a legal action."""


class Flow(Protocol):
    """How the deals of one game go: all that the engine asks of it."""

    @property
    def WITH_TURNS(self) -> Mapping[Any, Turns]:
        """Its phases, by name."""

    def begin(self, cards: Any, standing: Standing, rules: Any) -> AnyDeal:
        """Return a deal of trusted *cards*, or with None a bare table."""

    def move_on(self, deal: AnyDeal) -> AnyDeal:
        """Once a phase asks no more, do what takes no choice, until a seat is to act or it ends."""

    def why_wait(self, seat: int | None, deal: AnyDeal) -> Violation | None:
        """Give any better reason for a seat not to act than that it is another's turn."""

    def settle(self, deal: AnyDeal, standing: Standing) -> tuple[Standing, GameResult | None]:
        """Say where a deal that is over leaves the game."""

    def tell(
        self,
        step: int,
        latest: tuple[AnyDeal, Action] | None,
        deal: AnyDeal,
        standing: Standing,
        viewer: int | None,
    ) -> Iterator[Event]:
        """Tell *viewer* how the *latest* deal and action, or with None the dealing, led here."""


@frozen(repr=False, getstate_setstate=False)
class BaseGame(Generic[E]):
    """What the states of both games have. *E* is the game's kinds of event."""

    _flow: ClassVar[Flow]
    _phases: ClassVar[Mapping[str, Turns]]
    _draft: ClassVar[Any]

    _ledger: Ledger
    _deal: AnyDeal
    _log: Log = field(eq=actions_in)  # too deep to compare, or to pickle, as it is
    _before: AnyDeal = field(eq=False)
    """The deal before the latest action, so that telling of that action takes no replay."""
    step: int
    """The number of deals and actions so far, and one for resigning.

    A server can refuse a stale move by it.
    """
    turn: int | None
    """The seat to act, or None between deals and at the end."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "_flow" in vars(cls):
            cls._phases, cls._draft = cls._flow.WITH_TURNS, draft_of(cls)

    @property
    def rules(self) -> Any:
        return self._deal.rules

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

    def __reduce__(self) -> tuple[Any, ...]:
        log, rest = actions_in(self._log), (self._before, self.step, self.turn)
        return _restored, (type(self), self._ledger, self._deal, log, *rest)

    def __repr__(self) -> str:
        turn = "" if self.turn is None else f", seat {self.turn} to act"
        return f"<Game at step {self.step}: {self.phase}{turn}, scores {self.scores}>"


AnyGame = BaseGame[Any]


def _restored(cls: type[G], ledger: Ledger, deal: AnyDeal, actions: Any, *rest: Any) -> G:
    no_actions: Log = None
    return cls(ledger, deal, reduce(lambda log, action: (log, action), actions, no_actions), *rest)


def checked_deal(game: AnyGame, cls: type[AnyGame] = BaseGame) -> AnyDeal:
    """Return the latest deal of a caller's *game*, if it is a *cls*."""
    if not isinstance(game, BaseGame):
        raise InvalidInput(f"game must be a Game, not {checks.show(game)}")
    if cls is not BaseGame:
        checks.instance(game, cls, "game")
    return game._deal


def waiting(cls: type[G], ledger: Ledger, rules: Any) -> G:
    """Return a game that is waiting for a deal, with no cards on the table."""
    return cls(ledger, cls._flow.begin(None, ledger.standing, rules), None, None, ledger.step, None)
