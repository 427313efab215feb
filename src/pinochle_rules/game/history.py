"""Going back over a game. Earlier states are not kept: they are replayed from each deal's log."""

from bisect import bisect_left
from collections.abc import Iterator
from operator import attrgetter

from pinochle_rules import checks
from pinochle_rules.game.engine import apply
from pinochle_rules.game.ledger import Entry
from pinochle_rules.game.log import actions_in
from pinochle_rules.game.start import with_hands
from pinochle_rules.game.state import Game, between_deals, checked_deal, parts_of


def rewind(game: Game, step: int) -> Game:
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


def entries_of(game: Game) -> tuple[Entry, ...]:
    """Return an entry for each deal, the one in progress included."""
    ledger, deal, log = parts_of(game)
    if deal.turn is None:
        return ledger.entries
    return (*ledger.entries, ledger.entry_for(deal, actions_in(log)))


def before_deal(game: Game, index: int) -> Game:
    """Return the game as it waited for one of its deals, with the table cleared."""
    ledger, _, _ = parts_of(game)
    return between_deals(ledger.before(index), game.rules)


def steps_after(game: Game, since: int) -> Iterator[Game]:
    """Yield the game as it was after each later step."""
    if since < game.step - 1:
        entries = entries_of(game)
        first = bisect_left(entries, since + 1, key=attrgetter("before.step")) - 1
        now = before_deal(game, first)
        for entry in entries[first:]:
            for action in (None, *entry.actions):
                now = apply(now, now.turn, action) if action else with_hands(now, entry.hands)
                if now.step > since:
                    yield now
    elif since < game.step:
        yield game
