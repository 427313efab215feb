"""Going back over a game. Earlier states are not kept: they are replayed from each deal's log."""

from bisect import bisect_left
from collections.abc import Iterator
from operator import attrgetter

from pinochle_rules import checks
from pinochle_rules.game.actions import Action
from pinochle_rules.game.start import deal
from pinochle_rules.game.state import DealLog, Game, Ledger, between_deals, check_game, log_of_deal
from pinochle_rules.game.transitions import apply


def rewind(game: Game, step: int) -> Game:
    """Return the game as it was at *step*, from 0 to ``game.step``.

    Taking a move back cannot make players forget the cards that it showed. Once play resumes,
    the same step numbers come round again for different moves.
    """
    check_game(game)
    step = checks.whole_number(step, "step", 0, game.step)
    if step == game.step:
        return game
    if step == 0:
        return before_deal(game, 0)
    return next(after for _, _, after in steps_after(game, step - 1))


def logs_of(game: Game) -> tuple[DealLog, ...]:
    """Return the log of each deal, the one in progress included."""
    finished = game._stage.ledger.history
    return finished if game.turn is None else (*finished, log_of_deal(game))


def before_deal(game: Game, index: int) -> Game:
    """Return the game as it waited for one of its deals, with the table cleared."""
    ledger = game._stage.ledger
    if index == len(ledger.history):
        return between_deals(ledger)
    log = ledger.history[index]
    deals_played = ledger.deals_played - len(ledger.history) + index
    earlier = ledger.history[:index], ledger.score_sheet[:index]
    return between_deals(
        Ledger(ledger.rules, log.dealer, log.scores, deals_played, log.step, *earlier)
    )


def steps_after(game: Game, since: int) -> Iterator[tuple[Game, Action | None, Game]]:
    """Yield each later step: the game before, the action (None for a deal) and the game after."""
    if since >= game.step:
        return
    logs = logs_of(game)
    first = bisect_left(logs, since + 1, key=attrgetter("step")) - 1
    now = before_deal(game, first)
    for log in logs[first:]:
        for step, action in enumerate((None, *log.actions), log.step + 1):
            before = now
            now = apply(now, now.turn, action) if action else deal(now, hands=log.hands)
            if step > since:
                yield before, action, now
