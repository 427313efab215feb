"""One deal as it stands, and the base classes of its phases. A phase sees only the deal."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from attrs import define, evolve

from pinochle_rules.auction.deal_score import DealScore
from pinochle_rules.auction.dealing import ThrowIn, team_at
from pinochle_rules.auction.events import AnyEvent
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand, pack, unpack
from pinochle_rules.cards.packed import Packed
from pinochle_rules.engine.actions import Action
from pinochle_rules.engine.interface import Turns
from pinochle_rules.engine.melds import Melds
from pinochle_rules.engine.result import GameResult
from pinochle_rules.engine.trick_so_far import NO_TRICK, TrickSoFar
from pinochle_rules.engine.tricks import Trick

PhaseName = Literal["auction", "kitty", "trump", "bury", "exchange", "meld", "unplayed", "play"]


class Bidding(NamedTuple):
    """Where an auction stands: all that its rules need, however many calls there have been."""

    dealer: int
    turn: int | None
    high_bid: int | None = None
    high_bidder: int | None = None
    declarer: int | None = None
    passed: tuple[int, ...] = ()
    calls_made: int = 0


class Handover(NamedTuple):
    """Cards that one seat has chosen for another."""

    giver: int
    taker: int
    cards: tuple[Card, ...]


class Facts(NamedTuple):
    """The parts of a deal that seldom change, kept together so that a bid or play copies less."""

    dealt: tuple[Hand, ...]
    kitty_taken: tuple[Card, ...] = ()
    trump: Suit | None = None
    conceded_early: bool = False
    buried: tuple[Card, ...] = ()
    handovers: tuple[Handover, ...] = ()
    declared: tuple[Hand, ...] = ()
    """The cards that each seat has declared so far, the declarer's first."""
    melds: tuple[Melds, ...] = ()
    moon: bool = False
    thrown_in: ThrowIn | None = None
    score: DealScore | None = None
    result: GameResult | None = None
    """The end of the game, if this deal brings it whatever the scores."""


@define(unsafe_hash=True, weakref_slot=False)
class Deal:
    """One deal. It is never changed, but is not ``frozen`` since that would slow every action."""

    rules: RuleSet
    facts: Facts
    phase: PhaseName
    bidding: Bidding
    turn: int | None
    """The seat to act. None once a phase has nothing more to ask."""
    held: tuple[Packed, ...]
    """Each seat's cards now."""
    trick: tuple[Card, ...] = ()
    tricks: tuple[Trick, ...] = ()
    so_far: TrickSoFar = NO_TRICK
    playable: Packed = 0
    """The legal cards of the seat to play."""

    def hand(self, seat: int) -> Hand:
        return unpack(self.held[seat])

    @property
    def hands(self) -> tuple[Hand, ...]:
        return tuple(map(unpack, self.held))

    @property
    def declarer(self) -> int:
        assert self.bidding.declarer is not None
        return self.bidding.declarer

    @property
    def bidders(self) -> int:
        return team_at(self.declarer, self.rules)

    @property
    def bid(self) -> int:
        assert self.bidding.high_bid is not None
        return self.bidding.high_bid

    def with_hands(self, hands: Iterable[Hand]) -> "Deal":
        return evolve(self, held=tuple(map(pack, hands)))

    def ending_in(self, line: DealScore, notes: tuple[str, ...]) -> "Deal":
        """Return the deal as it is once *line* has scored it."""
        score = evolve(line, notes=notes, declarer=self.declarer, trump=self.facts.trump)
        return evolve(self, facts=self.facts._replace(score=score), turn=None)


class Stage:
    """A phase of the deal. One in which a seat has a choice is a :class:`StageWithTurns`."""

    def begin(self, deal: Deal) -> Deal:
        """Do what takes no choice, and give the turn to the first seat that has one, if any."""
        raise NotImplementedError

    def opening_events(self, step: int, deal: Deal, viewer: int | None) -> Iterable[AnyEvent]:
        """Tell *viewer* what happened as the phase began."""
        return ()


class StageWithTurns(Stage, Turns[Deal]):
    """A phase in which seats act. It ends when it leaves ``turn`` as None."""

    def events(
        self, step: int, seat: int, action: Action, deal: Deal, viewer: int | None
    ) -> Iterator[AnyEvent]:
        """Tell *viewer* of *seat*'s action, which led to *deal*."""
        raise NotImplementedError
