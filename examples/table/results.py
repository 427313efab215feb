"""The score sheet, and the card that sums up a deal or a game."""

from collections.abc import Callable
from itertools import islice
from operator import sub
from typing import Any

from naming import Names, count
from store import Move, View

LayOut = Callable[[Any, Names], dict[str, Any]]  # a game's sheet_line


def sheet(view: View, lay_out: LayOut, names: Names, last: int | None = None) -> list[Any]:
    """Lay out the score sheet, or its *last* lines."""
    lines, totals = [], view.scores
    for score in islice(reversed(view.score_sheet), last):
        rows = [(title, *row) for title, row in score.rows]
        figures = {"rows": rows, "scores": score.scores, "totals": totals}
        lines.append(lay_out(score, names) | figures)
        totals = tuple(map(sub, totals, score.scores))
    return lines[::-1]


def result(
    view: View, lay_out: LayOut, target: int | None, last: Move | None, names: Names
) -> dict[str, Any] | None:
    """Sum up the deal or the game that has just ended, if one has."""
    if view.turn is not None or not (view.result or view.score_sheet):
        return None
    resigned = view.result and view.result.reason == "resigned"
    line = None if resigned else sheet(view, lay_out, names, last=1)[0]
    if not view.result:
        raised = target != view.rules.winning_score
        why = f"Both players reached the target, so the game is to {target}." if raised else ""
        return {"heading": f"Deal {view.deals_played}", "why": why, "line": line}
    heading = "The game is a draw."
    if view.result.winner is not None:
        heading = f"{names.teams[view.result.winner]} {'wins' if names.alone else 'win'} the game!"
    final = ", ".join(f"{name} {n}" for name, n in zip(names.teams, view.scores, strict=True))
    why = f"Final score: {final}. {_ending(view, target, last, names)}"
    return {"heading": heading, "why": why, "line": line}


def _ending(view: View, target: int | None, last: Move | None, names: Names) -> str:
    best = "the top scores are level" if view.result.winner is None else "the highest score wins"
    match view.result.reason:
        case "losing_score":
            return f"A score of {view.rules.losing_score} or less ends the game, and {best}."
        case "max_deals":
            return f"These rules stop after {count(view.deals_played, 'deal')}, and {best}."
        case "winning_meld":
            return "Their meld wins the game outright."
        case "resigned":
            return f"{names.seats[last.seat] if last else 'A player'} resigned."
        case "declared_out":
            seat = view.score_sheet[-1].declared_out
            how = "having reached" if seat == view.result.winner else "short of"
            return f"{names.seats[seat]} declared out, {how} {target}."
    return f"The game was to {target}."
