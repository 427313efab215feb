"""All that the page draws, from what one seat may know. The page itself knows no rule."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from types import ModuleType
from typing import Any

import auction_game
import lobby
import results
import two_handed_game
from players import team_names
from store import Game, Place, View

import pinochle_rules as pr
from pinochle_rules import two_handed

SUIT_ORDER = "SHCD"  # black and red in turn
NO_MELD = pr.Declare(())
# What a game's own part of the scene may leave out.
NONE = {"kitty": [], "stock": None, "tabled": [], "laid": (), "calls": [], "pick": None}


def part_for(view: View) -> ModuleType:
    return auction_game if isinstance(view, pr.View) else two_handed_game


def scene(game: Game, view: View, place: Place) -> dict[str, Any]:
    """Draw *game*, which is the table's as it is or as it was, from the seat's *view* of it."""
    part = NONE | part_for(view).scene(game, view, place.names)
    target, laid, new, dealer, calls = map(part.pop, ("target", "laid", "new", "dealer", "calls"))
    last = view.tricks[-1] if view.tricks else None
    last_trick = _played(last.cards, last.leader, last.winner, view) if last else []
    trick = _played(view.trick, (view.turn or 0) - len(view.trick), None, view)
    no_choice = {*view.legal_actions} - {two_handed.DeclareOut()} == {NO_MELD}
    return part | {
        "title": lobby.title(view.rules.name) or "Pinochle",
        "goal": lobby.goal(target, view.rules.max_deals),
        "deal": _deal_number(game),
        "result": results.result(game, view, place.names),
        "claim": _claim(game, place),
        "teams": team_names(place.names, view.rules.teams),
        "seats": [*_seats(view, place, dealer, calls, part["melds"])],
        "trick": trick or last_trick,
        "last_trick": last_trick,
        "recalled": {label: pr.to_data(held) for label, held in part["recalled"].items() if held},
        "hand": sorted(_hand(view, laid, new), key=lambda held: SUIT_ORDER.index(held["card"][1])),
        "bids": [action.amount for action in view.legal_actions if isinstance(action, pr.Bid)],
        "buttons": sorted(_buttons(game, view, place), key=lambda button: "quiet" in button),
        "prompt": "Nothing to meld" if no_choice else _prompt(view, place),
        "automatic": str(NO_MELD) if no_choice else None,  # a move that the page makes unasked
    }


def _deal_number(game: Game) -> int:
    """Count the deal whose cards are on the table, whether it is scored or not."""
    if game.result and game.result.reason == "resigned":
        game = pr.rewind(game, game.step - 1)
    unscored = game.turn is not None or (isinstance(game, pr.Game) and game.thrown_in is not None)
    return game.deals_played + unscored or 1


def _claim(game: Game, place: Place) -> dict[str, Any] | None:
    """Tell of a claim in this deal. Each card that was played after it took one step."""
    played = len(game.tricks) * game.rules.players + len(game.trick)
    for claim in place.claims:
        if 0 < game.step - claim.step < played:
            cards = pr.rewind(game, claim.step).hands[claim.seat]
            who = "You" if claim.seat == place.seat else place.names[claim.seat]
            return {"text": f"{who} claimed the rest, with", "cards": pr.to_data(cards)}
    return None


def _seats(
    view: View, place: Place, dealer: int, calls: Sequence[str], melds: Sequence[Any]
) -> Iterator[dict[str, Any]]:
    for seat, name in enumerate(place.names):
        team = seat % view.rules.teams
        tags = {
            "you": seat == view.seat,
            "partner": seat != view.seat and team == view.seat % view.rules.teams,
            "dealer": seat == dealer,
            "bot": seat not in place.people,
        }
        tricks = lobby.count(sum(trick.winner == seat for trick in view.tricks), "trick")
        status = f"Meld {melds[seat]['total']} · {tricks}" if melds else calls[seat]
        yield {"name": name, "team": team, "tags": [t for t in tags if tags[t]], "status": status}


def _played(cards: Sequence[pr.Card], leader: int, winner: int | None, view: View) -> list[Any]:
    seats = [(leader + place) % view.rules.players for place in range(len(cards))]
    return [
        {"seat": seat, "card": str(card), "won": seat == winner}
        for seat, card in zip(seats, cards, strict=True)
    ]


def _hand(view: View, laid: Iterable[pr.Card], new: Iterable[pr.Card]) -> Iterator[dict[str, Any]]:
    """Mark the cards that are *laid* on the table, the *new* ones, and those that may be played."""
    playable = {action.card for action in view.legal_actions if isinstance(action, pr.Play)}
    for card in laid:
        yield {"card": str(card), "playable": card in playable, "tabled": True}
    unmarked = Counter(new)
    for card in view.hand - laid:
        held = {"card": str(card), "playable": card in playable, "new": unmarked[card] > 0}
        if card in laid and card in playable:
            held["note"] = f"You had a {card.label} on the table too, and that one is played first."
        unmarked[card] -= 1
        yield held


def _buttons(game: Game, view: View, place: Place) -> Iterator[dict[str, Any]]:
    """A button with a question asks it before it acts."""
    for action in view.legal_actions:
        if button := part_for(view).button(action, view):
            yield {"action": str(action), **button}
    may_claim = isinstance(game, pr.Game) and not pr.why_illegal_claim(game, view.seat)
    if view.result:
        label = "Play again" if place.challenger is None else "Join the rematch"
        yield {"action": "rematch", "label": label}
    elif view.turn is None:
        yield {"action": "deal", "label": "Next deal"}
    elif may_claim and len(view.hand) > 1:
        yield {"action": "claim", "label": "Claim the rest", "quiet": True}


def _prompt(view: View, place: Place) -> str:
    if view.result and place.challenger is not None:
        mine = place.challenger == view.seat
        return f"{'You' if mine else place.names[place.challenger]} asked for a rematch."
    if view.turn is None and view.step < place.game.step:
        resigned = place.game.result and place.game.step == view.step + 1
        return "The game has been resigned." if resigned else "The next deal has begun."
    if view.turn is None:
        return "Game over" if view.result else ""
    # The library would list the cards to play or meld, which this page shows already.
    if view.turn == view.seat and view.phase is pr.Phase.PLAY:
        return "Your card" if view.trick else "Your lead"
    if view.turn == view.seat and view.phase is pr.Phase.MELD:
        return "Choose your meld"
    return pr.prompt(view, names=place.names)
