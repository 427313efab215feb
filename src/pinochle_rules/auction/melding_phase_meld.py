"""Declaring meld, where the rules ask for that, and showing it, which may decide the deal."""

from collections.abc import Iterable, Iterator

from pinochle_rules.auction import flow_settling as settling
from pinochle_rules.auction import melding as showing
from pinochle_rules.auction.deal import Deal
from pinochle_rules.auction.dealing_seating import left_of
from pinochle_rules.auction.events import AnyEvent, MeldDeclared, MeldShown
from pinochle_rules.auction.formulas_outcome import Outcome
from pinochle_rules.auction.meld_counting_counting import count_meld
from pinochle_rules.auction.unplayed import lost_before_the_lead
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.actions import Action, Declare
from pinochle_rules.engine.actions_picking import why_not_pick
from pinochle_rules.engine.melds_itemised import Melds
from pinochle_rules.errors import Violation

ACTIONS: tuple[type[Action], ...] = (Declare,)
LISTED = True


def begin(deal: Deal) -> Deal:
    if deal.rules.declare_meld and deal.settled.trump:  # meld.declare
        return deal.asking(deal.declarer)
    held = _counted(deal.hands, deal)
    return _shown(deal, held, held)


def wanted(deal: Deal) -> str:
    return "declare your meld, or none"


def legal(deal: Deal) -> tuple[Action, ...]:
    """Of all the choices of cards, list two: all of the hand's meld, and none."""
    cards = count_meld(deal.hand, deal.settled.trump, deal.rules).cards
    return (Declare(cards), Declare(())) if cards else (Declare(()),)


def why_not(deal: Deal, seat: int, action: Action) -> Violation | None:
    assert type(action) is Declare
    return why_not_pick(action.cards, deal.hand, len(action.cards), "meld.declare", "declare cards")


def after(deal: Deal, seat: int, action: Action) -> Deal:
    assert type(action) is Declare
    declared, turn = (*deal.settled.declared, Hand(action.cards)), left_of(seat, deal.rules)
    if turn != deal.declarer:
        return deal.noting(declared=declared).asking(turn)
    by_seat = declared[-turn:] + declared[:-turn]
    return _shown(deal.asking(None), _counted(by_seat, deal), _counted(deal.hands, deal))


def _counted(hands: Iterable[Hand], deal: Deal) -> tuple[Melds, ...]:
    return tuple([count_meld(hand, deal.settled.trump, deal.rules) for hand in hands])


def _shown(deal: Deal, melds: tuple[Melds, ...], held: tuple[Melds, ...]) -> Deal:
    """Show *melds*. Only whether the deal is lost already goes by what is *held*."""
    rules = deal.rules
    deal = deal.noting(melds=melds, result=showing.result_by_meld(melds, deal.bidders, rules))
    if deal.settled.result:
        return settling.unplayed(deal, Outcome.WINNING_MELD)
    if deal.settled.conceded_early:
        return settling.unplayed(deal, Outcome.CONCEDED)
    if deal.settled.trump is None:
        return settling.unplayed(deal, Outcome.NO_MARRIAGE)
    lost = lost_before_the_lead(deal.bid, showing.team_meld(held, rules)[deal.bidders], rules)
    return settling.unplayed(deal, lost) if lost else deal


def tell(
    step: int, seat: int | None, action: Action | None, deal: Deal, viewer: int | None
) -> Iterator[AnyEvent]:
    if seat is not None:
        yield MeldDeclared(step, seat)
    if deal.settled.melds:
        for holder, melds in enumerate(showing.seen_by(viewer, deal.settled.melds, deal.rules)):
            yield MeldShown(step, holder, melds)
