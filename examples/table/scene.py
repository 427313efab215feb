"""All that the page draws, from what one seat may know. The page itself knows no rule."""

from collections.abc import Sequence
from types import ModuleType
from typing import Any

import auction_game
import results
import two_handed_game
from naming import Names, goal, title
from store import Game, Place, View

import pinochle_rules as pr
from pinochle_rules import two_handed

SUIT_ORDER = "SHCD"  # black and red in turn
NO_MELD = pr.Declare(())
PROMPTS = {pr.Phase.AUCTION: "Your bid", pr.Phase.TRUMP: "Name trump", pr.Phase.MELD: "Your meld"}
# What a game's own part of the scene may leave out.
NONE = {"thrown_in": None, "kitty": [], "stock": None, "tabled": [], "bids": [], "pick": None}


def part_for(view: View) -> ModuleType:
    return auction_game if isinstance(view, pr.View) else two_handed_game


def scene(game: Game, view: View, place: Place, names: Names) -> dict[str, Any]:
    """Draw *view*, which is of *game* as it is or as it was."""
    part = NONE | part_for(view).scene(game, view, names)
    target, thrown_in = part.pop("target"), part.pop("thrown_in")
    last = view.tricks[-1] if view.tricks else None
    last_trick = _played(last.cards, last.leader, last.winner, view) if last else []
    trick = _played(view.trick, (view.turn or 0) - len(view.trick), None, view)
    playable = {str(action.card) for action in view.legal_actions if isinstance(action, pr.Play)}
    hand = sorted(part["hand"], key=lambda held: SUIT_ORDER.index(held["card"][1]))
    no_choice = {*view.legal_actions} - {two_handed.DeclareOut()} == {NO_MELD}
    if view.phase is pr.Phase.DEAL:
        part["buttons"] = [{"action": "deal", "label": "Deal again" if thrown_in else "Next deal"}]
    if view.result:
        label = "Play again" if place.challenger is None else "Join the rematch"
        part["buttons"] = [{"action": "rematch", "label": label}]
    if place.last and place.last.action == "claim" and view.step > place.last.step:
        part["news"].append(f"{names.seats[place.last.seat]} claims the rest.")
    if thrown_in:
        result = {"heading": "Cards thrown in", "why": thrown_in, "line": None}
    else:
        result = results.result(view, part_for(view).sheet_line, target, place.last, names)
    seats = _seats(view, part.pop("dealer"), part.pop("statuses"), place.people, names)
    return part | {
        "title": title(view.rules.name),
        "goal": goal(target, view.rules.max_deals),
        "deal": view.deals_played + (view.turn is not None or thrown_in is not None) or 1,
        "result": result,
        "teams": names.teams,
        "seats": seats,
        "trick": trick or last_trick,
        "last_trick": last_trick,
        "hand": [held | {"playable": held["card"] in playable} for held in hand],
        "prompt": "Nothing to meld" if no_choice else _prompt(view, part["pick"], place, names),
        "automatic": str(NO_MELD) if no_choice else None,  # a move that the page makes unasked
    }


def _seats(
    view: View, dealer: int, statuses: Sequence[str], people: Sequence[int], names: Names
) -> list[dict[str, Any]]:
    seats = []
    for seat, (name, team) in enumerate(zip(names.seats, names.team_of, strict=True)):
        tags = {
            "you": seat == view.seat,
            "partner": seat != view.seat and team == names.team_of[view.seat],
            "dealer": seat == dealer,
            "bot": seat not in people,
        }
        applying = [tag for tag, applies in tags.items() if applies]
        seats.append({"name": name, "team": team, "tags": applying, "status": statuses[seat]})
    return seats


def _prompt(view: View, pick: dict[str, Any] | None, place: Place, names: Names) -> str:
    if view.result:
        asker = place.challenger
        return "Game over" if asker is None else f"{names.seats[asker]} wants a rematch."
    if view.turn is None and view.step < place.game.step:
        resigned = place.game.result and place.game.step == view.step + 1
        return "The game has been resigned." if resigned else "The next deal has begun."
    if view.turn != view.seat:
        return "" if view.turn is None else f"Waiting for {names.seats[view.turn]}…"
    if view.phase is pr.Phase.PLAY:
        return "Your card" if view.trick else "Your lead"
    return pick["prompt"] if pick else PROMPTS[view.phase]


def _played(
    cards: Sequence[pr.Card], leader: int, winner: int | None, view: View
) -> list[dict[str, Any]]:
    seats = [(leader + place) % view.rules.players for place in range(len(cards))]
    return [
        {"seat": seat, "card": str(card), "won": seat == winner}
        for seat, card in zip(seats, cards, strict=True)
    ]
