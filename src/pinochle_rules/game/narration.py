"""Telling a seat what happened. Each phase tells of its own doings."""

from collections.abc import Iterator

from pinochle_rules import checks
from pinochle_rules.game.events import AnyEvent, DealScored, GameWon
from pinochle_rules.game.history import steps_after
from pinochle_rules.game.phases import PHASES
from pinochle_rules.game.state import Game, checked_deal, latest_step
from pinochle_rules.rules import sequence
from pinochle_rules.rules.seating import check_viewer


def events_for(game: Game, seat: int | None, *, since: int = 0) -> tuple[AnyEvent, ...]:
    """Return, in order, each :class:`Event` after step *since* as *seat* may know it.

    None stands for a spectator. Every step has at least one event.

    >>> game = pr.apply(pr.deal(pr.new_game(pr.BIG_MIKE)), 1, pr.Bid(52))
    >>> events_for(game, None, since=1)
    (BidMade(step=2, seat=1, amount=52),)
    """
    rules = checked_deal(game).rules
    seat = check_viewer(seat, rules)
    steps = steps_after(game, checks.whole_number(since, "since"))
    return tuple([event for after in steps for event in _latest_events(after, seat)])


def _latest_events(game: Game, viewer: int | None) -> Iterator[AnyEvent]:
    step, deal, latest = game.step, checked_deal(game), latest_step(game)
    if latest is None:
        yield from PHASES[deal.phase].tell(step, None, None, deal, viewer)
        return

    before, action = latest
    yield from PHASES[before.phase].tell(step, before.turn, action, deal, viewer)
    if deal.phase != before.phase:
        order = [*sequence.phases(deal.settled.trump, deal.rules)]
        for begun in order[order.index(before.phase) + 1 : order.index(deal.phase) + 1]:
            yield from PHASES[begun].tell(step, None, None, deal, viewer)
    if deal.settled.score:
        yield DealScored(step, deal.settled.score, game.scores)
    if game.result:
        yield GameWon(step, game.result)
