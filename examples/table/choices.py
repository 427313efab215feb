"""What a player is asked, and the buttons that answer."""

from typing import Any

import attrs
from naming import SUITS, Names, count

import pinochle_rules as pr


def choices(view: pr.View, names: Names) -> dict[str, Any]:
    buttons = [button for action in view.legal_actions if (button := _button(action, view))]
    if view.phase is pr.Phase.DEAL:
        buttons.append({"action": "deal", "label": "Deal again" if view.thrown_in else "Next deal"})
    return {
        "prompt": _prompt(view, names),
        "bids": [action.amount for action in view.legal_actions if isinstance(action, pr.Bid)],
        "pick": _pick(view),
        "buttons": buttons,
    }


def _prompt(view: pr.View, names: Names) -> str:
    if view.result:
        return "Game over"
    if view.turn is None:
        return ""
    if view.turn != view.seat:
        return f"Waiting for {names.seats[view.turn]}…"
    return {
        pr.Phase.AUCTION: "Your bid",
        pr.Phase.TRUMP: "Name trump",
        pr.Phase.BURY: f"Choose {count(view.must_bury, 'card')} to bury",
        pr.Phase.EXCHANGE: f"Choose {count(view.must_give, 'card')} to give your partner",
        pr.Phase.PLAY: "Your card" if view.trick else "Your lead",
    }[view.phase]


def _pick(view: pr.View) -> dict[str, Any] | None:
    """Describe a move that is made of several cards, which a view does not list."""
    if view.must_give:
        return {"verb": "give", "label": "Give", "count": view.must_give}
    if view.must_bury:
        return {"verb": "bury", "label": "Bury", "count": view.must_bury}
    return None


def _button(action: pr.Action, view: pr.View) -> dict[str, Any] | None:
    """A button with a question asks it before it acts."""
    match action:
        case pr.NameTrump(suit):
            button = {"label": SUITS[str(suit)]}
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
    meld = [0] * rules.teams
    for seat, shown in enumerate(view.melds):
        meld[pr.team_of(seat, rules)] += shown.total

    def score(last_trick_team: int, taken: dict[int, int | None]) -> int:
        return pr.score_deal(
            bid=view.auction.high_bid,
            bidding_team=us,
            meld=meld,
            trick_points=[taken.get(team, 0) for team in range(rules.teams)],
            last_trick_team=last_trick_team,
            moon=True,
            rules=attrs.evolve(rules, short_of_meld="play_on", set_if_unreachable=False),
        ).scores[us]

    worst, best = sorted([score(them, {them: None}), score(them, {them: last, us: None})])
    lost = worst if worst == best else f"from {worst} to {best}"
    return f"Take every trick and you score {score(us, {us: None})}. Lose one and you score {lost}."
