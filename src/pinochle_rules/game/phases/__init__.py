"""The phases of a deal, a module for each. ``rules.sequence`` puts them in order.

A phase asks the rules, and moves the cards. It leaves ``turn`` as None when it has no more to ask.
"""

from collections.abc import Iterator
from typing import Protocol

from pinochle_rules.common.actions import Action
from pinochle_rules.common.state import Turns
from pinochle_rules.game.deal import Deal
from pinochle_rules.game.events import AnyEvent
from pinochle_rules.game.phases import auction, bury, exchange, kitty, meld, play, trump
from pinochle_rules.rules.sequence import PhaseName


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
