"""The ``game.*`` operations, and the open games that they act on."""

import os
from typing import Any

from pinochle_rules import (
    Action,
    Event,
    Game,
    IllegalAction,
    InvalidInput,
    View,
    Violation,
    apply,
    checks,
    deal,
    dumps,
    events_for,
    loads,
    new_game,
    view_for,
)
from pinochle_rules.common.history import entries_of
from pinochle_rules.common.shuffle import Seed
from pinochle_rules.protocol.forms import (
    ACTION,
    CARDS,
    HAND,
    NULL,
    NUMBER,
    RULES,
    SCORES,
    SEED,
    list_of,
    string,
)
from pinochle_rules.protocol.operation import Operation
from pinochle_rules.protocol.results import VERDICT, Result, Shape, under

MOST_OPEN_GAMES = 20_000
MOST_DEALS_HELD = 250_000
LONGEST_USUAL_DEAL = 250
"""In steps. A game of endless auctions counts as a deal for each so many."""


class OpenGames:
    """A referee's games by id. A game is replaced only once a request has been accepted."""

    def __init__(self) -> None:
        self._games: dict[str, Game] = {}
        self._deals: dict[str, int] = {}
        self._deals_held = 0

    def new(self, **start: Any) -> str:
        return self._open(new_game(**start))

    def load(self, record: Game) -> str:
        return self._open(record)

    def deal(self, game: str, **source: Any) -> Result:
        self._keep(game, deal(self._find(game), **source))
        return self._progress(game)

    def act(self, game: str, seat: int, action: Action, step: int | None = None) -> Result:
        now = self._find(game)
        try:
            after, violation = apply(now, seat, action), None
        except IllegalAction as error:
            after, violation = now, error.violation
        if step not in (None, now.step):
            message = f"That was chosen at step {step}, but the game is at {now.step}: look again."
            violation = Violation("stale_step", "turn.order", message)
        if violation is None:
            self._games[game] = after
        return VERDICT.write(violation) | self._progress(game)

    def view(self, game: str, seat: int | None) -> View:
        return view_for(self._find(game), seat)

    def events(self, game: str, seat: int | None, since: int = 0) -> tuple[Event, ...]:
        return events_for(self._find(game), seat, since=since)

    def bot(self, game: str, seat: int, seed: Seed, effort: int = 0) -> Action:
        from pinochle_rules.bots import choose_action  # slow to import for every command

        view = self.view(game, seat)
        if seat != view.turn:
            turn = "nobody's" if view.turn is None else f"seat {view.turn}'s"
            raise InvalidInput(f"seat {seat} has nothing to choose: it is {turn} turn")
        return choose_action(view, seed, effort=effort)

    def save(self, game: str) -> str:
        return dumps(self._find(game))

    def close(self, game: str) -> Result:
        self._find(game)
        del self._games[game]
        self._deals_held -= self._deals.pop(game)
        return {}

    def _open(self, game: Game) -> str:
        if len(self._games) >= MOST_OPEN_GAMES:
            raise InvalidInput(
                f"the limit of {MOST_OPEN_GAMES:,} open games is reached: end some with game.close"
            )
        # Not a counter: an id kept from before a restart must not find somebody else's game.
        game_id = os.urandom(16).hex()
        self._keep(game_id, game)
        return game_id

    def _keep(self, game_id: str, game: Game) -> None:
        """Hold a game whose number of deals may have changed."""
        deals = max(len(entries_of(game)), game.step // LONGEST_USUAL_DEAL)
        held = self._deals_held - self._deals.get(game_id, 0) + deals
        if held > MOST_DEALS_HELD:
            raise InvalidInput(
                f"the open games would hold more than the limit of {MOST_DEALS_HELD:,} deals: "
                "end some with game.close"
            )
        self._games[game_id], self._deals[game_id], self._deals_held = game, deals, held

    def _find(self, game_id: str) -> Game:
        if game_id not in self._games:
            raise InvalidInput(f"game {checks.show(game_id)} is not open in this referee")
        return self._games[game_id]

    def _progress(self, game_id: str) -> Result:
        game = self._games[game_id]
        return {"step": game.step, "turn": game.turn}


_GAME = {"game": string("the id from game.new or game.load")}
_SEAT_OR_SPECTATOR = _GAME | {"seat": NUMBER | NULL}
_PROGRESS = {"step": int, "turn": int | None}

GAME_OPERATIONS = {
    "game.new": Operation(
        OpenGames.new,
        {"rules": RULES},
        under("game", str),
        optional={"dealer": NUMBER, "scores": SCORES, "deals_played": NUMBER, "throw_ins": NUMBER},
    ),
    "game.load": Operation(
        OpenGames.load, {"record": string("the text from game.save", loads)}, under("game", str)
    ),
    "game.deal": Operation(
        OpenGames.deal,
        _GAME,
        Shape(_PROGRESS),
        optional={"seed": SEED, "deck": CARDS, "hands": list_of(HAND)},
    ),
    "game.act": Operation(
        OpenGames.act,
        _GAME | {"seat": NUMBER, "action": ACTION},
        Shape({**VERDICT.keys, **_PROGRESS}),
        optional={"step": NUMBER},
    ),
    "game.view": Operation(OpenGames.view, _SEAT_OR_SPECTATOR, under("view", View)),
    "game.events": Operation(
        OpenGames.events,
        _SEAT_OR_SPECTATOR,
        under("events", tuple[Event, ...]),
        optional={"since": NUMBER},
    ),
    "game.bot": Operation(
        OpenGames.bot,
        _GAME | {"seat": NUMBER, "seed": SEED},
        under("action", Action),
        optional={"effort": NUMBER},
    ),
    "game.save": Operation(OpenGames.save, _GAME, under("record", str)),
    "game.close": Operation(OpenGames.close, _GAME, Shape({})),
}
