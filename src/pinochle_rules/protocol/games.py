"""The ``game.*`` operations, and the open games that they act on."""

import os
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from inspect import signature
from types import ModuleType
from typing import Any

from pinochle_rules import (
    Action,
    Event,
    IllegalAction,
    InvalidInput,
    Violation,
    apply,
    checks,
    dumps,
    events_for,
    loads,
    resign,
    rewind,
)
from pinochle_rules.engine.game import AnyGame, view_for
from pinochle_rules.engine.history import entries_of
from pinochle_rules.formats.game_types import game_type_of
from pinochle_rules.protocol.forms import (
    ACTION,
    ANY_RULES,
    CARDS,
    HAND,
    NULL,
    NUMBER,
    SCORES,
    SECONDS,
    SEED,
    list_of,
    string,
)
from pinochle_rules.protocol.operation import Operation
from pinochle_rules.protocol.results import VERDICT, AnyView, Result, Shape, under
from pinochle_rules.search.advice import Advice

MOST_OPEN_GAMES = 20_000
MOST_DEALS_HELD = 250_000
LONGEST_USUAL_DEAL = 250
"""In steps. A game of endless auctions counts as a deal for each so many."""


class OpenGames:
    """A referee's games by id. A game is replaced only once a request has been accepted."""

    def __init__(self) -> None:
        self._games: dict[str, AnyGame] = {}
        self._deals: dict[str, int] = {}
        self._deals_held = 0

    def new(self, rules: object, **start: Any) -> str:
        return self._open(_call("new_game", rules, rules, **start))

    def load(self, record: AnyGame) -> str:
        return self._open(record)

    def deal(self, game: str, **source: Any) -> Result:
        now = self._find(game)
        self._keep(game, _call("deal", now.rules, now, **source))
        return self._progress(game)

    def act(self, game: str, seat: int, action: Action, step: int | None = None) -> Result:
        return self._attempt(game, partial(apply, seat=seat, action=action), step)

    def claim(self, game: str, seat: int, step: int | None = None) -> Result:
        return self._attempt(game, lambda now: _call("claim", now.rules, now, seat=seat), step)

    def resign(self, game: str, seat: int, step: int | None = None) -> Result:
        return self._attempt(game, partial(resign, seat=seat), step)

    def rewind(self, game: str, step: int) -> Result:
        self._keep(game, rewind(self._find(game), step))
        return self._progress(game)

    def view(self, game: str, seat: int | None) -> Any:
        now = self._find(game)
        return view_for(now, seat)

    def events(self, game: str, seat: int | None, since: int = 0) -> tuple[Event, ...]:
        return events_for(self._find(game), seat, since=since)  # type: ignore

    def bot(self, game: str, seat: int, **thinking: Any) -> Any:
        player, view = self._player(game, seat)
        return player.choose_action(view, **thinking)

    def advise(self, game: str, seat: int, **thinking: Any) -> Any:
        player, view = self._player(game, seat)
        return player.advise(view, **thinking)

    def save(self, game: str) -> str:
        return dumps(self._find(game))

    def close(self, game: str) -> Result:
        self._find(game)
        del self._games[game]
        self._deals_held -= self._deals.pop(game)
        return {}

    def _player(self, game_id: str, seat: int) -> tuple[ModuleType, Any]:
        """Return the game's computer player, which is slow to import, and all that it may see."""
        view = self.view(game_id, seat)
        if seat != view.turn:
            turn = "nobody's" if view.turn is None else f"seat {view.turn}'s"
            raise InvalidInput(f"seat {seat} has nothing to choose: it is {turn} turn")
        return import_module("pinochle_rules.bots"), view

    def _attempt(self, game_id: str, move: Callable[[Any], AnyGame], step: int | None) -> Result:
        """Make a seat's move, if it is legal and was chosen at this step, and give the verdict."""
        now = self._find(game_id)
        try:
            after, violation = move(now), None
        except IllegalAction as error:
            after, violation = now, error.violation
        if step not in (None, now.step):
            message = f"That was chosen at step {step}, but the game is at {now.step}: look again."
            violation = Violation("stale_step", "turn.order", message)
        if violation is None:
            self._games[game_id] = after
        return VERDICT.write(violation) | self._progress(game_id)

    def _open(self, game: AnyGame) -> str:
        if len(self._games) >= MOST_OPEN_GAMES:
            raise InvalidInput(
                f"the limit of {MOST_OPEN_GAMES:,} open games is reached: end some with game.close"
            )
        # Not a counter: an id kept from before a restart must not find somebody else's game.
        game_id = os.urandom(16).hex()
        self._keep(game_id, game)
        return game_id

    def _keep(self, game_id: str, game: AnyGame) -> None:
        """Hold a game whose number of deals may have changed."""
        deals = max(len(entries_of(game)), game.step // LONGEST_USUAL_DEAL)
        held = self._deals_held - self._deals.get(game_id, 0) + deals
        if held > MOST_DEALS_HELD:
            raise InvalidInput(
                f"the open games would hold more than the limit of {MOST_DEALS_HELD:,} deals: "
                "end some with game.close"
            )
        self._games[game_id], self._deals[game_id], self._deals_held = game, deals, held

    def _find(self, game_id: str) -> AnyGame:
        if game_id not in self._games:
            raise InvalidInput(f"game {checks.show(game_id)} is not open in this referee")
        return self._games[game_id]

    def _progress(self, game_id: str) -> Result:
        game = self._games[game_id]
        return {"step": game.step, "turn": game.turn}


def _call(verb: str, rules: object, first: object, **arguments: Any) -> Any:
    """Call one of the verbs of the game that these rules are for, if it takes such arguments."""
    game_type = game_type_of(rules)
    if (function := getattr(import_module(game_type.module), verb, None)) is None:
        raise InvalidInput(f"{game_type.name} has no {verb}")
    for key in arguments:
        if key not in _signature(function).parameters:
            raise InvalidInput(f"{key} has no meaning in {game_type.name}")
    return function(first, **arguments)


def _advice(advice: tuple[Advice, ...]) -> list[Result]:
    return [{"action": str(a.action), "points": a.points, "reason": a.reason} for a in advice]


_signature = cache(signature)

_GAME = {"game": string("the id from game.new or game.load")}
_SEAT_OR_SPECTATOR = _GAME | {"seat": NUMBER | NULL}
_PROGRESS = {"step": int, "turn": int | None}
_SEAT = _GAME | {"seat": NUMBER}
_TO_CHOOSE = _SEAT | {"seed": SEED}
_THINKING = {"effort": NUMBER, "seconds": SECONDS}
_JUDGED = Shape({**VERDICT.keys, **_PROGRESS})

GAME_OPERATIONS = {
    "game.new": Operation(
        OpenGames.new,
        {"rules": ANY_RULES},
        under("game", str),
        optional={"scores": SCORES}
        | dict.fromkeys(["dealer", "deals_played", "throw_ins", "target"], NUMBER),
    ),
    "game.load": Operation(
        OpenGames.load,
        {"record": string("the text from game.save", partial(loads, any_game=True))},
        under("game", str),
    ),
    "game.deal": Operation(
        OpenGames.deal,
        _GAME,
        Shape(_PROGRESS),
        optional={"seed": SEED, "deck": CARDS, "hands": list_of(HAND)},
    ),
    "game.act": Operation(OpenGames.act, _SEAT | {"action": ACTION}, _JUDGED, {"step": NUMBER}),
    "game.claim": Operation(OpenGames.claim, _SEAT, _JUDGED, {"step": NUMBER}),
    "game.resign": Operation(OpenGames.resign, _SEAT, _JUDGED, {"step": NUMBER}),
    "game.rewind": Operation(OpenGames.rewind, _GAME | {"step": NUMBER}, Shape(_PROGRESS)),
    "game.view": Operation(OpenGames.view, _SEAT_OR_SPECTATOR, under("view", AnyView)),
    "game.events": Operation(
        OpenGames.events,
        _SEAT_OR_SPECTATOR,
        under("events", tuple[Event, ...]),
        optional={"since": NUMBER},
    ),
    "game.bot": Operation(OpenGames.bot, _TO_CHOOSE, under("action", Action), _THINKING),
    "game.advise": Operation(
        OpenGames.advise, _TO_CHOOSE, under("advice", tuple[Advice, ...], _advice), _THINKING
    ),
    "game.save": Operation(OpenGames.save, _GAME, under("record", str)),
    "game.close": Operation(OpenGames.close, _GAME, Shape({})),
}
