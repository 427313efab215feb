"""The ``game.*`` operations, and the open games that they act on."""

import os
from collections.abc import Callable
from functools import partial
from threading import Lock
from typing import Annotated, TypedDict

from attrs import asdict

import pinochle_rules as pr
from pinochle_rules import Action, InvalidInput, to_data, two_handed
from pinochle_rules.protocol.operation import (
    VERDICT,
    AnyRules,
    Cards,
    Hand,
    Names,
    Number,
    Operations,
    Result,
    Scores,
    Seed,
    verdict,
)

MOST_OPEN_GAMES = 20_000
MOST_DEALS_HELD = 250_000
LONGEST_USUAL_DEAL = 250
"""In steps. A game of endless auctions counts as a deal for each so many."""

OPERATIONS = Operations()
operation = OPERATIONS.add

Game = pr.Game | two_handed.Game
SavedGame = Annotated[Game, str, partial(pr.loads, any_game=True)]
PROGRESS = {"step": int, "turn": int | None}


class Advice(TypedDict):
    action: Action
    points: float
    reason: str
    standard_error: float


class OpenGames:
    """A referee's games by id. A game is replaced only once a request has been accepted.

    A request that changes a game holds the lock from finding it to replacing it. One that only
    reads a game needs none, since games are immutable.
    """

    def __init__(self) -> None:
        self._lock = Lock()
        self._games: dict[str, Game] = {}
        self._deals: dict[str, int] = {}
        self._deals_held = 0

    @operation("game.new", game=str)
    def new(
        self,
        rules: AnyRules,
        scores: Scores | None = None,
        dealer: Number = 0,
        deals_played: Number = 0,
        throw_ins: Number = 0,
        target: Number | None = None,
    ) -> Result:
        game = pr.new_game(
            rules,
            dealer=dealer,
            scores=scores,
            deals_played=deals_played,
            throw_ins=throw_ins,
            target=target,
        )
        return self.load(game)

    @operation("game.load", game=str)
    def load(self, record: SavedGame) -> Result:
        # Not a counter: an id kept from before a restart must not find somebody else's game.
        game_id = os.urandom(16).hex()
        with self._lock:
            if len(self._games) >= MOST_OPEN_GAMES:
                limit = f"the limit of {MOST_OPEN_GAMES:,} open games"
                raise InvalidInput(f"{limit} is reached: end some with game.close")
            self._keep(game_id, record)
        return {"game": game_id}

    @operation("game.from_text", game=str, names=Names)
    def from_text(self, text: str) -> Result:
        transcript = pr.from_text(text)
        return self.load(transcript.game) | {"names": [*transcript.names]}

    @operation("game.deal", **PROGRESS)
    def deal(
        self,
        game: str,
        seed: Seed | None = None,
        deck: Cards | None = None,
        hands: tuple[Hand, ...] | None = None,
    ) -> Result:
        with self._lock:
            self._keep(game, pr.deal(self._find(game), seed=seed, deck=deck, hands=hands))
            return self._progress(game)

    @operation("game.act", **VERDICT, **PROGRESS)
    def act(self, game: str, seat: Number, action: Action, step: Number | None = None) -> Result:
        return self._attempt(game, lambda now: pr.apply(now, seat, action), step)

    @operation("game.claim", **VERDICT, **PROGRESS)
    def claim(self, game: str, seat: Number, step: Number | None = None) -> Result:
        return self._attempt(game, lambda now: pr.claim(now, seat), step)

    @operation("game.resign", **VERDICT, **PROGRESS)
    def resign(self, game: str, seat: Number, step: Number | None = None) -> Result:
        return self._attempt(game, lambda now: pr.resign(now, seat), step)

    @operation("game.rewind", **PROGRESS)
    def rewind(self, game: str, step: Number) -> Result:
        with self._lock:
            self._keep(game, pr.rewind(self._find(game), step))
            return self._progress(game)

    @operation("game.view", view=pr.View | two_handed.View)
    def view(self, game: str, seat: Number | None) -> Result:
        return {"view": to_data(pr.view_for(self._find(game), seat))}

    @operation("game.events", events=tuple[pr.Event, ...])
    def events(self, game: str, seat: Number | None, since: Number = 0) -> Result:
        return {"events": to_data(pr.events_for(self._find(game), seat, since=since))}

    @operation("game.describe", sentences=tuple[str, ...], step=int)
    def describe(
        self, game: str, seat: Number | None, since: Number = 0, names: Names | None = None
    ) -> Result:
        now = self._find(game)
        events = pr.events_for(now, seat, since=since)
        sentences = [pr.describe(event, now.rules, names=names, you=seat) for event in events]
        return {"sentences": sentences, "step": now.step}

    @operation("game.prompt", text=str, step=int)
    def prompt(self, game: str, seat: Number | None, names: Names | None = None) -> Result:
        view = pr.view_for(self._find(game), seat)
        return {"text": pr.prompt(view, names=names), "step": view.step}

    @operation("game.parse_action", action=Action)
    def parse_action(self, game: str, seat: Number, text: str) -> Result:
        return {"action": str(pr.parse_action(text, pr.view_for(self._find(game), seat)))}

    @operation("game.bot", action=Action)
    def bot(
        self,
        game: str,
        seat: Number,
        seed: Seed,
        effort: Number = 0,
        seconds: float | None = None,
        among: tuple[Action, ...] | None = None,
    ) -> Result:
        from pinochle_rules import bots  # slow to import

        view = self._view_to_choose_from(game, seat)
        action = bots.choose_action(view, seed, effort=effort, seconds=seconds, among=among)
        return {"action": str(action)}

    @operation("game.advise", advice=tuple[Advice, ...])
    def advise(
        self,
        game: str,
        seat: Number,
        seed: Seed,
        effort: Number = 20,
        seconds: float | None = None,
        among: tuple[Action, ...] | None = None,
    ) -> Result:
        from pinochle_rules import bots  # slow to import

        view = self._view_to_choose_from(game, seat)
        advice = bots.advise(view, seed, effort=effort, seconds=seconds, among=among)
        return {"advice": [asdict(each) | {"action": str(each.action)} for each in advice]}

    @operation("game.save", record=str)
    def save(self, game: str) -> Result:
        return {"record": pr.dumps(self._find(game))}

    @operation("game.to_text", text=str)
    def to_text(self, game: str, names: Names | None = None) -> Result:
        return {"text": pr.to_text(self._find(game), names)}

    @operation("game.close")
    def close(self, game: str) -> Result:
        with self._lock:
            self._find(game)
            del self._games[game]
            self._deals_held -= self._deals.pop(game)
        return {}

    def _view_to_choose_from(self, game_id: str, seat: int) -> pr.View | two_handed.View:
        view = pr.view_for(self._find(game_id), seat)
        if seat != view.turn:
            turn = "nobody's" if view.turn is None else f"seat {view.turn}'s"
            raise InvalidInput(f"seat {seat} has nothing to choose: it is {turn} turn")
        return view

    def _attempt(self, game_id: str, move: Callable[[Game], Game], step: int | None) -> Result:
        """Make a seat's move, if it is legal and was chosen at this step, and give the verdict."""
        with self._lock:
            now = self._find(game_id)
            try:
                after, violation = move(now), None
            except pr.IllegalAction as error:
                after, violation = now, error.violation
            if step not in (None, now.step):
                late = f"That was chosen at step {step}, but the game is at {now.step}: look again."
                violation = pr.Violation("stale_step", "turn.order", late)
            if violation is None:
                self._games[game_id] = after
            return verdict(violation) | self._progress(game_id)

    def _keep(self, game_id: str, game: Game) -> None:
        """Hold a game whose number of deals may have changed."""
        deals = max(_deals_in(game), game.step // LONGEST_USUAL_DEAL)
        held = self._deals_held - self._deals.get(game_id, 0) + deals
        if held > MOST_DEALS_HELD:
            raise InvalidInput(
                f"the open games would hold more than the limit of {MOST_DEALS_HELD:,} deals: "
                "end some with game.close"
            )
        self._games[game_id], self._deals[game_id], self._deals_held = game, deals, held

    def _find(self, game_id: str) -> Game:
        if (game := self._games.get(game_id)) is None:
            raise InvalidInput(f"game {game_id[:60]!r} is not open in this referee")
        return game

    def _progress(self, game_id: str) -> Result:
        game = self._games[game_id]
        return {"step": game.step, "turn": game.turn}


def _deals_in(game: Game) -> int:
    """Count the deals that a game remembers: those scored, those thrown in, and any in progress."""
    thrown_in = game.throw_ins - pr.rewind(game, 0).throw_ins if isinstance(game, pr.Game) else 0
    return len(game.score_sheet) + thrown_in + (game.turn is not None)
