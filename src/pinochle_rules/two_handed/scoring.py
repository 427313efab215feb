"""Scoring a deal, and what that means for the game."""

from collections.abc import Sequence
from operator import add, sub

from attrs import frozen

from pinochle_rules.engine.result import GameResult, alone_ahead, score_table
from pinochle_rules.errors import Violation
from pinochle_rules.two_handed.options import Rules


@frozen
class DealScore:
    """One line of the score sheet, with each figure by seat. Its ``str`` is a table."""

    meld_points: tuple[int, ...]
    """From melds and dixes."""
    trick_points: tuple[int, ...]
    """From cards and the last trick, before any rounding."""
    scores: tuple[int, ...]
    """What each seat adds to its score in the game."""
    declared_out: int | None = None
    """The seat that stopped this deal by declaring out, if one did."""

    @property
    def rows(self) -> tuple[tuple[str, tuple[int, ...]], ...]:
        """Each printed row's title, and its figures by seat. They add up to scores."""
        rounding = tuple(map(sub, self.scores, map(add, self.meld_points, self.trick_points)))
        earned = ("Meld", self.meld_points), ("Trick points", self.trick_points)
        return (*earned, ("Rounding", rounding)) if any(rounding) else earned

    def __str__(self) -> str:
        out = [] if self.declared_out is None else [f"Seat {self.declared_out} declared out."]
        return "\n".join(score_table("Seat", self.rows, self.scores) + out)


def rounded(trick_points: int, rules: Rules) -> int:
    """two_handed.rounding: to tens, unless the rules have no digit to round up from."""
    if not rules.round_up_from:
        return trick_points
    tens, digit = divmod(trick_points, 10)
    return 10 * (tens + (digit >= rules.round_up_from))


def score_line(
    meld_points: tuple[int, ...],
    trick_points: tuple[int, ...],
    rules: Rules,
    declared_out: int | None = None,
) -> DealScore:
    """two_handed.score: meld and trick points. A deal cut short by declaring out is not rounded."""
    tricks = [rounded(each, rules) if declared_out is None else each for each in trick_points]
    return DealScore(meld_points, trick_points, tuple(map(add, meld_points, tricks)), declared_out)


_NO_DECLARING = Violation(
    "cannot_declare_out",
    "two_handed.declare_out",
    "These rules have no declaring out: it needs that option, and a winning score.",
)


def why_not_declare_out(rules: Rules) -> Violation | None:
    return None if rules.declare_out and rules.winning_score is not None else _NO_DECLARING


def result_of_declaring(seat: int, scores: Sequence[int], target: int) -> GameResult:
    """two_handed.declare_out: the declarer wins by having reached the target, or else loses."""
    return GameResult(seat if scores[seat] >= target else 1 - seat, "declared_out", seat=seat)


def result_after_deal(
    scores: Sequence[int], target: int | None, deals_played: int, rules: Rules
) -> tuple[GameResult | None, int | None]:
    """two_handed.end: return any result, and the target from here on."""
    if target is not None and max(scores) >= target:
        if min(scores) >= target and rules.raise_target:
            raises = 1 + (min(scores) - target) // rules.raise_target  # until one is short of it
            target += raises * rules.raise_target
        elif (winner := alone_ahead(scores)) is not None:
            return GameResult(winner, "winning_score"), target
    if rules.max_deals is not None and deals_played >= rules.max_deals:
        return GameResult(alone_ahead(scores), "max_deals"), target
    return None, target


def next_dealer(dealer: int, scores: Sequence[int], rules: Rules) -> int:
    """two_handed.next_dealer: the other seat, unless the one that is behind is to deal."""
    ahead = alone_ahead(scores) if rules.next_dealer == "behind" else None
    return 1 - (dealer if ahead is None else ahead)
