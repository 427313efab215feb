"""All that a game must supply to the engine.

A game has a value for one deal as it stands, some :class:`Turns` that say what a seat may do to it,
and a :class:`Flow` that begins a deal, ends it and reports on it. The engine keeps the rest: the
score, the history, and whose turn it is.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand
from pinochle_rules.cards.packed import Packed
from pinochle_rules.engine.actions import Action
from pinochle_rules.engine.events import Event
from pinochle_rules.engine.result import GameResult
from pinochle_rules.engine.tricks import Trick
from pinochle_rules.errors import Violation


class AnyRules(Protocol):
    """What the engine reads of a game's options."""

    @property
    def players(self) -> int: ...
    @property
    def teams(self) -> int: ...
    @property
    def deck(self) -> Hand: ...
    @property
    def hand_size(self) -> int: ...


class DealState(Protocol):
    """What the engine reads of a deal. A deal never changes once the engine has it."""

    @property
    def phase(self) -> str:
        """The key of its :class:`Turns` in ``Flow.phases``, while a seat is to act."""

    @property
    def turn(self) -> int | None:
        """The seat to act, or None once the phase has nothing more to ask."""

    @property
    def held(self) -> tuple[Packed, ...]:
        """Each seat's cards."""

    @property
    def trick(self) -> tuple[Card, ...]: ...
    @property
    def tricks(self) -> tuple[Trick, ...]: ...


class Standing(NamedTuple):
    """Where a game stands between two deals."""

    dealer: int
    scores: tuple[int, ...]
    deals_played: int
    throw_ins: int = 0
    target: int | None = None
    """The score to reach, in a game that can raise it."""


RulesT = TypeVar("RulesT", bound=AnyRules)
DealT = TypeVar("DealT", bound=DealState)
ScoreT = TypeVar("ScoreT")
EventT = TypeVar("EventT", bound=Event)


class Turns(ABC, Generic[DealT]):
    """A phase of a deal in which seats take turns to act."""

    actions: tuple[type[Action], ...]
    """The kinds of action that belong to this phase."""
    listed = True
    """Whether the legal actions are few enough to list in a view or a refusal."""

    @abstractmethod
    def wanted(self, deal: DealT) -> str:
        """Say what the seat to act must do, such as "play a card"."""

    @abstractmethod
    def legal(self, deal: DealT, seat: int) -> tuple[Action, ...]:
        """List what the seat to act may do."""

    @abstractmethod
    def why_not(self, deal: DealT, seat: int, action: Action) -> Violation | None:
        """Say why the seat to act may not take one of this phase's kinds of action."""

    @abstractmethod
    def after(self, deal: DealT, seat: int, action: Action) -> DealT:
        """Return the deal after a legal action."""


class Flow(ABC, Generic[RulesT, DealT, ScoreT, EventT]):
    """How the deals of one game go."""

    phases: Mapping[str, Turns[DealT]]

    @abstractmethod
    def empty_table(self, standing: Standing, rules: RulesT) -> DealT:
        """Return a deal with no cards, for a game that is waiting for its first."""

    @abstractmethod
    def from_deck(self, deck: tuple[Card, ...], standing: Standing, rules: RulesT) -> DealT:
        """Deal out a whole deck, which has been checked."""

    @abstractmethod
    def from_hands(self, hands: Sequence[Hand], standing: Standing, rules: RulesT) -> DealT:
        """Check the hands that a caller gave, and begin a deal with them."""

    def move_on(self, deal: DealT) -> DealT:
        """When a phase ends, do what takes no choice, until a seat is to act or the deal ends."""
        return deal

    def why_wait(self, seat: int | None, deal: DealT) -> Violation | None:
        """Refuse a seat that is out of turn, if there is more to say than "not your turn"."""
        return None

    @abstractmethod
    def settle(
        self, deal: DealT, standing: Standing
    ) -> tuple[ScoreT | None, Standing, GameResult | None]:
        """Return a finished deal's score if it has one, the new standing, and any result."""

    @abstractmethod
    def deal_events(self, step: int, deal: DealT, viewer: int | None) -> Iterator[EventT]:
        """Tell *viewer* of the dealing of the cards."""

    @abstractmethod
    def action_events(
        self,
        step: int,
        before: DealT,
        action: Action,
        after: DealT,
        standing: Standing,
        viewer: int | None,
    ) -> Iterator[EventT]:
        """Tell *viewer* of an action and all that followed, which left the game at *standing*."""
