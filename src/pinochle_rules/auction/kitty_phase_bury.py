"""Burying as many cards as the kitty had."""

from collections.abc import Iterator

from pinochle_rules.auction import kitty
from pinochle_rules.auction.deal import Deal
from pinochle_rules.auction.events import AnyEvent, CardsBuried
from pinochle_rules.engine.actions import Action, Bury, each_of
from pinochle_rules.errors import Violation

ACTIONS: tuple[type[Action], ...] = (Bury,)
LISTED = False


def begin(deal: Deal) -> Deal:
    return deal.asking(deal.declarer)


def wanted(deal: Deal) -> str:
    return kitty.wanted(deal.rules)


def legal(deal: Deal) -> tuple[Action, ...]:
    return each_of(Bury, kitty.ways_to_bury(deal.hand, deal.settled.trump, deal.rules))


def why_not(deal: Deal, seat: int, action: Action) -> Violation | None:
    assert type(action) is Bury
    return kitty.why_not_bury(action.cards, deal.hand, deal.settled.trump, deal.rules)


def after(deal: Deal, seat: int, action: Action) -> Deal:
    assert type(action) is Bury
    hands = [*deal.hands]
    hands[seat] -= action.cards
    return deal.holding(hands).noting(buried=action.cards).asking(None)


def tell(
    step: int, seat: int | None, action: Action | None, deal: Deal, viewer: int | None
) -> Iterator[AnyEvent]:
    if action is not None:
        seen = kitty.buried_seen_by(viewer, deal.settled.buried, deal.declarer)
        trumps = kitty.trumps_announced(deal.settled.buried, deal.settled.trump, deal.rules)
        yield CardsBuried(step, deal.declarer, len(deal.settled.buried), seen, trumps)
