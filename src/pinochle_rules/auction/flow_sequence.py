"""The order of a deal.

turn.rules: one rule set, which cannot be changed, governs every deal of a game.
"""

from collections.abc import Iterator
from typing import Literal

from pinochle_rules.auction.options import RuleSet
from pinochle_rules.cards.card import Suit

PhaseName = Literal["auction", "kitty", "trump", "bury", "exchange", "meld", "play"]


def phases(trump: Suit | None, rules: RuleSet) -> Iterator[PhaseName]:
    """Yield the phases of a deal in order. Where no trump could be named, no cards move."""
    yield "auction"
    if rules.kitty and not rules.trump_before_kitty:
        yield "kitty"
    yield "trump"
    if rules.kitty and rules.trump_before_kitty and trump:  # kitty.trump_first
        yield "kitty"
    if rules.kitty and trump:
        yield "bury"
    if rules.pass_cards and trump:
        yield "exchange"
    yield "meld"
    yield "play"
