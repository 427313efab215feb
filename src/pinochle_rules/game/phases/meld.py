"""Showing meld, which takes no action, and may decide the deal."""

from collections.abc import Iterator

from pinochle_rules.common.actions import Action
from pinochle_rules.game import settling
from pinochle_rules.game.deal import Deal
from pinochle_rules.game.events import AnyEvent, MeldShown
from pinochle_rules.rules.meld import showing
from pinochle_rules.rules.meld.counting import count_meld
from pinochle_rules.rules.scoring.deal_score import Outcome
from pinochle_rules.rules.scoring.unplayed import lost_before_the_lead


def begin(deal: Deal) -> Deal:
    rules, trump = deal.rules, deal.settled.trump
    melds = tuple([count_meld(hand, trump, rules) for hand in deal.hands])
    deal = deal.noting(melds=melds, result=showing.result_by_meld(melds, deal.bidders, rules))
    if deal.settled.result:
        return settling.unplayed(deal, Outcome.WINNING_MELD)
    if trump is None:
        return settling.unplayed(deal, Outcome.NO_MARRIAGE)
    lost = lost_before_the_lead(deal.bid, showing.team_meld(melds, rules)[deal.bidders], rules)
    return settling.unplayed(deal, lost) if lost else deal


def tell(
    step: int, seat: int | None, action: Action | None, deal: Deal, viewer: int | None
) -> Iterator[AnyEvent]:
    for holder, melds in enumerate(showing.seen_by(viewer, deal.settled.melds, deal.rules)):
        yield MeldShown(step, holder, melds)
