"""The table's HTTP API, and its page."""

import json
import mimetypes
import secrets
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import Annotated, Any, Literal

import attrs
import auction_game
import results
import thinking
from anyio import to_thread
from fastapi import Depends, FastAPI, Header, HTTPException, Response
from fastapi.staticfiles import StaticFiles
from lobby import HouseRule, offer, with_house_rules
from players import LONGEST_NAME, name_everyone, renamed
from pydantic import BaseModel, Field, StrictInt, StringConstraints
from refusals import explain_refusals, may_refuse, refuse
from scene import part_for, scene
from store import HOST, Game, Move, MovedOn, Place, Rules, Store

import pinochle_rules as pr

Token = Annotated[str, Header(alias="Seat-Token")]
Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_NAME)]

# A browser blocks a script or a style sheet of any other type, whatever this system may call it.
PAGE_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}


class NewTable(BaseModel):
    rules: str
    friends: set[Literal[1, 2, 3, 4, 5, 6, 7]] = set()  # whoever opens the table has seat 0
    names: dict[int, Name] = {}  # by seat
    effort: Annotated[StrictInt, Field(ge=0, le=100)] = 0
    house_rules: set[HouseRule] = set()


class NewMove(BaseModel):
    step: StrictInt  # the step at which the player chose this
    action: str  # an action string, "deal", "claim" or "resign"


class NewName(BaseModel):
    name: Name


def report(place: Place, step: int | None, since: int | None, brief: bool) -> str:
    latest = place.game
    game = latest if step is None else pr.rewind(latest, min(step, latest.step))
    events = () if since is None else pr.events_for(game, place.seat, since=since)
    view = pr.view_for(game, place.seat)
    answer = {
        "view": pr.to_data(attrs.evolve(view, score_sheet=()) if brief else view),
        "events": pr.to_data(events),
        "latest": latest.step,
        "people": place.people,
        **part_for(view).tallies(view),
        "scene": scene(game, view, place),
    }
    return json.dumps(answer, separators=(",", ":"))


async def first_deal(rules: Rules, people: Sequence[int], effort: int) -> Game:
    game = pr.new_game(rules, dealer=secrets.randbelow(rules.players))
    game, _ = await thinking.let_bots_play(pr.deal(game), people, effort)
    return game


def create_app(store: Store, rule_sets: Mapping[str, Rules]) -> FastAPI:
    app = FastAPI(title="Pinochle table", docs_url=None, redoc_url=None)
    cached_report = lru_cache(maxsize=256)(report)  # most polls find that nothing has changed

    def seated(token: Token) -> Place:
        place = store.read(token)  # before 0.4.0, names were stored as typed: alike, or empty
        return attrs.evolve(place, names=name_everyone(place.names))

    Seated = Annotated[Place, Depends(seated)]

    @app.get("/api/rules")
    def rule_names() -> list[str]:
        return list(rule_sets)

    @app.get("/api/lobby")
    def lobby() -> dict[str, Any]:
        offered = [offer(name, rules) for name, rules in rule_sets.items()]
        return {"rules": offered, "strengths": thinking.STRENGTHS}

    @app.post("/api/tables", responses=may_refuse(400))
    async def open_table(wanted: NewTable) -> dict[int, str]:
        if wanted.rules not in rule_sets:
            raise HTTPException(400, f"Choose one of these rules: {', '.join(rule_sets)}.")
        rules = with_house_rules(rule_sets[wanted.rules], wanted.rules, wanted.house_rules)
        if not {*wanted.friends, *wanted.names} <= set(range(rules.players)):
            raise HTTPException(400, f"These rules have only the seats 0 to {rules.players - 1}.")
        people = [HOST, *sorted(wanted.friends)]
        game = await first_deal(rules, people, wanted.effort)
        names = name_everyone([wanted.names.get(seat, "") for seat in range(rules.players)])
        by_seat = dict(enumerate(names))
        return await to_thread.run_sync(store.create, game, people, by_seat, wanted.effort)

    @app.get("/api/table", responses=may_refuse(400, 403))
    def look(
        place: Seated, step: int | None = None, since: int | None = None, brief: bool = False
    ) -> Response:
        """Show the table now or, for a page that is animating its way there, at an earlier step."""
        return Response(cached_report(place, step, since, brief), media_type="application/json")

    @app.post("/api/moves", responses=may_refuse(400, 403, 409, 422))
    async def move(place: Seated, sent: NewMove) -> dict[str, int]:
        """Make a move, and the bots' after it. No lock is held while they think."""
        seed = secrets.token_hex(32) if sent.action == "deal" else None
        mine = Move(sent.step, place.seat, sent.action, seed)
        try:
            game = mine.made_in(place.game)
        except pr.IllegalAction as error:
            why = pr.describe(error.violation, place.game.rules, names=place.names, you=place.seat)
            return refuse(422, why, violation=pr.to_data(error.violation))
        game, theirs = await thinking.let_bots_play(game, place.people, place.effort)
        await to_thread.run_sync(store.save, place, [mine, *theirs])
        return {"step": game.step}

    @app.get("/api/hint", responses=may_refuse(400, 403, 409))
    async def hint(place: Seated, step: int) -> dict[str, str]:
        if step != place.game.step:
            raise MovedOn
        advice = await thinking.best_advice(place.view)
        return {"action": str(advice.action), "reason": advice.reason}

    @app.get("/api/meld", responses=may_refuse(400, 403))
    def meld(place: Seated, cards: str = "") -> dict[str, Any]:
        """Say what the cards picked would be worth, where players declare their own meld."""
        if not isinstance(place.game, pr.Game):
            raise HTTPException(400, "Two-handed melds are not picked: the view lists them.")
        return auction_game.worth(pr.parse_cards(cards), place.view)

    @app.get("/api/sheet", responses=may_refuse(400, 403))
    def sheet(place: Seated) -> list[dict[str, Any]]:
        return results.sheet(place.view, place.names)

    @app.get("/api/transcript", responses=may_refuse(400, 403))
    def transcript(place: Seated, deal: int) -> dict[str, str]:
        return {"text": results.transcript(place.game, deal, place.names)}

    @app.get("/api/links", responses=may_refuse(400, 403))
    def links(place: Seated, token: Token) -> dict[int, str]:
        """A seat's token shows its hand, so only the host gets any but their own."""
        return store.tokens(place, token) if place.seat == HOST else {place.seat: token}

    @app.post("/api/name", responses=may_refuse(400, 403))
    def rename(place: Seated, token: Token, sent: NewName) -> NewName:
        """Take a name, with a number after it if another seat has that one."""
        store.rename(place, partial(renamed, place.seat, sent.name))
        return NewName(name=store.read(token).names[place.seat])

    @app.post("/api/rematch", responses=may_refuse(400, 403))
    async def rematch(place: Seated, token: Token) -> dict[str, str]:
        """Sit at the table's next game. The first to ask for it starts it."""
        if not place.game.result:
            raise HTTPException(400, "A rematch has to wait until this game is over.")
        game = await first_deal(place.game.rules, place.people, place.effort)
        return {"token": await to_thread.run_sync(store.rematch, place, token, game)}

    explain_refusals(app)
    for suffix, kind in PAGE_TYPES.items():
        mimetypes.add_type(kind, suffix)
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True))
    return app
