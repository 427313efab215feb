"""How a two-handed deal begins, ends and is told. It is this game's ``Flow``."""

from collections.abc import Iterator, Mapping
from operator import add

from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand, pack, unpack
from pinochle_rules.engine.actions import Action, Declare, Dix, Play
from pinochle_rules.engine.events import CardPlayed, Dealt, TrickWon
from pinochle_rules.engine.game import Turns
from pinochle_rules.engine.ledger import Standing
from pinochle_rules.engine.result import GameResult
from pinochle_rules.two_handed import scoring
from pinochle_rules.two_handed.deal import Deal, Melding, Playing, next_draw
from pinochle_rules.two_handed.events import (
    AnyEvent,
    CardDrawn,
    DealScored,
    DixScored,
    Melded,
    TrumpTurned,
)
from pinochle_rules.two_handed.melding import dix_of, melds_under
from pinochle_rules.two_handed.options import Rules
from pinochle_rules.two_handed.playing import before_the_lead, share_out

WITH_TURNS: Mapping[str, Turns] = {"play": Playing(), "meld": Melding()}


def begin(cards: tuple[Card, ...] | None, standing: Standing, rules: Rules) -> Deal:
    if cards is None:
        return Deal(rules)
    hands, turned, stock = share_out(cards, standing.dealer)
    held = tuple(map(pack, hands))
    deal = Deal(rules, cards, "play", 1 - standing.dealer, turned.suit, turned, stock, held)
    if turned is dix_of(turned.suit) and rules.dix == "exchange":  # two_handed.dix
        deal.pay(standing.dealer, rules.prices.dix)
    if rules.declare_out and standing.target is not None:
        deal.goals = tuple([standing.target - score for score in standing.scores])
    deal.so_far = before_the_lead(turned.suit, len(stock), rules)
    return deal


def move_on(deal: Deal) -> Deal:
    return deal  # each phase hands on to the other itself


def why_wait(seat: int | None, deal: Deal) -> None:
    return None


def settle(deal: Deal, standing: Standing) -> tuple[Standing, GameResult | None]:
    line, rules, target, played = deal.outcome, deal.rules, standing.target, standing.deals_played
    assert line is not None
    scores = tuple(map(add, standing.scores, line.scores))
    result: GameResult | None
    if line.declared_out is not None and target is not None:
        result = scoring.result_of_declaring(line.declared_out, scores, target)
    else:
        result, target = scoring.result_after_deal(scores, target, played + 1, rules)
    dealer = scoring.next_dealer(standing.dealer, scores, rules)
    return Standing(dealer, scores, played + 1, target=target), result


def tell(
    step: int,
    latest: tuple[Deal, Action] | None,
    deal: Deal,
    standing: Standing,
    viewer: int | None,
) -> Iterator[AnyEvent]:
    if latest is None:
        assert deal.turned is not None
        yield Dealt(step, standing.dealer, unpack(0 if viewer is None else deal.held[viewer]))
        yield TrumpTurned(step, deal.turned)
        if points := deal.meld_points[standing.dealer]:
            yield DixScored(step, standing.dealer, points, None)
        return

    before, action = latest
    seat = before.turn or 0
    if type(action) is Play:
        yield CardPlayed(step, seat, action.card)
        if not deal.trick:
            yield TrickWon(step, deal.tricks[-1].winner, deal.tricks[-1])
    elif type(action) is Dix:
        taken = None if before.turned is deal.turned else before.turned
        yield DixScored(step, seat, deal.rules.prices.dix, taken)
    elif type(action) is Declare:
        yield Melded(step, seat, melds_under(deal.trump, deal.rules).get(pack(Hand(action.cards))))
        for each in (seat, 1 - seat) if before.stock else ():
            seen = each == viewer or not deal.stock
            yield CardDrawn(step, each, next_draw(before, seat)[each] if seen else None)
    if deal.outcome:
        yield DealScored(step, deal.outcome, standing.scores, standing.target)
