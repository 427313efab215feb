"""Telling a seat what happened. Each phase tells of its own doings."""

from collections.abc import Iterator

from pinochle_rules import checks
from pinochle_rules.common.actions import Action
from pinochle_rules.game.engine import phases_begun
from pinochle_rules.game.events import AnyEvent, DealScored, GameWon
from pinochle_rules.game.history import steps_after
from pinochle_rules.game.phases import PHASES, WITH_TURNS
from pinochle_rules.game.state import Game, checked_deal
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
    return tuple([event for step in steps for event in _events_of(*step, seat)])


def _events_of(
    before: Game, action: Action | None, after: Game, viewer: int | None
) -> Iterator[AnyEvent]:
    step, deal, seat = after.step, checked_deal(after), before.turn
    if seat is None or action is None:
        yield from PHASES[deal.phase].tell(step, None, None, deal, viewer)
        return

    earlier = checked_deal(before)
    phase = WITH_TURNS[earlier.phase]
    acted = phase.after(earlier, seat, action)
    yield from phase.tell(step, seat, action, acted, viewer)
    for begun in phases_begun(acted):
        yield from PHASES[begun.phase].tell(step, None, None, begun, viewer)
    if deal.settled.score:
        yield DealScored(step, deal.settled.score, after.scores)
    if after.result:
        yield GameWon(step, after.result)
