"""How a two-handed deal goes: a trick, then its winner's turn to meld, and so on by turns."""

from collections.abc import Iterator, Mapping, Sequence
from operator import add

from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand, pack, unpack
from pinochle_rules.engine.actions import Action, Declare, Dix, Play
from pinochle_rules.engine.events import Dealt, events_of_play
from pinochle_rules.engine.interface import Flow, Standing, Turns
from pinochle_rules.engine.result import GameResult
from pinochle_rules.errors import InvalidInput
from pinochle_rules.two_handed.deal_state import Deal
from pinochle_rules.two_handed.dealing import next_dealer, next_draw, share_out
from pinochle_rules.two_handed.ending import goals_at, result_after_deal, result_of_declaring
from pinochle_rules.two_handed.events import (
    AnyEvent,
    CardDrawn,
    DealScored,
    DixScored,
    Melded,
    TrumpTurned,
)
from pinochle_rules.two_handed.melding import MeldPhase, dix_of, melds_under
from pinochle_rules.two_handed.options import Rules
from pinochle_rules.two_handed.playing import PlayPhase, before_the_lead
from pinochle_rules.two_handed.scoring import DealScore

PHASES: Mapping[str, Turns[Deal]] = {"play": PlayPhase(), "meld": MeldPhase()}


class TwoHandedFlow(Flow[Rules, Deal, DealScore, AnyEvent]):
    phases = PHASES

    def empty_table(self, standing: Standing, rules: Rules) -> Deal:
        return Deal(rules)

    def from_deck(self, deck: tuple[Card, ...], standing: Standing, rules: Rules) -> Deal:
        dealer = standing.dealer
        hands, turned, stock = share_out(deck, dealer)
        deal = Deal(
            rules,
            deck,
            dealer=dealer,
            turn=1 - dealer,
            trump=turned.suit,
            turned=turned,
            stock=stock,
            held=tuple(map(pack, hands)),
            so_far=before_the_lead(turned.suit, len(stock), rules),
            goals=goals_at(standing.scores, standing.target, rules),
        )
        if turned is dix_of(turned.suit) and rules.dix == "exchange":  # two_handed.dix
            deal.pay(dealer, rules.prices.dix)
        return deal

    def from_hands(self, hands: Sequence[Hand], standing: Standing, rules: Rules) -> Deal:
        raise InvalidInput("hands do not fix a two-handed deal, which has a stock: give a deck")

    def settle(
        self, deal: Deal, standing: Standing
    ) -> tuple[DealScore, Standing, GameResult | None]:
        line, rules, target = deal.score, deal.rules, standing.target
        assert line is not None
        scores, played = tuple(map(add, standing.scores, line.scores)), standing.deals_played + 1
        result: GameResult | None
        if line.declared_out is not None and target is not None:
            result = result_of_declaring(line.declared_out, scores, target)
        else:
            result, target = result_after_deal(scores, target, played, rules)
        dealer = next_dealer(standing.dealer, scores, rules)
        return line, Standing(dealer, scores, played, target=target), result

    def deal_events(self, step: int, deal: Deal, viewer: int | None) -> Iterator[AnyEvent]:
        assert deal.turned is not None
        yield Dealt(step, deal.dealer, unpack(0 if viewer is None else deal.held[viewer]))
        yield TrumpTurned(step, deal.turned)
        if points := deal.meld_points[deal.dealer]:
            yield DixScored(step, deal.dealer, points, None)

    def action_events(
        self,
        step: int,
        before: Deal,
        action: Action,
        after: Deal,
        standing: Standing,
        viewer: int | None,
    ) -> Iterator[AnyEvent]:
        seat = before.turn
        assert seat is not None
        if type(action) is Play:
            finished = None if after.trick else after.tricks[-1]
            yield from events_of_play(step, seat, action.card, finished)
        elif type(action) is Dix:
            taken = None if before.turned is after.turned else before.turned
            yield DixScored(step, seat, after.rules.prices.dix, taken)
        elif type(action) is Declare:
            melds = melds_under(after.trump, after.rules)
            yield Melded(step, seat, melds.get(pack(Hand(action.cards))))
            for each in (seat, 1 - seat) if before.stock else ():
                seen = each == viewer or not after.stock
                yield CardDrawn(step, each, next_draw(before, seat)[each] if seen else None)
        if after.score:
            yield DealScored(step, after.score, standing.scores, standing.target)
