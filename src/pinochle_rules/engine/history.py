"""Going back over a game. Earlier states are not kept: they are replayed from each deal's log."""

from bisect import bisect_left
from collections.abc import Iterator
from operator import attrgetter

from attrs import evolve

from pinochle_rules import checks
from pinochle_rules.engine.arguments import check_viewer
from pinochle_rules.engine.events import Event, GameWon
from pinochle_rules.engine.game import AnyGame, BaseGame, EventT_co, GameT, check_game
from pinochle_rules.engine.interface import AnyRules, DealState, Standing
from pinochle_rules.engine.ledger import DealT_co, Entry, ScoreT_co
from pinochle_rules.engine.moves import apply, with_opening
from pinochle_rules.engine.view import BaseView


def rewind(game: GameT, step: int) -> GameT:
    """Return the game as it was at *step*, from 0 to ``game.step``.

    Taking a move back cannot make players forget the cards that it showed. Once play resumes,
    the same step numbers come round again for different moves.

    >>> dealt = pr.deal(pr.new_game(pr.BIG_MIKE))
    >>> rewind(pr.apply(dealt, 1, pr.Pass()), dealt.step) == dealt
    True
    """
    check_game(game)
    step = checks.whole_number(step, "step", 0, game.step)
    if step == game.step:
        return game
    if step == 0:
        return before_deal(game, 0)
    return next(steps_after(game, step - 1))


def events_for(
    game: BaseGame[AnyRules, DealState, object, BaseView, EventT_co],
    seat: int | None,
    *,
    since: int = 0,
) -> tuple[EventT_co | GameWon, ...]:
    """Return, in order, each :class:`Event` after step *since* as *seat* may know it.

    None stands for a spectator. Every step has at least one event. The latest step is quick to
    tell, and going further back replays the deals that it reaches into.

    >>> game = pr.apply(pr.deal(pr.new_game(pr.BIG_MIKE)), 1, pr.Bid(52))
    >>> events_for(game, None, since=1)
    (BidMade(step=2, seat=1, amount=52),)
    """
    check_game(game)
    seat = check_viewer(seat, game.rules)
    events: list[EventT_co | GameWon] = []
    for now in steps_after(game, checks.whole_number(since, "since")):
        ledger = now._ledger
        resigned = ledger.resigned is not None  # a step whose only event is the result
        if not resigned and now._log is None:
            events += now._flow.deal_events(now.step, now._deal, seat)
        elif not resigned and now._log:
            events += now._flow.action_events(
                now.step, now._before, now._log[1], now._deal, ledger.standing, seat
            )
        if ledger.result:
            events.append(GameWon(now.step, ledger.result))
    return tuple(events)


def entries_of(
    game: BaseGame[AnyRules, DealT_co, ScoreT_co, BaseView, Event],
) -> tuple[Entry[DealT_co, ScoreT_co], ...]:
    """Return an entry for each deal, an unfinished one included."""
    ledger = game._ledger
    if ledger.opening is None:
        return ledger.entries
    return (*ledger.entries, ledger.unfinished(game._log))


def standing_of(game: AnyGame) -> Standing:
    return game._ledger.standing


def with_standing(game: GameT, standing: Standing) -> GameT:
    """Return a game whose deal has just ended, with that deal leaving it at *standing* instead."""
    *earlier, last = game._ledger.entries
    entries = (*earlier, last._replace(after=standing))
    return evolve(game, ledger=game._ledger._replace(standing=standing, entries=entries))


def before_deal(game: GameT, index: int) -> GameT:
    """Return the game as it waited for one of its deals, with the table cleared."""
    return game._waiting(game.rules, game._ledger.first(index))


def steps_after(game: GameT, since: int) -> Iterator[GameT]:
    """Yield the game as it was after each step later than *since*."""
    if since < game.step - 1:
        entries = entries_of(game)
        first = bisect_left(entries, since + 1, key=attrgetter("step")) - 1
        for index in range(first, len(entries)):
            yield from (
                now for now in _replay(game, index, entries[index]) if since < now.step < game.step
            )
    if since < game.step:
        yield game


def _replay(game: GameT, index: int, entry: Entry[DealState, object]) -> Iterator[GameT]:
    """Yield the game at each step of one deal. Its ending is read from the ledger."""
    now = with_opening(before_deal(game, index), entry.opening)
    for action in entry.actions:
        yield now
        now = apply(now, now.turn, action)
    yield evolve(now, ledger=game._ledger.first(index + 1)) if entry.after else now
