"""Answering requests, one line of JSON at a time."""

import json
from collections.abc import Mapping
from typing import IO, Any

from pinochle_rules import InvalidInput, PinochleError, checks
from pinochle_rules.protocol.games import GAME_OPERATIONS, OpenGames
from pinochle_rules.protocol.lines import parse_line, read_lines
from pinochle_rules.protocol.operations import OPERATIONS
from pinochle_rules.protocol.results import Result
from pinochle_rules.protocol.wording import in_json


def serve(requests: IO[bytes], replies: IO[str]) -> None:
    """Reply to each line as soon as it arrives, until the input ends."""
    games = OpenGames()
    for line in read_lines(requests):
        replies.write(json.dumps(reply_to(line, games)) + "\n")
        replies.flush()


def reply_to(line: bytes, games: OpenGames | None = None) -> dict[str, Any]:
    """Answer one line. Without *games*, no game outlasts the request."""
    request_id = None
    try:
        if not isinstance(request := parse_line(line), dict):
            raise InvalidInput(f"a request must be an object, not {checks.show(request)}")
        if not (request.get("id") is None or type(request["id"]) in (str, int)):
            raise InvalidInput("id must be a string or a whole number")
        request_id, op = request.pop("id", None), request.pop("op", None)
        if op is None:
            raise InvalidInput("op is missing")
        if not isinstance(op, str):
            raise InvalidInput(f"op must be text, not {checks.show(op)}")
        if op in OPERATIONS or op in GAME_OPERATIONS:
            return {"id": request_id, "result": answer(op, request, games)}
        known = checks.either([*OPERATIONS, *GAME_OPERATIONS])
        error = {"type": "unsupported", "message": f"op must be {known}, not {checks.show(op)}"}
    except PinochleError as fault:
        error = {"type": "invalid_input", "message": in_json(str(fault))}
    return {"id": request_id, "error": error}


def answer(op: str, arguments: Mapping[str, Any], games: OpenGames | None = None) -> Result:
    if op in GAME_OPERATIONS:
        return GAME_OPERATIONS[op].answer(arguments, games or OpenGames())
    return OPERATIONS[op].answer(arguments)
