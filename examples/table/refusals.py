"""What the server says when it says no."""

import re
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from pydantic import BaseModel
from store import MovedOn, UnknownToken

import pinochle_rules as pr

MEANINGS = {
    400: "The request is malformed.",
    403: "No seat has this link.",
    409: "The table has moved on since you chose that.",
    422: "The rules do not allow the move.",
}
NO_SUCH_PAGE = """<!doctype html><title>Pinochle</title>
<meta name="viewport" content="width=device-width"><link rel="stylesheet" href="/base.css">
<p class="paper">There is no such page. If a friend sent you a seat's link, open all of it, with
the part after the #. Or <a href="/">go to the lobby</a>, which lists your tables."""


class Refusal(BaseModel):
    detail: str
    violation: dict[str, Any] | None = None


def may_refuse(*statuses: int) -> dict[int | str, Any]:
    """Describe a route's refusals. With a default among them, FastAPI adds no 422 of its own."""
    described = {status: {"description": MEANINGS[status], "model": Refusal} for status in statuses}
    return described | {"default": {"description": "The server has a fault."}}


def refuse(status: int, detail: str = "", **more: Any) -> JSONResponse:
    return JSONResponse({"detail": detail or MEANINGS[status], **more}, status)


def explain_refusals(app: FastAPI) -> None:
    @app.exception_handler(404)
    def lost(request: Request, _: Exception) -> Response:
        path = request.scope["path"]
        if path.startswith("/api/"):
            return refuse(404, f"There is no {request.method} route here: see /openapi.json.")
        if link := re.search(r"[\w-]{32}", path, re.ASCII):  # it has lost its "#"
            return RedirectResponse(f"/#{link[0]}")
        return HTMLResponse(NO_SUCH_PAGE, 404)

    app.add_exception_handler(RequestValidationError, lambda _, error: refuse(400, _fault(error)))
    app.add_exception_handler(pr.PinochleError, lambda _, error: refuse(400, str(error)))
    app.add_exception_handler(UnknownToken, lambda *_: refuse(403))
    app.add_exception_handler(MovedOn, lambda *_: refuse(409))


def _fault(error: RequestValidationError) -> str:
    fault = error.errors()[0]
    part, *path = fault["loc"]
    if fault["type"] == "json_invalid":
        return f"The body is not JSON: see character {path[0] + 1}."
    if not path:
        return "The body must be a JSON object, sent as application/json."
    where = f"{'.'.join(map(str, path)).removesuffix('.[key]')!a} in the {part}"
    return f"Give {where}." if fault["type"] == "missing" else f"{where}: {fault['msg']}."
