"""The part of a scene that only the two-handed game has. auction_game.py has the same functions."""

from collections.abc import Iterator, Sequence
from typing import Any

from store import Names

import pinochle_rules as pr
from pinochle_rules import two_handed

LONGEST_DEAL = 80  # in steps: a deal, 48 cards, 23 turns to meld and two dixes come to fewer


def tallies(view: two_handed.View) -> dict[str, Any]:
    return {"counters": view.trick_points, "meld_if": {}}


def scene(game: two_handed.Game, view: two_handed.View, names: Names) -> dict[str, Any]:
    events = pr.events_for(game, view.seat, since=max(0, view.step - LONGEST_DEAL))
    dealt = _since_last("dealt", events)
    latest = _since_last("trick_won", dealt)
    mine = [e for e in latest if e.kind in ("card_drawn", "dix_scored") and e.seat == view.seat]
    other = 1 - view.seat
    tabled = [pr.Hand(card for card, _ in each) for each in view.tabled]
    return {
        "target": view.target,
        "dealer": dealt[0].dealer if view.trump else view.dealer,
        "contract": f"{view.trump.symbol} {view.trump.name.title()} are trump"
        if view.trump
        else "",
        "news": list(_news(latest, view, names)),
        "team_meld": view.meld_points,
        "stock": view.turned and {"left": view.stock_left, "turned": str(view.turned)},
        "tabled": pr.to_data(tabled[other]),
        "recalled": {f"{names[other]} holds": view.known[other]},
        "melds": [
            {"total": total, "items": [*_melded(seat, dealt)], "cards": pr.to_data(tabled[seat])}
            for seat, total in enumerate(view.meld_points)
        ],
        "laid": tabled[view.seat],
        "new": [event.card if event.kind == "card_drawn" else event.taken for event in mine],
    }


def _since_last(kind: str, events: Sequence[pr.Event]) -> Sequence[pr.Event]:
    return events[max((n for n, event in enumerate(events) if event.kind == kind), default=0) :]


def _news(latest: Sequence[pr.Event], view: two_handed.View, names: Names) -> Iterator[str]:
    for event in latest:
        if event.kind == "dix_scored" or (event.kind == "melded" and event.meld):
            yield pr.describe(event, view.rules, names=names, you=view.seat)
        if event.kind == "card_drawn" and event.seat == view.seat and not view.turned:
            duty = "" if view.rules.playoff == "none" else ": now follow suit, or else trump"
            yield f"The stock is gone{duty}."


def _melded(seat: int, dealt: Sequence[pr.Event]) -> Iterator[Any]:
    for event in dealt:
        if event.kind == "melded" and event.seat == seat and event.meld:
            yield pr.to_data(event.meld)
        if event.kind == "dix_scored" and event.seat == seat:
            yield {"name": "Dix", "cards": [], "points": event.points}


def button(action: pr.Action, view: two_handed.View) -> dict[str, Any] | None:
    match action:
        case pr.Declare(cards) if cards:
            meld = two_handed.score_meld(cards, view.trump, view.rules)
            sign = f" {cards[0].suit.symbol}" if meld.kind == "marriage" else ""
            return {"label": f"{meld.name}{sign} +{meld.points}"}
        case pr.Declare():
            return {"label": "No meld", "quiet": True}
        case two_handed.Dix():
            trade = "" if view.turned.rank is pr.Rank.NINE else f", and take {view.turned.label}"
            return {"label": f"Dix +{view.rules.prices.dix}{trade}"}
        case two_handed.DeclareOut():  # which is listed only when it wins
            points = sum(p[view.seat] for p in (view.scores, view.meld_points, view.trick_points))
            question = f"Declare out? You have {points} of {view.target}, so you would win."
            return {"label": "Declare out", "quiet": True, "question": question}
    return None
