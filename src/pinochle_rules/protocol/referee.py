"""Answering requests, as data or as lines of JSON."""

import json
import reprlib
from collections.abc import Iterator, Mapping
from typing import IO

from pinochle_rules import InvalidInput, PinochleError, __version__
from pinochle_rules.formats import parse_json, read_arguments
from pinochle_rules.protocol import auction, games, tools, two_handed
from pinochle_rules.protocol.operation import Result

LONGEST_LINE = 1_000_000
"""In bytes, without the line's ending."""


@tools.operation("version", version=str, operations=tuple[str, ...])
def version() -> Result:
    return {"version": __version__, "operations": [*EVERY_OPERATION]}


OPERATIONS = auction.OPERATIONS | two_handed.OPERATIONS
"""Those that the conformance cases ask. Each is about one rule, and keeps nothing."""
EVERY_OPERATION = OPERATIONS | tools.OPERATIONS | games.OPERATIONS


class Referee:
    """Answers the protocol's requests, and keeps the games that they open.

    Threads may share one. Each move is made whole or not at all, and a bot that is thinking holds
    up no other request.

    >>> Referee().answer({"id": 1, "op": "team", "seat": 3, "rules": "big-mike"})
    {'id': 1, 'result': {'team': 1}}
    """

    def __init__(self) -> None:
        self._games = games.OpenGames()

    def answer(self, request: Mapping[str, object]) -> Result:
        """Return the reply to a request. A bad request gets an ``error``, and raises nothing."""
        if not isinstance(request, (dict, Mapping)):
            return _error(None, "a request must be an object")
        arguments = dict(request)
        request_id, op = arguments.pop("id", None), arguments.pop("op", None)
        if not (request_id is None or type(request_id) in (str, int)):
            return _error(None, "id must be a string or a whole number")
        if not isinstance(op, str):
            return _error(request_id, "op is missing" if op is None else "op must be text")
        if op not in EVERY_OPERATION:
            message = f"op must be one of {', '.join(EVERY_OPERATION)}, not {reprlib.repr(op)}"
            return _error(request_id, message, "unsupported")
        function = EVERY_OPERATION[op].function
        try:
            given = read_arguments(function, arguments)
            result = function(self._games, **given) if op in games.OPERATIONS else function(**given)
        except PinochleError as fault:
            return _error(request_id, str(fault))
        return {"id": request_id, "result": result}

    def answer_line(self, line: str | bytes) -> str:
        """Do the same with a line of JSON. The reply has no line ending."""
        try:
            request = parse_json(line, "the line", LONGEST_LINE)
        except InvalidInput as fault:
            return json.dumps(_error(None, str(fault)))
        return json.dumps(self.answer(request))


def _error(request_id: object, message: str, kind: str = "invalid_input") -> Result:
    return {"id": request_id, "error": {"type": kind, "message": message}}


def serve(requests: IO[bytes], replies: IO[str]) -> None:
    """Have a new referee reply to each line as soon as it arrives, until the input ends.

    >>> import io, sys
    >>> serve(io.BytesIO(b'{"id": 1, "op": "team", "rules": "big-mike", "seat": 3}'), sys.stdout)
    {"id": 1, "result": {"team": 1}}
    """
    referee = Referee()
    for line in read_lines(requests):
        replies.write(referee.answer_line(line) + "\n")
        replies.flush()


def read_lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Yield each line that is not blank. Of one past the limit, yield just enough to be refused.

    >>> import io
    >>> [line.strip() for line in read_lines(io.BytesIO(b"{}\\n\\n[]"))]
    [b'{}', b'[]']
    """
    while part := stream.readline(LONGEST_LINE + len(b"\r\n")):
        line = part.removesuffix(b"\n").removesuffix(b"\r")
        while part.isspace() and not part.endswith(b"\n"):
            part = stream.readline(LONGEST_LINE)
        if part.strip():
            yield line
        while part and not part.endswith(b"\n"):
            part = stream.readline(LONGEST_LINE)
