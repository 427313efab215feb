"""Naming trump."""

from collections.abc import Iterator

from pinochle_rules.cards.card import Suit
from pinochle_rules.common.actions import Action, NameTrump
from pinochle_rules.errors import Violation
from pinochle_rules.game import settling
from pinochle_rules.game.deal import Deal
from pinochle_rules.game.events import AnyEvent, TrumpNamed
from pinochle_rules.rules import trump
from pinochle_rules.rules.scoring.deal_score import Outcome

ACTIONS: tuple[type[Action], ...] = (NameTrump,)
LISTED = True

_NAMING = {suit: NameTrump(suit) for suit in Suit}


def begin(deal: Deal) -> Deal:
    asked = deal.asking(deal.declarer)
    if legal(asked):
        return asked
    if trump.melds_without_trump(deal.rules):
        return deal
    return settling.unplayed(deal, Outcome.NO_MARRIAGE)


def wanted(deal: Deal) -> str:
    return "name trump"


def legal(deal: Deal) -> tuple[Action, ...]:
    return tuple([_NAMING[suit] for suit in trump.open_suits(deal.hand, deal.rules)])


def why_not(deal: Deal, seat: int, action: Action) -> Violation | None:
    assert type(action) is NameTrump
    return trump.why_not_name(action.suit, deal.hand, deal.rules)


def after(deal: Deal, seat: int, action: Action) -> Deal:
    assert type(action) is NameTrump
    return deal.noting(trump=action.suit).asking(None)


def tell(
    step: int, seat: int | None, action: Action | None, deal: Deal, viewer: int | None
) -> Iterator[AnyEvent]:
    if type(action) is NameTrump:
        yield TrumpNamed(step, deal.declarer, action.suit)
