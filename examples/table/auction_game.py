"""The part of a scene that only the auction game has. two_handed_game.py has the same functions."""

from collections.abc import Iterator, Sequence
from typing import Any

import attrs
from lobby import count
from store import Names

import pinochle_rules as pr

BONUSES = ("round_robin", "court_intrigue")


def tallies(view: pr.View) -> dict[str, Any]:
    """Give the counters taken, without the last trick's points, and the meld under each trump."""
    counters = [*view.trick_points]
    if view.tricks and not any(view.hand_sizes):
        counters[pr.team_of(view.tricks[-1].winner, view.rules)] -= view.rules.last_trick_points
    meld_if = {str(suit): pr.score_meld(view.hand, suit, view.rules).total for suit in pr.Suit}
    return {"counters": counters, "meld_if": meld_if}


def scene(game: pr.Game, view: pr.View, names: Names) -> dict[str, Any]:
    taken = view.kitty if view.seat == view.auction.declarer else ()
    return {
        "target": view.rules.winning_score,
        "dealer": view.auction.dealer,
        "contract": _contract(view, names),
        "news": list(_news(view, names)),
        "calls": [_call(seat, view.auction) for seat in range(view.rules.players)],
        "team_meld": view.team_meld,
        "kitty": _kitty(view),
        "recalled": {
            "Kitty": view.kitty,
            "You buried": view.buried,
            "You gave": view.given,
            "You got": view.received,
        },
        "melds": [_meld(seat, view) for seat in range(len(view.melds))],
        "new": () if view.tricks else view.received + taken,
        "pick": _pick(view),
    }


def _suit(suit: pr.Suit) -> str:
    return f"{suit.symbol} {suit.name.title()}"


def _contract(view: pr.View, names: Names) -> str:
    if view.auction.high_bid is None:
        return "No bid yet"
    bid = "the moon" if view.moon else view.auction.high_bid
    trump = f" in {_suit(view.trump)}" if view.trump else ""
    return f"{names[view.auction.high_bidder]}: {bid}{trump}"


def _news(view: pr.View, names: Names) -> Iterator[str]:
    """Tell of what the cards on the table do not show."""
    declarer, bid = view.auction.declarer, view.auction.high_bid
    if declarer is not None and not any(view.auction.calls):
        yield f"Nobody bid, so the dealer, {names[declarer]}, is stuck with {bid}."
    if view.trumps_buried is not None:
        yield f"{names[declarer]} buried {count(view.trumps_buried, 'trump')}."


def _call(seat: int, auction: pr.Auction) -> str:
    calls = dict(zip(auction.callers, auction.calls, strict=True))
    if seat == auction.declarer and not calls.get(seat):
        return "Stuck"
    if seat in calls:
        return "Pass" if calls[seat] is None else f"Bid {calls[seat]}"
    return "…"


def _meld(seat: int, view: pr.View) -> dict[str, Any]:
    items = [
        pr.to_data(item) | {"name": f"{item.name} bonus" if item.kind in BONUSES else item.name}
        for item in view.melds[seat].items
    ]
    total = view.melds[seat].total
    if view.team_meld[pr.team_of(seat, view.rules)] is None:
        total = f"{total}, hidden" if seat == view.seat else "hidden"
    return {"total": total, "items": items, "cards": pr.to_data(view.melds[seat].cards)}


def _kitty(view: pr.View) -> list[str | None]:
    """List the cards in the middle of the table, with None for one that lies face down."""
    naming_trump = view.phase is pr.Phase.TRUMP
    if view.phase is pr.Phase.AUCTION or (naming_trump and view.rules.trump_before_kitty):
        return [None] * view.rules.kitty
    return pr.to_data(view.kitty) if naming_trump or view.phase is pr.Phase.BURY else []


def _pick(view: pr.View) -> dict[str, Any] | None:
    """Describe a move that is made of several cards, which a view does not list."""
    if view.must_give:
        return {"verb": "give", "label": "Give", "count": view.must_give}
    if view.must_bury:
        return {"verb": "bury", "label": "Bury", "count": view.must_bury}
    if view.phase is pr.Phase.MELD and view.legal_actions:
        return {"verb": "meld", "label": "Declare", "count": None}
    return None


def worth(cards: Sequence[pr.Card], view: pr.View) -> dict[str, Any]:
    """Price the cards picked to declare. If the hand melds more, there is a question to ask."""
    picked, held = (pr.score_meld(pr.Hand(c), view.trump, view.rules) for c in (cards, view.hand))
    rest = "wins the game" if held.wins_game else f"is worth {held.total}"
    question = f"Declare only {picked.total}? All your meld {rest}, and what you leave out is lost."
    whole = (picked.wins_game, picked.total) >= (held.wins_game, held.total)
    return {"points": picked.total, "question": None if whole else question}


def button(action: pr.Action, view: pr.View) -> dict[str, Any] | None:
    match action:
        case pr.NameTrump(suit):
            return {"label": _suit(suit)}
        case pr.Declare(cards) if cards:
            return {"label": f"Declare all (+{worth(cards, view)['points']})"}
        case pr.Pass() | pr.Misdeal():
            return {"label": str(action).capitalize(), "quiet": True}
        case pr.ShootMoon():
            question = f"Shoot the moon? {_moon_stakes(view)}"
            return {"label": "Shoot the moon", "quiet": True, "question": question}
        case pr.Concede():
            question = "Concede this deal? You are set, and no card is played."
            return {"label": "Concede", "quiet": True, "question": question}
    return None


def _moon_stakes(view: pr.View) -> str:
    """Have the library score each way that it could end, so that any house rule is allowed for."""
    rules, us = view.rules, pr.team_of(view.seat, view.rules)
    them, last = (us + 1) % rules.teams, rules.last_trick_points
    meld = [total or 0 for total in view.team_meld]
    meld[us] = meld[us] or view.melds[view.seat].total  # a partner's short meld may be hidden

    def score(last_trick_team: int, taken: dict[int, int | None]) -> int:
        return pr.score_deal(
            bid=view.auction.high_bid,
            bidding_team=us,
            meld=meld,
            trick_points=[taken.get(team, 0) for team in range(rules.teams)],
            last_trick_team=last_trick_team,
            tricks_taken=[None if team in taken else 0 for team in range(rules.teams)],
            moon=True,
            strict=False,
            rules=attrs.evolve(rules, short_of_meld="play_on", set_if_unreachable=False),
        ).scores[us]

    worst, best = sorted([score(them, {them: None}), score(them, {them: last, us: None})])
    lost = worst if worst == best else f"from {worst} to {best}"
    return f"Take every trick and you score {score(us, {us: None})}. Lose one and you score {lost}."
