"""The part of a scene that only the two-handed game has. auction_game.py has the same functions."""

from collections.abc import Iterator, Sequence
from typing import Any

from naming import SUITS, Names, count

import pinochle_rules as pr
from pinochle_rules import two_handed

LONGEST_DEAL = 80  # in steps: a deal, 48 cards, 23 turns to meld and two dixes come to fewer


def tallies(view: two_handed.View) -> dict[str, Any]:
    return {"counters": view.trick_points, "meld_if": {}}


def scene(game: two_handed.Game, view: two_handed.View, names: Names) -> dict[str, Any]:
    events = two_handed.events_for(game, view.seat, since=max(0, view.step - LONGEST_DEAL))
    dealt = _since_last("dealt", events)
    latest = _since_last("trick_won", dealt)
    other = 1 - view.seat
    known = pr.to_data(view.known[other])
    tabled = [pr.to_data(pr.Hand(card for card, _ in each)) for each in view.tabled]
    tricks = [sum(trick.winner == seat for trick in view.tricks) for seat in (0, 1)]
    buttons = [button for action in view.legal_actions if (button := _button(action, game, view))]
    return {
        "target": view.target,
        "dealer": dealt[0].dealer if dealt else view.dealer,
        "contract": f"{SUITS[str(view.trump)]} are trump" if view.trump else "",
        "news": list(_news(latest, view, names)),
        "statuses": [f"Meld {view.meld_points[s]} · {count(tricks[s], 'trick')}" for s in (0, 1)],
        "team_meld": view.meld_points,
        "stock": view.turned and {"left": view.stock_left, "turned": str(view.turned)},
        "tabled": tabled[other],
        "recalled": {f"{names.seats[other]} holds": known} if known else {},
        "melds": [
            {"total": total, "items": list(_melded(seat, dealt, view)), "cards": tabled[seat]}
            for seat, total in enumerate(view.meld_points)
        ],
        "hand": _hand(latest, view),
        "buttons": sorted(buttons, key=lambda button: "quiet" in button),
    }


def sheet_line(score: two_handed.DealScore, names: Names) -> dict[str, Any]:
    return {
        "title": " / ".join(f"+{points}" for points in score.scores),
        "outcome": "" if score.declared_out is None else "declared out",
        "notes": [],
    }


def _since_last(kind: str, events: Sequence[pr.Event]) -> Sequence[pr.Event]:
    return events[max((n for n, event in enumerate(events) if event.kind == kind), default=0) :]


def _news(latest: Sequence[pr.Event], view: two_handed.View, names: Names) -> Iterator[str]:
    for event in latest:
        match event:
            case two_handed.Melded(_, seat, meld) if meld:
                yield f"{names.seats[seat]} scores {meld.points} for the {meld.name.lower()}."
            case two_handed.DixScored(_, seat, points, taken):
                trade = f", and takes {taken.label}" if taken else ""
                yield f"{names.seats[seat]} scores {points} for the dix{trade}."
            case two_handed.CardDrawn() if event.seat == view.seat and not view.turned:
                duty = "" if view.rules.playoff == "none" else ": now follow suit, or else trump"
                yield f"The stock is gone{duty}."


def _melded(seat: int, dealt: Sequence[pr.Event], view: two_handed.View) -> Iterator[Any]:
    for event in dealt:
        if event.kind == "melded" and event.seat == seat and event.meld:
            yield pr.to_data(event.meld)
        if event.kind == "dix_scored" and event.seat == seat:
            yield {"name": "Dix", "cards": [f"9{view.trump}"], "points": event.points}


def _hand(latest: Sequence[pr.Event], view: two_handed.View) -> list[dict[str, Any]]:
    """Mark the cards that lie on the table, and those that have come since the last trick."""
    tabled = pr.Hand([card for card, _ in view.tabled[view.seat]])
    mine = [e for e in latest if e.kind in ("card_drawn", "dix_scored") and e.seat == view.seat]
    new = [event.card if event.kind == "card_drawn" else event.taken for event in mine]
    cards = [{"card": str(card), "tabled": True} for card in tabled]
    for card in view.hand - tabled:
        cards.append({"card": str(card), "new": card in new})
        if card in new:
            new.remove(card)
    return cards


def _button(
    action: pr.Action, game: two_handed.Game, view: two_handed.View
) -> dict[str, Any] | None:
    match action:
        case pr.Declare(cards) if cards:  # try it, to learn what the library calls it and pays
            tried = two_handed.apply(game, view.seat, action)
            meld = two_handed.events_for(tried, None, since=view.step)[0].meld
            sign = f" {SUITS[str(cards[0].suit)][0]}" if meld.kind == "marriage" else ""
            button = {"label": f"{meld.name}{sign} +{meld.points}"}
        case pr.Declare():
            button = {"label": "No meld", "quiet": True}
        case two_handed.Dix():
            trade = "" if view.turned.rank is pr.Rank.NINE else f", and take {view.turned.label}"
            button = {"label": f"Dix +{view.rules.prices.dix}{trade}"}
        case two_handed.DeclareOut():
            points = sum(p[view.seat] for p in (view.scores, view.meld_points, view.trick_points))
            question = f"Declare out? You have {points} of {view.target}, so you would win."
            button = {"label": "Declare out", "quiet": True, "question": question}
        case _:
            return None
    return {"action": str(action), **button}
