"""One deal as it stands. This is all that a phase sees of the game."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from attrs import define

from pinochle_rules.auction.bidding import Bidding
from pinochle_rules.auction.deal_score import DealScore
from pinochle_rules.auction.dealing import ThrowIn
from pinochle_rules.auction.dealing_seating import team
from pinochle_rules.auction.exchange import Handover
from pinochle_rules.auction.flow_sequence import PhaseName
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand, pack, unpack
from pinochle_rules.cards.packed import Packed
from pinochle_rules.engine.melds_itemised import Melds
from pinochle_rules.engine.result import GameResult
from pinochle_rules.engine.trick_so_far import NO_TRICK, TrickSoFar
from pinochle_rules.engine.tricks_tricks import Trick


class Settled(NamedTuple):
    """What has been settled in a deal. No call in the auction changes it, and no card."""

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
    """Nothing changes a deal once it is made. Freezing it too would slow every action."""

    rules: RuleSet
    settled: Settled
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

    @property
    def dealt(self) -> tuple[Hand, ...]:
        return self.settled.dealt

    @property
    def outcome(self) -> DealScore | ThrowIn | None:
        return self.settled.score or self.settled.thrown_in

    @property
    def hand(self) -> Hand:
        """The cards of the seat to act."""
        assert self.turn is not None
        return unpack(self.held[self.turn])

    @property
    def hands(self) -> tuple[Hand, ...]:
        return tuple(map(unpack, self.held))

    @property
    def declarer(self) -> int:
        assert self.bidding.declarer is not None
        return self.bidding.declarer

    @property
    def bidders(self) -> int:
        return team(self.declarer, self.rules)

    @property
    def bid(self) -> int:
        assert self.bidding.high_bid is not None
        return self.bidding.high_bid

    def asking(self, turn: int | None) -> "Deal":
        return self.in_play(turn, self.held, self.trick, self.tricks, self.so_far, self.playable)

    def noting(self, **settled: Any) -> "Deal":
        return self._with("settled", self.settled._replace(**settled), self.turn)

    def entering(self, phase: PhaseName) -> "Deal":
        return self._with("phase", phase, None)

    def bidding_at(self, bidding: Bidding) -> "Deal":
        new = self.in_play(bidding.turn, self.held, (), (), NO_TRICK, 0)
        new.bidding = bidding
        return new

    def holding(self, hands: Iterable[Hand]) -> "Deal":
        return self._with("held", tuple(map(pack, hands)), self.turn)

    def _with(self, field: str, value: object, turn: int | None) -> "Deal":
        new = self.in_play(turn, self.held, self.trick, self.tricks, self.so_far, self.playable)
        setattr(new, field, value)
        return new

    def in_play(
        self,
        turn: int | None,
        held: tuple[Packed, ...],
        trick: tuple[Card, ...],
        tricks: tuple[Trick, ...],
        so_far: TrickSoFar,
        playable: Packed,
    ) -> "Deal":
        """Return this deal with new values for all that a card changes."""
        new = _blank(Deal)
        new.rules = self.rules
        new.settled = self.settled
        new.phase = self.phase
        new.bidding = self.bidding
        new.turn = turn
        new.held = held
        new.trick = trick
        new.tricks = tricks
        new.so_far = so_far
        new.playable = playable
        return new


_blank = object.__new__


def cards_out(hands: tuple[Hand, ...], dealer: int, rules: RuleSet) -> Deal:
    """Return a deal whose cards are out, and whose first phase is yet to begin."""
    return Deal(rules, Settled(hands), "auction", Bidding(dealer, None), None, (*map(pack, hands),))
