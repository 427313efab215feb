"""Telling a seat what happened, by comparing the game before and after each step."""

from collections.abc import Iterator

from pinochle_rules import checks
from pinochle_rules.cards.hand import Hand
from pinochle_rules.game import events
from pinochle_rules.game.actions import Action, Bid, Give, NameTrump, Pass, Play
from pinochle_rules.game.events import Event
from pinochle_rules.game.history import steps_after
from pinochle_rules.game.settling import contract
from pinochle_rules.game.state import Game, check_game
from pinochle_rules.rules import exchange
from pinochle_rules.rules.seats import check_seat, partner_of


def events_for(game: Game, seat: int | None, *, since: int = 0) -> tuple[Event, ...]:
    """Return, in order, the events after step *since* as *seat* may know them.

    None stands for a spectator. Every step has at least one event.
    """
    check_game(game)
    seat = None if seat is None else check_seat(seat)
    told: list[Event] = []
    for before, action, after in steps_after(game, checks.whole_number(since, "since")):
        if before.turn is None:
            hand = Hand() if seat is None else after.hands[seat]
            told.append(events.Dealt(after.step, after.dealer, hand))
        else:
            told += _action(before, before.turn, action, after, seat)
            told += _consequences(before, after)
    return tuple(told)


def _action(
    before: Game, actor: int, action: Action | None, after: Game, viewer: int | None
) -> Iterator[Event]:
    step = after.step
    match action:
        case Bid(amount):
            yield events.BidMade(step, actor, amount)
        case Pass():
            yield events.BidMade(step, actor, None)
        case NameTrump(suit):
            yield events.TrumpNamed(step, actor, suit)
        case Play(card):
            yield events.CardPlayed(step, actor, card)
        case Give(cards):
            moved = _deliveries(after)[len(_deliveries(before)) :]
            if not moved:
                yield events.CardsChosen(step, actor, len(cards), cards if viewer == actor else ())
            for giver, gift in moved:
                seen = gift if viewer in (giver, partner_of(giver)) else ()
                yield events.CardsGiven(step, giver, partner_of(giver), len(gift), seen)


def _deliveries(game: Game) -> list[tuple[int, exchange.Gift]]:
    declarer, _ = contract(game._stage)
    return exchange.deliveries(game._stage.gifts, declarer, game.rules)


def _consequences(before: Game, after: Game) -> Iterator[Event]:
    """Tell of what followed from an action. All of it is public."""
    step = after.step
    if before.auction.declarer != after.auction.declarer:
        yield events.AuctionWon(step, *contract(after._stage))
    if not before.melds:
        for seat, melds in enumerate(after.melds):
            yield events.MeldShown(step, seat, melds)
    for trick in after.tricks[len(before.tricks) :]:
        yield events.TrickWon(step, trick.winner, trick)
    if after.turn is None:
        yield events.DealScored(step, after.score_sheet[-1], after.scores)
    if after.result:
        yield events.GameWon(step, after.result)
