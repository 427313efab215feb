"""Going back over a game. Earlier states are not kept: they are replayed from each deal's log."""

from bisect import bisect_left
from collections.abc import Iterator
from operator import attrgetter
from typing import Any

from attrs import evolve

from pinochle_rules import checks
from pinochle_rules.engine.arguments import check_viewer
from pinochle_rules.engine.events import GameWon
from pinochle_rules.engine.game import AnyGame, BaseGame, E, G, checked_deal, waiting
from pinochle_rules.engine.ledger import Entry, Ledger, Standing
from pinochle_rules.engine.moves import apply, latest_entry, with_cards


def rewind(game: G, step: int) -> G:
    """Return the game as it was at *step*, from 0 to ``game.step``.

    Taking a move back cannot make players forget the cards that it showed. Once play resumes,
    the same step numbers come round again for different moves.

    >>> dealt = pr.deal(pr.new_game(pr.BIG_MIKE))
    >>> rewind(pr.apply(dealt, 1, pr.Pass()), dealt.step) == dealt
    True
    """
    checked_deal(game)
    step = checks.whole_number(step, "step", 0, game.step)
    if step == game.step:
        return game
    if step == 0:
        return before_deal(game, 0)
    return next(steps_after(game, step - 1))


def events_for(game: BaseGame[E], seat: int | None, *, since: int = 0) -> tuple[E, ...]:
    """Return, in order, each :class:`Event` after step *since* as *seat* may know it.

    None stands for a spectator. Every step has at least one event. The latest step is quick to
    tell, and going further back replays the deals that it reaches into.

    >>> game = pr.apply(pr.deal(pr.new_game(pr.BIG_MIKE)), 1, pr.Bid(52))
    >>> events_for(game, None, since=1)
    (BidMade(step=2, seat=1, amount=52),)
    """
    seat = check_viewer(seat, checked_deal(game).rules)
    events: list[Any] = []
    for now in steps_after(game, checks.whole_number(since, "since")):
        if (ledger := now._ledger).resigned is None:
            latest = now._log and (now._before, now._log[1])
            events += now._flow.tell(now.step, latest, now._deal, ledger.standing, seat)
        if now.result:
            events.append(GameWon(now.step, now.result))
    return tuple(events)


def ledger_of(game: AnyGame) -> Ledger:
    return game._ledger


def entries_of(game: AnyGame) -> tuple[Entry, ...]:
    """Return an entry for each deal, an unfinished one included."""
    entries = game._ledger.entries
    return entries if game._deal.turn is None else (*entries, latest_entry(game))


def before_deal(game: G, index: int) -> G:
    """Return the game as it waited for one of its deals, with the table cleared."""
    return waiting(type(game), game._ledger.before(index), game.rules)


def with_standing(game: G, standing: Standing) -> G:
    """Return a game whose deal has just ended, with that deal leaving it at *standing*."""
    *earlier, last = game._ledger.entries
    entries = (*earlier, last._replace(after=standing))
    return evolve(game, ledger=game._ledger._replace(standing=standing, entries=entries))


def steps_after(game: G, since: int) -> Iterator[G]:
    """Yield the game as it was after each later step."""
    if since < game.step - 1:
        entries = entries_of(game)
        first = bisect_left(entries, since + 1, key=attrgetter("step")) - 1
        now = before_deal(game, first)
        for entry in entries[first:]:
            for action in (None, *entry.actions):
                now = apply(now, now.turn, action) if action else with_cards(now, entry.cards)
                if now.turn is None and entry.after and entry.after != now._ledger.standing:
                    now = with_standing(now, entry.after)  # it was settled under an older format
                if since < now.step < game.step:
                    yield now
    if since < game.step:
        yield game
