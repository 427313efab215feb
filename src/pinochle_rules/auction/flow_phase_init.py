"""The phases of a deal, a module for each. ``rules.sequence`` puts them in order.

A phase asks the rules, and moves the cards. It leaves ``turn`` as None when it has no more to ask.
"""

from collections.abc import Iterator
from typing import Protocol

from pinochle_rules.auction import bidding_phase_auction as auction
from pinochle_rules.auction import exchange_phase_exchange as exchange
from pinochle_rules.auction import kitty_phase_bury as bury
from pinochle_rules.auction import kitty_phase_kitty as kitty
from pinochle_rules.auction import melding_phase_meld as meld
from pinochle_rules.auction import playing_phase_play as play
from pinochle_rules.auction import trump_phase_trump as trump
from pinochle_rules.auction.deal import Deal
from pinochle_rules.auction.events import AnyEvent
from pinochle_rules.auction.flow_sequence import PhaseName
from pinochle_rules.engine.actions import Action
from pinochle_rules.engine.game import Turns


class AnyPhase(Protocol):
    def begin(self, deal: Deal) -> Deal:
        """Do what takes no choice, and give the turn to the first seat that has one."""

    def tell(
        self, step: int, seat: int | None, action: Action | None, deal: Deal, viewer: int | None
    ) -> Iterator[AnyEvent]:
        """Tell *viewer* of *seat*'s action, or with None of the beginning, which led to *deal*."""


class PhaseWithTurns(AnyPhase, Turns, Protocol): ...


WITH_TURNS: dict[PhaseName, PhaseWithTurns] = {
    "auction": auction,
    "trump": trump,
    "bury": bury,
    "exchange": exchange,
    "meld": meld,
    "play": play,
}
PHASES: dict[PhaseName, AnyPhase] = {**WITH_TURNS, "kitty": kitty}
