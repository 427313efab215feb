"""JSON and TOML as text: read as editors save them, within limits on size and nesting."""

import json
import os
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from itertools import accumulate
from typing import Any, NoReturn

from pinochle_rules import checks
from pinochle_rules.errors import InvalidInput

DEEPEST = 16

_WIDTH = 100
_TOO_DEEP = f"the text is nested deeper than the limit of {DEEPEST} levels"
_NO_BREAK_SPACE = "\xa0"
_MOST_DOTS = 210  # on a line of TOML: more than a rule set's name can hold
_TOML_FIXES = {
    "Invalid value": 'put words in "straight quotes", and write yes and no as true and false',
    "Expected '='": "write a rule as in min_bid = 200, with _ between the words of its name",
    "Expected newline": "write a number in digits alone, as in 1500, and a list in [brackets]",
    "Invalid statement": "begin a line with a rule's name, or with # if it is a comment",
    "Cannot overwrite": "give each rule only once",
}
"""What to do about a fault, by how the parser's account of it begins."""


def read_file(path: str | os.PathLike[str], most_bytes: int) -> bytes:
    """Read a file, but no more than one byte past the limit that ``as_text`` will hold it to."""
    if not isinstance(path, (str, os.PathLike)):
        raise InvalidInput(f"path must be a str or a Path, not {checks.show(path)}")
    try:
        with open(path, "rb") as file:  # noqa: PTH123 - pathlib is slow to import
            return file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise InvalidInput(f"cannot read {os.fspath(path)[:500]!r}: {reason}") from None


def as_text(content: str | bytes, name: str, longest: int) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, and drop any byte-order mark."""
    if isinstance(content, (bytes, bytearray)):
        if len(content) > longest:
            raise InvalidInput(f"{name} is larger than the limit of {longest:,} bytes")
        try:
            content = content.decode(json.detect_encoding(content))
        except UnicodeDecodeError:
            raise InvalidInput(f"{name} is not UTF-8 or UTF-16: save the file as UTF-8") from None
    return checks.text(content, name, longest).lstrip("\ufeff")


def parse_json(content: str | bytes, name: str = "the text", longest: int = 1_000_000) -> Any:
    """Parse JSON from a stranger: refuse repeated keys, NaN, deep nesting and great length.

    >>> parse_json(b'{"seat": 1}')
    {'seat': 1}
    """
    return _parse_json(as_text(content, name, longest))


def _parse_json(text: str, *, strict: bool = True) -> object:
    if not text or text.isspace():
        raise InvalidInput("not valid JSON: it is empty")
    # Checked first: under Pyodide, a parser that runs out of stack ends the whole interpreter.
    if text.count("{") + text.count("[") > DEEPEST and _nesting(text) > DEEPEST:
        raise InvalidInput(_TOO_DEEP)
    with _syntax_errors("JSON"):
        return _decoder(strict).decode(text)


def _nesting(text: str) -> int:
    """Return the most brackets that are ever open at once in JSON, outside its strings."""
    brackets = re.sub(r'(?s)(?:[^"[\]{}]++|"(?:[^"\\]++|\\.)*+"?)++', "", text)
    return max(accumulate(1 if each in "[{" else -1 for each in brackets), default=0)


@cache
def _decoder(strict: bool) -> json.JSONDecoder:
    return json.JSONDecoder(
        object_pairs_hook=_unique_keys, parse_constant=_not_a_number, strict=strict
    )


def parse_json_file(text: str) -> object:
    """Parse JSON that a person may have edited."""
    return _pasted(text, partial(_parse_json, strict=_NO_BREAK_SPACE not in text))


def parse_toml_file(text: str) -> object:
    """Parse TOML, with any line endings."""
    return _pasted(text, _parse_toml)


def _parse_toml(text: str) -> object:
    import tomllib  # slow to import, and most programs never need it

    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    with _syntax_errors("TOML", lines):
        data = tomllib.loads("".join(_fewer_dots(line) + "\n" for line in lines))
    count_values(data)
    return data


def _fewer_dots(line: str) -> str:
    """Cut the middle out of a line of very many dots, which in a good file is all comment.

    tomllib needs time and memory by the square of a dotted key's length.
    """
    parts = line.split(".")
    del parts[_MOST_DOTS:-1]
    return ".".join(parts)


def _pasted(text: str, parse: Callable[[str], object]) -> object:
    """Parse text that may have the no-break spaces of a web page, and keep those in strings.

    They pass through the parser as tabs, which may stand between tokens but never in a name.
    """

    def restore(value: object) -> object:
        if isinstance(value, dict):
            return {key: restore(item) for key, item in value.items()}
        return value.replace("\t", _NO_BREAK_SPACE) if isinstance(value, str) else value

    data = parse(text.replace(_NO_BREAK_SPACE, "\t"))
    return restore(data) if _NO_BREAK_SPACE in text else data


def count_values(data: object) -> int:
    """Count all that is within parsed *data*, and refuse it if it is nested too deeply."""
    count = 0
    level = [data] if isinstance(data, (dict, list)) else []
    for _ in range(DEEPEST):
        contents = [each.values() if isinstance(each, dict) else each for each in level]
        count += sum(map(len, contents))
        level = [item for items in contents for item in items if type(item) in (dict, list)]
        if not level:
            return count
    raise InvalidInput(_TOO_DEEP)


@contextmanager
def _syntax_errors(language: str, lines: list[str] | None = None) -> Iterator[None]:
    """Pass on the parser's own account of a fault, with the line that it points to."""
    try:
        yield
    except RecursionError:
        raise InvalidInput(_TOO_DEEP) from None
    except ValueError as error:
        reason = "a number is too long" if "digits" in str(error) else str(error)[:300]
        if lines and (place := re.search(r"at line (\d+), column \d+\)$", reason)):
            reason += f" in {checks.show(lines[int(place[1]) - 1].strip())}"
        reason += "".join(f"; {fix}" for why, fix in _TOML_FIXES.items() if reason.startswith(why))
        raise InvalidInput(f"not valid {language}: {reason}") from None


def _unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    table = dict(pairs)
    if len(table) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {checks.show(key)} is given twice")
    return table


def _not_a_number(word: str) -> NoReturn:
    raise ValueError(f"{word} is not a number")


def readable_json(data: object, indent: str = "") -> str:
    """Write JSON for people: a key to a line, with short values and lists kept together.

    >>> print(readable_json({"scores": [50, 20]}))
    {
      "scores": [50, 20]
    }
    """
    if not data or not isinstance(data, (dict, list)):
        return json.dumps(data)
    inner = indent + "  "
    if isinstance(data, dict):
        lines = [f"{json.dumps(key)}: {readable_json(item, inner)}" for key, item in data.items()]
        opening, closing = "{}"
    else:
        lines = _fill([readable_json(item, inner) for item in data], _WIDTH - len(inner))
        if len(lines) == 1 and "\n" not in lines[0]:
            return f"[{lines[0]}]"
        opening, closing = "[]"
    body = ",\n".join(inner + line for line in lines)
    return f"{opening}\n{body}\n{indent}{closing}"


def _fill(items: list[str], width: int) -> list[str]:
    """Put as many one-line items on each line as fit."""
    lines = items[:1]
    for item in items[1:]:
        joined = f"{lines[-1]}, {item}"
        if len(joined) < width and "\n" not in joined:
            lines[-1] = joined
        else:
            lines.append(item)
    return lines
