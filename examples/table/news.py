"""Sentences that tell a player what has become of the deal, and why."""

from collections.abc import Iterator
from itertools import islice
from operator import sub
from typing import Any

from naming import SUITS, Names, count

import pinochle_rules as pr

# What stands in place of a team's total, when that is not its score.
INSTEAD = {pr.Outcome.MOON_MADE: "Moon made", pr.Outcome.MOON_SET: "Moon lost"}


def contract(view: pr.View, names: Names) -> str:
    if view.auction.high_bid is None:
        return "No bid yet"
    bid = "the moon" if view.moon else view.auction.high_bid
    trump = f" in {SUITS[str(view.trump)]}" if view.trump else ""
    return f"{names.seats[view.auction.high_bidder]}: {bid}{trump}"


def news(view: pr.View, names: Names) -> Iterator[str]:
    """Tell of what the cards on the table do not show."""
    auction = view.auction
    if auction.declarer is None:
        return
    declarer = names.seats[auction.declarer]
    if not any(auction.calls):
        yield f"Nobody bid, so the dealer, {declarer}, is stuck with {auction.high_bid}."
    if view.trumps_buried is not None:
        yield f"{declarer} buried {count(view.trumps_buried, 'trump')}."
    if view.moon:
        yield f"{declarer} shoots the moon, and needs every trick."


def ending(view: pr.View) -> str:
    """Say why a finished game is over."""
    rules = view.rules
    best = "the top scores are level" if view.result.winner is None else "the highest score wins"
    return {
        "winning_score": f"The game was to {rules.winning_score}.",
        "losing_score": f"A score of {rules.losing_score} or less ends the game, and {best}.",
        "winning_meld": "Their meld wins the game outright.",
        "max_deals": f"These rules stop after {count(view.deals_played, 'deal')}, and {best}.",
    }[view.result.reason]


def sheet_lines(view: pr.View, names: Names, last: int | None = None) -> list[dict[str, Any]]:
    """Lay out the score sheet, or its *last* lines, each with the game's running totals."""
    lines, totals = [], view.scores
    for score in islice(reversed(view.score_sheet), last):
        lines.append(_line(score, names) | {"scores": score.scores, "totals": totals})
        totals = tuple(map(sub, totals, score.scores))
    return lines[::-1]


def _line(score: pr.DealScore, names: Names) -> dict[str, Any]:
    """Each column of the rows adds up to a team's score."""
    figures = {
        "Meld": [team.meld for team in score.teams],
        "Trick points": [team.counters + team.last_trick for team in score.teams],
        "Bonus": [team.bonus for team in score.teams],
        "Meld lost": [-team.meld_lost for team in score.teams],
        "Trick points lost": [-team.trick_points_lost for team in score.teams],
    }
    pairs = [(team.total, points) for team, points in zip(score.teams, score.scores, strict=True)]
    instead = INSTEAD.get(score.outcome, "Bid made" if score.made else "Bid set")
    figures["Not counted"] = [-total * (total != points) for total, points in pairs]
    figures[instead] = [points * (total != points) for total, points in pairs]
    outcome = INSTEAD.get(score.outcome, "made" if score.made else "set").lower()
    if score.outcome is pr.Outcome.WINNING_MELD:
        outcome = "a meld won"
    return {
        "title": f"{names.teams[score.bidding_team]} bid {score.bid}",
        "outcome": outcome,
        "rows": [[label, *points] for label, points in figures.items() if any(points)],
        "notes": [names.put_in(note) for note in score.notes],
    }


def verdict(view: pr.View, names: Names) -> str:
    if (winner := view.result.winner) is None:
        return "The game is a draw."
    return f"{names.teams[winner]} {'wins' if names.alone else 'win'} the game!"


def result(view: pr.View, throw_in: pr.ThrownIn | None, names: Names) -> dict[str, Any] | None:
    """Sum up the deal that has just ended, if one has."""
    if throw_in:
        nines = count(view.rules.misdeal_nines, "nine")
        cause = {
            "misdeal": f"{names.seats[throw_in.seat]} claimed a misdeal, with {nines} or more.",
            "all_passed": "Everyone passed.",
        }[throw_in.reason]
        why = f"{cause} Nobody scores, and {names.seats[view.dealer]} deals."
        return {"heading": "Cards thrown in", "why": why, "line": None}
    if view.turn is not None or not view.score_sheet:
        return None
    (line,) = sheet_lines(view, names, last=1)
    if not view.result:
        return {"heading": f"Deal {view.deals_played}", "why": "", "line": line}
    final = ", ".join(f"{name} {n}" for name, n in zip(names.teams, view.scores, strict=True))
    why = f"Final score: {final}. {ending(view)}"
    return {"heading": verdict(view, names), "why": why, "line": line}
