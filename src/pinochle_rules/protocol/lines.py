"""Cutting a stream into the protocol's lines, whether they are requests or replies."""

from collections.abc import Iterator
from typing import IO, Any

from pinochle_rules.formats.text import as_text, parse_json

LONGEST_LINE = 1_000_000
"""In bytes, without the line's ending."""


def read_lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Yield each line that is not blank. Of one past the limit, yield just enough to be refused."""
    while part := stream.readline(LONGEST_LINE + len(b"\r\n")):
        line = part.removesuffix(b"\n").removesuffix(b"\r")
        while part.isspace() and not part.endswith(b"\n"):
            part = stream.readline(LONGEST_LINE)
        if part.strip():
            yield line
        while part and not part.endswith(b"\n"):
            part = stream.readline(LONGEST_LINE)


def parse_line(line: bytes) -> Any:
    return parse_json(as_text(line, "the line", LONGEST_LINE))
