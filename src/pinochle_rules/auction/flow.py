"""How a deal with an auction goes, from phase to phase.

turn.rules: one rule set, which cannot be changed, governs every deal of a game.
"""

from collections.abc import Iterator, Sequence
from operator import add

from attrs import evolve

from pinochle_rules.auction.bidding import AuctionPhase, why_out_of_auction
from pinochle_rules.auction.deal_score import DealScore
from pinochle_rules.auction.deal_state import Bidding, Deal, Facts, PhaseName, Stage, StageWithTurns
from pinochle_rules.auction.dealing import check_dealt, deal_packets, dealer_after, next_dealer
from pinochle_rules.auction.ending import result_after_deal
from pinochle_rules.auction.events import AnyEvent, DealScored
from pinochle_rules.auction.exchange import ExchangePhase
from pinochle_rules.auction.kitty import BuryPhase, KittyPhase
from pinochle_rules.auction.melding import MeldPhase, melds_without_trump
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.playing import PlayPhase
from pinochle_rules.auction.trump import TrumpPhase
from pinochle_rules.auction.unplayed import UnplayedPhase
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.engine.actions import Action
from pinochle_rules.engine.events import Dealt
from pinochle_rules.engine.interface import Flow, Standing
from pinochle_rules.engine.result import GameResult
from pinochle_rules.errors import Violation

_WITH_TURNS: dict[str, StageWithTurns] = {
    "auction": AuctionPhase(),
    "trump": TrumpPhase(),
    "bury": BuryPhase(),
    "exchange": ExchangePhase(),
    "meld": MeldPhase(),
    "play": PlayPhase(),
}
_STAGES: dict[str, Stage] = {**_WITH_TURNS, "kitty": KittyPhase(), "unplayed": UnplayedPhase()}


def phases(trump: Suit | None, rules: RuleSet, conceded: bool = False) -> Iterator[PhaseName]:
    """Yield the phases of a deal in order. Where no trump is named, no cards move."""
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
    if trump or conceded or melds_without_trump(rules):
        yield "meld"
    yield "unplayed"
    yield "play"


def _phases_after(phase: PhaseName, deal: Deal) -> list[PhaseName]:
    order = [*phases(deal.facts.trump, deal.rules, deal.facts.conceded_early)]
    return order[order.index(phase) + 1 :]


def _cards_out(hands: tuple[Hand, ...], standing: Standing, rules: RuleSet) -> Deal:
    bidding = Bidding(standing.dealer, turn=None)
    return Deal(rules, Facts(hands), "auction", bidding, None, tuple(map(pack, hands)))


class AuctionFlow(Flow[RuleSet, Deal, DealScore, AnyEvent]):
    phases = _WITH_TURNS

    def empty_table(self, standing: Standing, rules: RuleSet) -> Deal:
        return _cards_out((Hand(),) * rules.players, standing, rules)

    def from_deck(self, deck: tuple[Card, ...], standing: Standing, rules: RuleSet) -> Deal:
        hands = deal_packets(deck, standing.dealer, rules)
        return _STAGES["auction"].begin(_cards_out(hands, standing, rules))

    def from_hands(self, hands: Sequence[Hand], standing: Standing, rules: RuleSet) -> Deal:
        return _STAGES["auction"].begin(_cards_out(check_dealt(hands, rules), standing, rules))

    def move_on(self, deal: Deal) -> Deal:
        while deal.turn is None and not (deal.facts.score or deal.facts.thrown_in):
            name = _phases_after(deal.phase, deal)[0]
            deal = _STAGES[name].begin(evolve(deal, phase=name))
        return deal

    def why_wait(self, seat: int | None, deal: Deal) -> Violation | None:
        return why_out_of_auction(seat, deal.bidding)

    def settle(
        self, deal: Deal, standing: Standing
    ) -> tuple[DealScore | None, Standing, GameResult | None]:
        dealer, scores, played, throw_ins, _ = standing
        rules, line = deal.rules, deal.facts.score
        if reason := deal.facts.thrown_in:
            dealer = dealer_after(reason, dealer, rules)
            return None, Standing(dealer, scores, played, throw_ins + 1), None
        assert line is not None
        scores, played = tuple(map(add, scores, line.scores)), played + 1
        result = deal.facts.result or result_after_deal(
            scores, deal.bidders, line.made, played, rules
        )
        return line, Standing(next_dealer(dealer, rules), scores, played, throw_ins), result

    def deal_events(self, step: int, deal: Deal, viewer: int | None) -> Iterator[AnyEvent]:
        hand = Hand() if viewer is None else deal.facts.dealt[viewer]
        yield Dealt(step, deal.bidding.dealer, hand)

    def action_events(
        self,
        step: int,
        before: Deal,
        action: Action,
        after: Deal,
        standing: Standing,
        viewer: int | None,
    ) -> Iterator[AnyEvent]:
        """Tell of the action, then of each phase that began after it, then of any score."""
        assert before.turn is not None
        yield from _WITH_TURNS[before.phase].events(step, before.turn, action, after, viewer)
        if after.phase != before.phase:
            later = _phases_after(before.phase, after)
            for begun in later[: later.index(after.phase) + 1]:
                yield from _STAGES[begun].opening_events(step, after, viewer)
        if after.facts.score:
            yield DealScored(step, after.facts.score, standing.scores)
