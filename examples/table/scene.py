"""All that the page draws, worked out from one seat's view. The page itself knows no rule."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import news
from choices import choices
from naming import Names, count, goal, title
from store import Place

import pinochle_rules as pr

BONUSES = ("round_robin", "court_intrigue")


def tallies(view: pr.View) -> dict[str, Any]:
    """Do the sums that a player would: their meld under each trump, and the counters taken."""
    counters = [0] * view.rules.teams
    for trick in view.tricks:
        counters[pr.team_of(trick.winner, view.rules)] += pr.count_counters(trick.cards, view.rules)
    counters[pr.team_of(view.seat, view.rules)] += pr.count_counters(view.buried, view.rules)
    if view.tricks and view.turn is None:
        counters = [team.counters for team in view.score_sheet[-1].teams]
    meld_if = {str(suit): pr.score_meld(view.hand, suit, view.rules).total for suit in pr.Suit}
    return {"counters": counters, "meld_if": meld_if}


def scene(
    view: pr.View, throw_in: pr.ThrownIn | None, place: Place, names: Names
) -> dict[str, Any]:
    last = view.tricks[-1] if view.tricks else None
    last_trick = _played(last.cards, last.leader, last.winner, view) if last else []
    recalled = {
        "Kitty": view.kitty,
        "You buried": view.buried,
        "You gave": view.given,
        "You got": view.received,
    }
    return {
        "title": title(view.rules.name),
        "goal": goal(view.rules),
        "deal": view.deals_played + (view.turn is not None or throw_in is not None),
        "contract": news.contract(view, names),
        "news": list(news.news(view, names)),
        "result": news.result(view, throw_in, names),
        "teams": names.teams,
        "seats": [_seat(seat, view, place.people, names) for seat in range(view.rules.players)],
        "trick": _played(view.trick, view.leader, None, view) or last_trick,
        "last_trick": last_trick,
        "kitty": _kitty(view),
        "recalled": {label: pr.to_data(cards) for label, cards in recalled.items() if cards},
        "melds": [_meld(seat, view) for seat in range(len(view.melds))],
        "hand": _hand(view),
        "challenger": None if place.challenger is None else names.seats[place.challenger],
        **choices(view, names),
    }


def _seat(seat: int, view: pr.View, people: Sequence[int], names: Names) -> dict[str, Any]:
    team = pr.team_of(seat, view.rules)
    tags = {
        "you": seat == view.seat,
        "partner": seat != view.seat and team == pr.team_of(view.seat, view.rules),
        "dealer": seat == view.auction.dealer,
        "bot": seat not in people,
    }
    return {
        "name": names.seats[seat],
        "team": team,
        "tags": [tag for tag, applies in tags.items() if applies],
        "status": _status(seat, view),
    }


def _status(seat: int, view: pr.View) -> str:
    if view.melds:
        tricks = sum(trick.winner == seat for trick in view.tricks)
        return f"Meld {_meld(seat, view)['total']} · {count(tricks, 'trick')}"
    calls = dict(zip(view.auction.callers, view.auction.calls, strict=True))
    if seat == view.auction.declarer and not calls.get(seat):
        return "Stuck"
    if seat in calls:
        return "Pass" if calls[seat] is None else f"Bid {calls[seat]}"
    return "…"


def _meld(seat: int, view: pr.View) -> dict[str, Any]:
    items = [
        {
            "name": f"{item.name} bonus" if item.kind in BONUSES else item.name,
            "cards": pr.to_data(item.cards),
            "points": item.points,
        }
        for item in view.melds[seat].items
    ]
    rules, total = view.rules, view.melds[seat].total
    side = [s for s in range(rules.players) if pr.team_of(s, rules) == pr.team_of(seat, rules)]
    if not rules.show_short_meld and sum(view.melds[s].total for s in side) < rules.min_meld:
        total = f"{total}, hidden" if seat == view.seat else "hidden"
    return {"total": total, "items": items}


def _kitty(view: pr.View) -> list[str | None]:
    """List the cards in the middle of the table, with None for one that lies face down."""
    if view.phase is pr.Phase.AUCTION:
        return [None] * view.rules.kitty
    return pr.to_data(view.kitty) if view.phase in (pr.Phase.TRUMP, pr.Phase.BURY) else []


def _played(
    cards: Sequence[pr.Card], leader: int, winner: int | None, view: pr.View
) -> list[dict[str, Any]]:
    seats = [(leader + place) % view.rules.players for place in range(len(cards))]
    return [
        {"seat": seat, "card": str(card), "won": seat == winner}
        for seat, card in zip(seats, cards, strict=True)
    ]


def _hand(view: pr.View) -> list[dict[str, Any]]:
    """List the cards with red and black suits in turn, and mark new ones until a trick is won."""
    taken = view.kitty if view.seat == view.auction.declarer else ()
    new = Counter(() if view.tricks else view.received + taken)
    playable = {action.card for action in view.legal_actions if isinstance(action, pr.Play)}
    cards = []
    for card in sorted(view.hand, key=lambda card: "SHCD".index(str(card.suit))):
        cards.append({"card": str(card), "playable": card in playable, "new": new[card] > 0})
        new[card] -= 1
    return cards
