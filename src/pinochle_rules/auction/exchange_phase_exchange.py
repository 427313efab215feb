"""The exchange between the declarer and partner."""

from collections.abc import Iterator

from pinochle_rules.auction import exchange
from pinochle_rules.auction.deal import Deal
from pinochle_rules.auction.events import AnyEvent, CardsChosen, CardsGiven
from pinochle_rules.auction.exchange import Handover
from pinochle_rules.engine.actions import Action, Give, each_of
from pinochle_rules.errors import Violation

ACTIONS: tuple[type[Action], ...] = (Give,)
LISTED = False


def begin(deal: Deal) -> Deal:
    return _ask_the_next_giver(deal)


def _ask_the_next_giver(deal: Deal) -> Deal:
    givers = [giver for giver, _ in _turns_left(deal)]
    return deal.asking(givers[0] if givers else None)


def _turns_left(deal: Deal) -> tuple[tuple[int, int], ...]:
    return exchange.turns(deal.declarer, deal.rules)[len(deal.settled.handovers) :]


def wanted(deal: Deal) -> str:
    return exchange.wanted(deal.rules)


def legal(deal: Deal) -> tuple[Action, ...]:
    return each_of(Give, exchange.ways_to_give(deal.hand, deal.rules))


def why_not(deal: Deal, seat: int, action: Action) -> Violation | None:
    assert type(action) is Give
    return exchange.why_not_give(action.cards, deal.hand, deal.rules)


def after(deal: Deal, seat: int, action: Action) -> Deal:
    assert type(action) is Give
    giver, taker = _turns_left(deal)[0]
    chosen = deal.noting(handovers=deal.settled.handovers + (Handover(giver, taker, action.cards),))
    hands = exchange.hands_after(deal.hands, _just_delivered(chosen))
    return _ask_the_next_giver(chosen.holding(hands))


def _just_delivered(deal: Deal) -> tuple[Handover, ...]:
    earlier = exchange.delivered(deal.settled.handovers[:-1], deal.rules)
    return exchange.delivered(deal.settled.handovers, deal.rules)[len(earlier) :]


def tell(
    step: int, seat: int | None, action: Action | None, deal: Deal, viewer: int | None
) -> Iterator[AnyEvent]:
    if action is None:
        return
    moved, last = _just_delivered(deal), deal.settled.handovers[-1]
    if not moved:
        yield CardsChosen(step, last.giver, len(last.cards), exchange.seen_by(viewer, last, False))
    for each in moved:
        seen = exchange.seen_by(viewer, each, True)
        yield CardsGiven(step, each.giver, each.taker, len(each.cards), seen)
