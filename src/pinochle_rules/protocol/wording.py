"""Errors for a caller who knows JSON, and may know no Python."""

import re

_QUOTED = r"""(?<!\w)(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_WORDS = {"None": "null", "True": "true", "False": "false"}
_PYTHON = re.compile(
    rf"{_QUOTED}"
    rf"|\b(?P<word>{'|'.join(_WORDS)})\b"
    r"|\((?P<numbers>-?\d+,[-\d, .]*|)\)"
    r"|\b(?:Outcome|Phase)\.(?P<member>[A-Z_]+)"
    r"|(?<=, not )(?P<bracket>[\[{]).*"
    r'|(?<=[a-z] )(?P<keys>extends|\w+\.\w+) = (?P<value>"[\w-]+")'
)


def in_json(message: str) -> str:
    """Respell the values in one of the library's messages. The caller's own text stays as it is."""
    return _PYTHON.sub(_respell, message)


def _respell(found: re.Match[str]) -> str:
    if found["word"]:
        return _WORDS[found["word"]]
    if found["numbers"] is not None:
        return f"[{found['numbers'].rstrip(',')}]"
    if found["member"]:
        return f"'{found['member'].lower()}'"
    if found["bracket"]:
        return "a list" if found["bracket"] == "[" else "an object"
    if found["keys"]:  # a line of TOML
        outer, _, inner = found["keys"].partition(".")
        return f'"{outer}": ' + (f'{{"{inner}": {found["value"]}}}' if inner else found["value"])
    return found[0]
