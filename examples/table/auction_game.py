"""The part of a scene that only the auction game has. two_handed_game.py has the same functions."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import attrs
from naming import SUITS, Names, count

import pinochle_rules as pr

BONUSES = ("round_robin", "court_intrigue")
OUTCOMES = {"moon_made": "moon made", "moon_set": "moon lost", "winning_meld": "won by meld"}


def tallies(view: pr.View) -> dict[str, Any]:
    """Give the counters taken, without the last trick's points, and the meld under each trump."""
    counters = [*view.trick_points]
    if view.tricks and not any(view.hand_sizes):
        counters[pr.team_of(view.tricks[-1].winner, view.rules)] -= view.rules.last_trick_points
    meld_if = {str(suit): pr.score_meld(view.hand, suit, view.rules).total for suit in pr.Suit}
    return {"counters": counters, "meld_if": meld_if}


def scene(game: pr.Game, view: pr.View, names: Names) -> dict[str, Any]:
    seats = range(view.rules.players)
    recalled = {
        "Kitty": view.kitty,
        "You buried": view.buried,
        "You gave": view.given,
        "You got": view.received,
    }
    buttons = [button for action in view.legal_actions if (button := _button(action, view))]
    if len(view.hand) > 1 and not pr.why_illegal_claim(game, view.seat):
        buttons.append({"action": "claim", "label": "Claim the rest", "quiet": True})
    return {
        "target": view.rules.winning_score,
        "dealer": view.auction.dealer,
        "contract": _contract(view, names),
        "news": list(_news(view, names)),
        "thrown_in": _thrown_in(game, view, names),
        "statuses": [_status(seat, view) for seat in seats],
        "team_meld": view.team_meld,
        "kitty": _kitty(view),
        "recalled": {label: pr.to_data(cards) for label, cards in recalled.items() if cards},
        "melds": [_meld(seat, view) for seat in range(len(view.melds))],
        "hand": _hand(view),
        "bids": [action.amount for action in view.legal_actions if isinstance(action, pr.Bid)],
        "pick": _pick(view),
        "buttons": buttons,
    }


def sheet_line(score: pr.DealScore, names: Names) -> dict[str, Any]:
    trump = f" {SUITS[str(score.trump)][0]}" if score.trump else ""
    return {
        "title": f"{names.seats[score.declarer]} bid {score.bid}{trump}",
        "outcome": OUTCOMES.get(score.outcome.value, "made" if score.made else "set"),
        "notes": [names.put_in(note) for note in score.notes],
    }


def _contract(view: pr.View, names: Names) -> str:
    if view.auction.high_bid is None:
        return "No bid yet"
    bid = "the moon" if view.moon else view.auction.high_bid
    trump = f" in {SUITS[str(view.trump)]}" if view.trump else ""
    return f"{names.seats[view.auction.high_bidder]}: {bid}{trump}"


def _news(view: pr.View, names: Names) -> Iterator[str]:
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


def _thrown_in(game: pr.Game, view: pr.View, names: Names) -> str | None:
    if view.result or not view.thrown_in:
        return None
    caller = names.seats[pr.events_for(game, view.seat, since=view.step - 1)[-1].seat]
    nines = count(view.rules.misdeal_nines, "nine")
    cause = {
        "misdeal": f"{caller} claimed a misdeal, with {nines} or more.",
        "all_passed": "Everyone passed.",
    }[view.thrown_in]
    return f"{cause} Nobody scores, and {names.seats[view.dealer]} deals."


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


def _hand(view: pr.View) -> list[dict[str, Any]]:
    """Mark the cards from the kitty or from partner as new, until a trick is won."""
    taken = view.kitty if view.seat == view.auction.declarer else ()
    new = Counter(() if view.tricks else view.received + taken)
    cards = []
    for card in view.hand:
        cards.append({"card": str(card), "new": new[card] > 0})
        new[card] -= 1
    return cards


def _pick(view: pr.View) -> dict[str, Any] | None:
    """Describe a move that is made of several cards, which a view does not list."""
    if view.must_give:
        prompt = f"Choose {count(view.must_give, 'card')} to give your partner"
        return {"verb": "give", "label": "Give", "count": view.must_give, "prompt": prompt}
    if view.must_bury:
        prompt = f"Choose {count(view.must_bury, 'card')} to bury"
        return {"verb": "bury", "label": "Bury", "count": view.must_bury, "prompt": prompt}
    if view.phase is pr.Phase.MELD and view.legal_actions:
        prompt = "Declare all your meld, or pick cards"
        return {"verb": "meld", "label": "Declare", "count": None, "prompt": prompt}
    return None


def _button(action: pr.Action, view: pr.View) -> dict[str, Any] | None:
    """A button with a question asks it before it acts."""
    match action:
        case pr.NameTrump(suit):
            button = {"label": SUITS[str(suit)]}
        case pr.Declare(cards) if cards:
            total = pr.score_meld(view.hand, view.trump, view.rules).total
            button = {"label": f"Declare all (+{total})"}
        case pr.Pass():
            button = {"label": "Pass", "quiet": True}
        case pr.Misdeal():
            button = {"label": "Misdeal", "quiet": True}
        case pr.ShootMoon():
            question = f"Shoot the moon? {_moon_stakes(view)}"
            button = {"label": "Shoot the moon", "quiet": True, "question": question}
        case pr.Concede():
            question = "Concede this deal? You are set, and no card is played."
            button = {"label": "Concede", "quiet": True, "question": question}
        case _:
            return None
    return {"action": str(action), **button}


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
