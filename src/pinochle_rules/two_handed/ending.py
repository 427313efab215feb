"""The end of a two-handed game: reaching the target, or declaring out."""

from collections.abc import Sequence

from pinochle_rules import checks
from pinochle_rules.engine.actions import Action, DeclareOut
from pinochle_rules.engine.arguments import check_by_team
from pinochle_rules.engine.result import GameResult, alone_ahead
from pinochle_rules.errors import InvalidInput, Violation
from pinochle_rules.two_handed.deal_state import Deal
from pinochle_rules.two_handed.options import Rules, check_rules


def game_result(
    scores: Sequence[int], deals_played: int, rules: Rules, *, target: int | None = None
) -> tuple[GameResult | None, int | None]:
    """Once a deal is scored, return any result, and the target from here on.

    *deals_played* includes that deal. Give the *target* that it was played to, if that was raised.

    >>> game_result((1040, 1010), 4, pr.two_handed.CLASSIC)
    (None, 1250)
    """
    check_rules(rules)
    scores = check_by_team(scores, rules, "scores", -checks.LARGEST_TOTAL, checks.LARGEST_TOTAL)
    deals_played = checks.whole_number(deals_played, "deals_played", high=checks.LARGEST_TOTAL)
    return result_after_deal(scores, check_target(target, rules), deals_played, rules)


def check_target(target: int | None, rules: Rules) -> int | None:
    """Return the target that a caller gave, or else the first one."""
    if target is None:
        return rules.winning_score
    if rules.winning_score is None:
        raise InvalidInput("target is given, but these rules have no winning_score")
    return checks.whole_number(target, "target", 1)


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


def goals_at(scores: Sequence[int], target: int | None, rules: Rules) -> tuple[int, ...]:
    """Return what each seat needs from a deal to win by declaring out, if the rules allow that."""
    if target is None or not rules.declare_out:
        return ()
    return tuple([target - score for score in scores])


def winning_declaration(deal: Deal, seat: int) -> tuple[Action, ...]:
    """List declaring out only when it wins. A seat may still declare out and lose."""
    points = deal.meld_points[seat] + deal.trick_points[seat]
    return (DeclareOut(),) if deal.goals and points >= deal.goals[seat] else ()
