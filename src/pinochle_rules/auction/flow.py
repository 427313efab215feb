"""How a deal with an auction goes, from phase to phase. It is this game's ``Flow``."""

from collections.abc import Iterator
from operator import add

from pinochle_rules.auction import flow_sequence as sequence
from pinochle_rules.auction.bidding import why_out_of_auction
from pinochle_rules.auction.deal import Deal, cards_out
from pinochle_rules.auction.dealing import dealer_after, next_dealer
from pinochle_rules.auction.ending import result_after_deal
from pinochle_rules.auction.events import AnyEvent, DealScored
from pinochle_rules.auction.flow_phase_init import PHASES
from pinochle_rules.auction.flow_phase_init import WITH_TURNS as WITH_TURNS
from pinochle_rules.auction.flow_sequence import PhaseName
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine.actions import Action
from pinochle_rules.engine.ledger import Standing
from pinochle_rules.engine.result import GameResult
from pinochle_rules.errors import Violation


def begin(cards: tuple[Hand, ...] | None, standing: Standing, rules: RuleSet) -> Deal:
    deal = cards_out(cards or (Hand(),) * rules.players, standing.dealer, rules)
    return PHASES[deal.phase].begin(deal) if cards else deal


def move_on(deal: Deal) -> Deal:
    while deal.turn is None and deal.outcome is None:
        name = _phases_after(deal.phase, deal)[0]
        deal = PHASES[name].begin(deal.entering(name))
    return deal


def _phases_after(phase: PhaseName, deal: Deal) -> list[PhaseName]:
    order = [*sequence.phases(deal.settled.trump, deal.rules)]
    return order[order.index(phase) + 1 :]


def why_wait(seat: int | None, deal: Deal) -> Violation | None:
    return why_out_of_auction(seat, deal.bidding)


def settle(deal: Deal, standing: Standing) -> tuple[Standing, GameResult | None]:
    dealer, scores, played, throw_ins, _ = standing
    rules, line = deal.rules, deal.settled.score
    if reason := deal.settled.thrown_in:
        return Standing(dealer_after(reason, dealer, rules), scores, played, throw_ins + 1), None
    assert line is not None
    scores, made = tuple(map(add, scores, line.scores)), line.made
    result = deal.settled.result or result_after_deal(scores, deal.bidders, made, played + 1, rules)
    return Standing(next_dealer(dealer, rules), scores, played + 1, throw_ins), result


def tell(
    step: int,
    latest: tuple[Deal, Action] | None,
    deal: Deal,
    standing: Standing,
    viewer: int | None,
) -> Iterator[AnyEvent]:
    """Each phase tells of its own doings: the one that was acted in, and then any that began."""
    before, action = latest or (deal, None)
    yield from PHASES[before.phase].tell(step, latest and before.turn, action, deal, viewer)
    if deal.phase != before.phase:
        later = _phases_after(before.phase, deal)
        for begun in later[: later.index(deal.phase) + 1]:
            yield from PHASES[begun].tell(step, None, None, deal, viewer)
    if deal.settled.score:
        yield DealScored(step, deal.settled.score, standing.scores)
