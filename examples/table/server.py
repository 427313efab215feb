"""A Pinochle table in the browser, against bots or friends."""

import argparse
import secrets
import socket
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import attrs
import uvicorn
from fastapi import FastAPI, Header, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, StrictInt
from store import Place, Store, UnknownToken

import pinochle_rules as pr
from pinochle_rules import bots

Token = Annotated[str, Header(alias="Seat-Token")]


class NewTable(BaseModel):
    rules: str
    friends: set[Literal[1, 2, 3]] = set()  # whoever opens the table has seat 0


class Move(BaseModel):
    step: StrictInt  # the step at which the player chose this
    action: str  # an action string, or "deal"


def let_bots_play(game: pr.Game, people: list[int]) -> pr.Game:
    while (seat := game.turn) is not None and seat not in people:
        game = pr.apply(game, seat, bots.choose_action(pr.view_for(game, seat), game.step))
    return game


def tallies(view: pr.View) -> dict[str, Any]:
    """Do the sums that a player would: their meld under each trump, and the counters taken."""
    counters = [0, 0]
    for trick in view.tricks:
        counters[pr.team_of(trick.winner, view.rules)] += pr.count_counters(trick.cards, view.rules)
    meld_if = {str(suit): pr.score_meld(view.hand, suit, view.rules).total for suit in pr.Suit}
    return {"counters": counters, "meld_if": meld_if}


def create_app(store: Store, rule_sets: Mapping[str, pr.RuleSet]) -> FastAPI:
    app = FastAPI(title="Pinochle table", docs_url=None, redoc_url=None)

    @app.get("/api/rules")
    def rule_names() -> list[str]:
        return list(rule_sets)

    @app.post("/api/tables")
    def open_table(wanted: NewTable) -> dict[int, str]:
        if wanted.rules not in rule_sets:
            raise HTTPException(400, f"Choose one of these rules: {', '.join(rule_sets)}.")
        people = [0, *sorted(wanted.friends)]
        rules = attrs.evolve(rule_sets[wanted.rules], name=wanted.rules)
        game = pr.new_game(rules, dealer=secrets.randbelow(4))
        return store.create(let_bots_play(pr.deal(game), people), people)  # no seed to guess

    @app.get("/api/table")
    def look(token: Token, step: int | None = None, since: int | None = None) -> dict[str, Any]:
        """Show the table now or, for a page that is animating its way there, at an earlier step."""
        _, latest, seat, people = store.read(token)
        game = latest if step is None else pr.rewind(latest, min(step, latest.step))
        events = () if since is None else pr.events_for(game, seat, since=since)
        view = pr.view_for(game, seat)
        return {
            "view": pr.to_data(view),
            "events": pr.to_data(events),
            "latest": latest.step,
            "people": people,
            **tallies(view),
        }

    @app.post("/api/moves")
    def move(token: Token, sent: Move) -> dict[str, int]:
        def change(place: Place) -> pr.Game:
            if sent.step != place.game.step:
                raise HTTPException(409, "The table has moved on since you chose that.")
            if sent.action == "deal":
                return let_bots_play(pr.deal(place.game), place.people)
            game = pr.apply(place.game, place.seat, pr.parse_action(sent.action))
            return let_bots_play(game, place.people)

        return {"step": store.update(token, change).step}

    @app.exception_handler(pr.PinochleError)
    def refused(_: Request, error: pr.PinochleError) -> JSONResponse:
        if isinstance(error, pr.IllegalAction):
            return JSONResponse(
                {"detail": str(error), "violation": pr.to_data(error.violation)}, 422
            )
        return JSONResponse({"detail": str(error)}, 400)

    @app.exception_handler(RequestValidationError)
    def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        fault = error.errors()[0]
        return JSONResponse({"detail": f"{fault['loc'][-1]!a}: {fault['msg']}"}, 400)

    @app.exception_handler(UnknownToken)
    def unknown(_: Request, error: UnknownToken) -> JSONResponse:
        return JSONResponse({"detail": "No seat has this link."}, 403)

    app.mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True))
    return app


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rule_files", nargs="*", help="house rules to offer beside the presets")
    parser.add_argument("--host", default="127.0.0.1", help="an address that friends can reach")
    parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")
    parser.add_argument("--database", default="table.sqlite3")
    args = parser.parse_args()
    try:
        rule_sets = dict(pr.PRESETS)
        for path in args.rule_files:
            rules = pr.load_rules(path)
            if rule_sets.setdefault(rules.name or path, rules) != rules:
                parser.error(f"{path}: other rules already have the name {rules.name or path!r}")
        store = Store(args.database)
        listener = socket.create_server((args.host, args.port))
    except (pr.PinochleError, sqlite3.Error, OSError, OverflowError) as error:
        parser.error(str(error))

    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    app = create_app(store, rule_sets)
    print(f"The table is at http://{args.host}:{listener.getsockname()[1]}/", flush=True)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


if __name__ == "__main__":
    main()
