"""Deals that are over: the score sheet, the card that sums one up, and its transcript."""

import json
from itertools import islice
from operator import sub
from typing import Any

from players import team_names
from store import Game, Names, View

import pinochle_rules as pr
from pinochle_rules import two_handed

OUTCOMES = {"moon_made": "moon made", "moon_set": "moon lost", "winning_meld": "won by meld"}


def sheet(view: View, names: Names, last: int | None = None) -> list[dict[str, Any]]:
    """Lay out the score sheet, or its *last* lines."""
    lines, totals = [], view.scores
    for number, score in islice(reversed([*enumerate(view.score_sheet, 1)]), last):
        line = {
            "deal": number,
            "rows": [(title, *row) for title, row in score.rows],
            "scores": score.scores,
            "totals": totals,
            "notes": [pr.describe(score, view.rules, names=names, you=view.seat)],
        }
        lines.append(line | _in_brief(score, names))
        totals = tuple(map(sub, totals, score.scores))
    return lines[::-1]


def _in_brief(score: pr.DealScore | two_handed.DealScore, names: Names) -> dict[str, str]:
    if isinstance(score, two_handed.DealScore):
        title = " / ".join(f"+{points}" for points in score.scores)
        return {"title": title, "outcome": "" if score.declared_out is None else "declared out"}
    trump = f" {score.trump.symbol}" if score.trump else ""
    return {
        "title": f"{names[score.declarer]} bid {score.bid}{trump}",
        "outcome": OUTCOMES.get(score.outcome.value, "made" if score.made else "set"),
    }


def result(game: Game, view: View, names: Names) -> dict[str, Any] | None:
    """Sum up the deal or the game that has just ended, if one has."""
    if view.turn is not None or view.step == 0:
        return None
    events = {event.kind: event for event in pr.events_for(game, view.seat, since=view.step - 1)}
    line = sheet(view, names, last=1)[0] if "deal_scored" in events else None
    heading, why = f"Deal {view.deals_played}", ""
    if view.result:
        heading = pr.describe(view.result, view.rules, names=names, you=view.seat)
        final = zip(team_names(names, view.rules.teams), view.scores, strict=True)
        why = f"Final score: {', '.join(f'{team} {score}' for team, score in final)}."
    elif "thrown_in" in events:
        heading = "Nobody scores"
        why = pr.describe(events["thrown_in"], view.rules, names=names, you=view.seat)
    elif isinstance(view, two_handed.View) and view.target != view.rules.winning_score:
        why = f"Both players reached the target, so the game is to {view.target}."
    return {"heading": heading, "why": why, "line": line}


def transcript(game: Game, number: int, names: Names) -> str:
    """Write out one line of the score sheet, as a game that starts from the scores before it.

    A transcript shows every hand, so it must hold no deal but this one, which has been scored.
    """
    ends = [event.step for event in pr.events_for(game, None) if event.kind == "deal_scored"]
    if not 1 <= number <= len(ends):
        raise pr.InvalidInput(f"Deal {number} has not been scored, so it has no transcript.")
    record = json.loads(pr.dumps(pr.rewind(game, ends[number - 1])))
    if preset := pr.ALL_PRESETS.get(game.rules.name):  # the lobby named it, to give it a title
        record["rules"]["name"] = preset.name
    deal = record["deals"][-1]
    before = pr.rewind(game, ends[number - 1] - len(deal["actions"]) - 1)
    record |= {"start": {key: getattr(before, key) for key in record["start"]}, "deals": [deal]}
    return pr.to_text(pr.loads(json.dumps(record), any_game=True), names)
