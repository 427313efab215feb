"""What the computer players of both games share: their advice, and the limits on their thinking."""

from math import inf
from numbers import Real
from time import perf_counter

from attrs import frozen

from pinochle_rules import checks
from pinochle_rules.engine.actions import Action
from pinochle_rules.errors import InvalidInput

MOST_EFFORT = 1000


@frozen
class Advice:
    """One thing that a seat could do, and what to expect of it."""

    action: Action
    """A legal action."""
    points: float
    """What the seat's team should score in this deal, less the mean of the other teams' scores."""
    reason: str
    """A sentence for the player. It tells nothing that the view does not."""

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
