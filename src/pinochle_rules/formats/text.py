"""Reading JSON and TOML as editors save them, within limits on size and nesting."""

import codecs
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from pinochle_rules import checks
from pinochle_rules.errors import InvalidInput

DEEPEST = 16

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # ahead of UTF-16's, with which it begins
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# A string left open runs to the end, so that neither pattern ever has to back up.
_JSON_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"?'
_TOML_STRING_OR_COMMENT = (
    r'"""(?:[^"\\]|\\.|"(?!""))*"{0,5}'
    r"|'''(?:[^']|'(?!''))*'{0,5}"
    rf"|{_JSON_STRING}|'[^']*'?|#[^\n]*"
)


def read_file(path: str | os.PathLike[str], most_bytes: int) -> bytes:
    """Read a file, but no more than one byte past the limit that ``as_text`` will hold it to."""
    if not isinstance(path, (str, os.PathLike)):
        raise InvalidInput(f"path must be a str or a Path, not {checks.show(path)}")
    try:
        with open(path, "rb") as file:  # noqa: PTH123 - pathlib is slow to import
            return file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InvalidInput(f"cannot read {os.fspath(path)[:500]!r}: {reason}") from None


def as_text(content: str | bytes, name: str, longest: int) -> str:
    """Decode UTF-8, UTF-16, UTF-32 or, failing those, Windows-1252. Drop a byte-order mark."""
    if isinstance(content, (bytes, bytearray)):
        if len(content) > longest:
            raise InvalidInput(f"{name} is larger than the limit of {longest:,} bytes")
        content = _decode(content, name)
    return checks.text(content, name, longest).lstrip("\ufeff")


def _decode(content: bytes, name: str) -> str:
    encodings = [codec for mark, codec in _BYTE_ORDER_MARKS.items() if content.startswith(mark)]
    if not encodings and b"\0" in content[:2]:
        encodings = ["utf-16-le" if content[0] else "utf-16-be"]
    for encoding in encodings[:1] or ["utf-8", "cp1252"]:
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise InvalidInput(f"{name} is not text in UTF-8 or UTF-16")


def parse_json(text: str) -> Any:
    """Parse JSON, refusing repeated keys, NaN and Infinity."""
    text = _plain_spaces(text, _JSON_STRING)
    _check_brackets(re.sub(_JSON_STRING, "", text, flags=re.DOTALL))
    if not text.strip():
        raise InvalidInput("not valid JSON: it is empty")
    with _syntax_errors("JSON", text):
        return json.loads(text, object_pairs_hook=_unique_keys, parse_constant=_not_a_number)


def parse_toml(text: str) -> dict[str, Any]:
    import tomllib  # slow to import, and most programs never need it

    text = _plain_spaces(re.sub("\r\n?", "\n", text), _TOML_STRING_OR_COMMENT)
    bare = re.sub(_TOML_STRING_OR_COMMENT, "", text, flags=re.DOTALL)
    _check_brackets(bare)
    if any(key.count(".") >= DEEPEST for key in re.split(r"[\n,=]", bare)):
        _too_deep()
    with _syntax_errors("TOML", text):
        return tomllib.loads(text + "\n")  # so that a fault on the last line gets its number


def _plain_spaces(text: str, string: str) -> str:
    """Replace the no-break spaces that come with text copied from a web page, outside strings."""
    if "\xa0" not in text:
        return text
    return re.sub(f"({string})|\xa0", lambda found: found[1] or " ", text, flags=re.DOTALL)


@contextmanager
def _syntax_errors(language: str, text: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, RecursionError) as error:
        reason = "a number is too long" if "digits" in str(error) else str(error)[:300]
        if place := re.search(r"line (\d+),? column [\d (char)]+$", reason):
            lines = text.split("\n")
            reason += f" in {checks.show(lines[min(int(place[1]), len(lines)) - 1].strip())}"
        if reason.startswith("Invalid value"):
            reason += '; put words in "straight quotes", and write true and false in lower case'
        raise InvalidInput(f"not valid {language}: {reason}") from None


def _check_brackets(bare: str) -> None:
    depth = 0
    for bracket in re.finditer(r"[][{}]", bare):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > DEEPEST:
            _too_deep()


def _too_deep() -> NoReturn:
    raise InvalidInput(f"the text is nested deeper than the limit of {DEEPEST} levels")


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(f"the key {checks.show(key)} is given twice")
        table[key] = value
    return table


def _not_a_number(word: str) -> NoReturn:
    raise ValueError(f"{word} is not a number")


def check_version(version: object, newest: int, name: str) -> None:
    if checks.whole_number(version, "version", low=1) > newest:
        raise InvalidInput(
            f"{name} has format version {version}, which is newer than this release can read "
            f"(up to {newest}): upgrade pinochle-rules"
        )
