"""The play of the cards."""

from collections.abc import Iterator

from pinochle_rules.auction import flow_settling as settling
from pinochle_rules.auction.deal import Deal
from pinochle_rules.auction.events import AnyEvent, MoonShot
from pinochle_rules.auction.formulas_outcome import Outcome
from pinochle_rules.auction.playing import before_the_lead, first_leader
from pinochle_rules.auction.playing_declarer import why_not_concede, why_not_shoot_moon
from pinochle_rules.cards.packed import BIT, Listing, remove
from pinochle_rules.engine.actions import PLAYS, Action, Concede, Play, ShootMoon
from pinochle_rules.engine.events import CardPlayed, TrickWon
from pinochle_rules.engine.tricks import playable, refusal
from pinochle_rules.engine.tricks_tricks import quick_trick
from pinochle_rules.errors import Violation

ACTIONS: tuple[type[Action], ...] = (Play, ShootMoon, Concede)
LISTED = True

_BEFORE_THE_LEAD = (ShootMoon(), Concede())
_PLAYS_OF = Listing(PLAYS.__getitem__)


def begin(deal: Deal) -> Deal:
    assert deal.settled.trump is not None
    leader = first_leader(deal.declarer, deal.bidding.dealer, deal.rules)
    so_far = before_the_lead(deal.settled.trump, deal.rules, first_trick=True)
    cards = playable(deal.held[leader], so_far.duties)
    return deal.in_play(leader, deal.held, (), (), so_far, cards)


def wanted(deal: Deal) -> str:
    return "play a card"


def legal(deal: Deal) -> tuple[Action, ...]:
    if deal.tricks or deal.trick:
        return _PLAYS_OF[deal.playable]
    others = [each for each in _BEFORE_THE_LEAD if not why_not(deal, deal.declarer, each)]
    return (*_PLAYS_OF[deal.playable], *others)


def why_not(deal: Deal, seat: int, action: Action) -> Violation | None:
    if type(action) is Play:
        if BIT[action.card] & deal.playable:
            return None
        return refusal(action.card, deal.held[seat], deal.so_far.duties, deal.playable)
    led = bool(deal.trick or deal.tricks)
    if type(action) is ShootMoon:
        return why_not_shoot_moon(led, deal.settled.moon, deal.rules)
    return why_not_concede(deal.declarer, deal.bidding.dealer, led, deal.settled.moon, deal.rules)


def after(deal: Deal, seat: int, action: Action) -> Deal:
    if type(action) is not Play:
        conceded = type(action) is Concede
        return settling.unplayed(deal, Outcome.CONCEDED) if conceded else deal.noting(moon=True)

    card, held, tricks, players = action.card, [*deal.held], deal.tricks, deal.rules.players
    held[seat] = remove(held[seat], card)
    trick, so_far = deal.trick + (card,), deal.so_far.after[card]
    turn = (seat + so_far.to_next) % players
    if so_far.complete:
        trick, tricks = (), tricks + (quick_trick((seat + 1) % players, trick, turn),)
    if cards := playable(held[turn], so_far.duties):
        return deal.in_play(turn, tuple(held), trick, tricks, so_far, cards)
    # play.finish: so it goes on, until the seat to lead has no card left.
    return settling.played_out(deal.in_play(None, tuple(held), trick, tricks, so_far, cards))


def tell(
    step: int, seat: int | None, action: Action | None, deal: Deal, viewer: int | None
) -> Iterator[AnyEvent]:
    if type(action) is ShootMoon:
        yield MoonShot(step, deal.declarer)
    if seat is not None and type(action) is Play:
        yield CardPlayed(step, seat, action.card)
        if not deal.trick:
            yield TrickWon(step, deal.tricks[-1].winner, deal.tricks[-1])
