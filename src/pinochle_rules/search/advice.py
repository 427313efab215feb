"""What both games' players share: the question put to them, their budget, and their advice."""

from collections.abc import Callable, Iterable, Sequence
from math import fsum, inf, sqrt
from numbers import Real
from time import perf_counter

from attrs import frozen

from pinochle_rules import checks
from pinochle_rules.engine.actions import KINDS, Action
from pinochle_rules.engine.game import AnyGame
from pinochle_rules.engine.moves import why_illegal
from pinochle_rules.errors import InvalidInput

MOST_EFFORT = 1000


@frozen
class Advice:
    """One thing that a seat could do, and what to expect of it."""

    action: Action
    """A legal action."""
    points: float
    """What the seat's team should score in this deal, less the mean of the other teams' scores.

    A gain over the rules of thumb's choice counts only as far as the guesses bear it out.
    """
    reason: str
    """A sentence for the player. It tells nothing that the view does not."""
    standard_error: float = 0.0
    """How uncertain the gap to the best advice is. The best itself, or an exact gap, has 0."""

    def __str__(self) -> str:
        return f"{self.action} ({self.points:+.1f}): {self.reason}"


class Budget:
    """How long a player may think: a number of guesses, and perhaps a time that starts now."""

    def __init__(self, effort: int, seconds: float | None) -> None:
        self.effort = checks.whole_number(effort, "effort", 0, MOST_EFFORT)
        self._deadline = inf if seconds is None else perf_counter() + _checked_seconds(seconds)

    def time_is_up(self) -> bool:
        return perf_counter() >= self._deadline


def _checked_seconds(seconds: float) -> float:
    if type(seconds) is bool or not isinstance(seconds, Real) or not seconds >= 0:
        raise InvalidInput(f"seconds must be a number, 0 or more, not {checks.show(seconds)}")
    if inf > seconds > (most := checks.LARGEST_NUMBER):
        raise InvalidInput(f"seconds must be at most {most:,}, not {checks.show(seconds)}")
    return float(seconds)


def seat_to_act(seat: int | None, turn: int | None) -> int:
    """Return a view's *seat*, if it is that seat's *turn*."""
    if seat is None or seat != turn:
        raise InvalidInput("there is nothing to choose: it is not the turn of this view's seat")
    return seat


def allowed_actions(
    among: Iterable[Action], listed: Sequence[Action], guess_game: Callable[[], AnyGame]
) -> tuple[Action, ...]:
    """Check a caller's *among*, and return its actions once each, in an order of our own.

    Those that a view has *listed* are legal. The rest, such as cards to bury, are judged in a
    guessed game. Any guess will do, since what a seat may do never depends on cards it cannot see.
    """
    if isinstance(among, str) or not isinstance(among, Iterable):
        raise InvalidInput(f"among must be a list of actions, not {checks.show(among)}")
    wanted = set()
    for action in among:
        if type(action) not in KINDS:
            raise InvalidInput(f"among must hold only actions, not {checks.show(action)}")
        wanted.add(action)
    if not wanted:
        raise InvalidInput("among is empty: it must allow at least one legal action")
    if unlisted := sorted(wanted.difference(listed), key=str):
        game = guess_game()
        for action in unlisted:
            if violation := why_illegal(game, game.turn, action):
                raise InvalidInput(f"among has '{action}', which is not legal now. {violation}")
    return (*[action for action in listed if action in wanted], *unlisted)


def mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    """Return the mean of some values, and its standard error. One value may be all error."""
    count = len(values)
    mean = fsum(values) / count
    if count == 1:
        return mean, abs(mean)
    return mean, sqrt(fsum([(value - mean) ** 2 for value in values]) / count / (count - 1))
