"""Naming trump, or conceding in place of that."""

from collections.abc import Iterator

from pinochle_rules.auction import flow_settling as settling
from pinochle_rules.auction import trump
from pinochle_rules.auction.deal import Deal
from pinochle_rules.auction.events import AnyEvent, TrumpNamed
from pinochle_rules.auction.formulas_outcome import Outcome
from pinochle_rules.auction.playing_declarer import why_not_concede
from pinochle_rules.cards.card import Suit
from pinochle_rules.engine.actions import Action, Concede, NameTrump
from pinochle_rules.engine.moves import out_of_phase
from pinochle_rules.errors import Violation

ACTIONS: tuple[type[Action], ...] = (NameTrump, Concede)
LISTED = True

_NAMING = {suit: NameTrump(suit) for suit in Suit}


def begin(deal: Deal) -> Deal:
    asked = deal.asking(deal.declarer)
    if trump.open_suits(asked.hand, deal.rules):
        return asked
    if trump.melds_without_trump(deal.rules):
        return deal
    return settling.unplayed(deal, Outcome.NO_MARRIAGE)


def wanted(deal: Deal) -> str:
    return "name trump"


def legal(deal: Deal) -> tuple[Action, ...]:
    naming = tuple([_NAMING[suit] for suit in trump.open_suits(deal.hand, deal.rules)])
    may_concede = deal.rules.concede_early and not why_not(deal, deal.declarer, Concede())
    return (*naming, Concede()) if may_concede else naming


def why_not(deal: Deal, seat: int, action: Action) -> Violation | None:
    if type(action) is NameTrump:
        return trump.why_not_name(action.suit, deal.hand, deal.rules)
    if not deal.rules.concede_early:  # unplayed.concede_early
        return out_of_phase(wanted(deal))
    return why_not_concede(seat, deal.bidding.dealer, False, False, deal.rules, wanted(deal))


def after(deal: Deal, seat: int, action: Action) -> Deal:
    if type(action) is NameTrump:
        return deal.noting(trump=action.suit).asking(None)
    return deal.noting(conceded_early=True).asking(None)


def tell(
    step: int, seat: int | None, action: Action | None, deal: Deal, viewer: int | None
) -> Iterator[AnyEvent]:
    if type(action) is NameTrump:
        yield TrumpNamed(step, deal.declarer, action.suit)
