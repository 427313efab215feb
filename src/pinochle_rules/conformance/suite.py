"""The cases that ship with the library, and whether an answer meets one."""

import json
from collections.abc import Iterable, Iterator
from importlib.resources import files
from typing import Any

from attrs import frozen

from pinochle_rules import ALL_PRESETS, Card, InvalidInput, Suit, parse_cards

Json = dict[str, Any]
"""A JSON object: a case, a request, or a program's reply."""

HOUSE = "house"
OPTIONAL_SETS = ("options", "two-handed")
"""Few programs play these, so one that answers ``unsupported`` still conforms."""
SETS = ("core", "generated", HOUSE, "tables", *OPTIONAL_SETS)


@frozen
class Check:
    """One case under one rule set."""

    case_id: str
    preset: str
    house: bool  # whether the preset has been changed
    players: int
    set: str
    chapter: str
    about: str
    clauses: tuple[str, ...]
    request: Json
    expect: Json
    optional: bool = False  # whether a program may answer that it is unsupported

    @property
    def id(self) -> str:
        return f"{self.case_id}@{self.preset}"

    def differences(self, result: Json) -> list[str]:
        """Return the keys on which *result* is wrong. Keys that the case omits do not matter."""
        return [
            key
            for key, expected in self.expect.items()
            if key not in result or not _same(key, result[key], expected)
        ]

    def hints(self, result: Json) -> list[str]:
        """Point out each key that has the right answer in the wrong shape."""
        given = [key for key in self.differences(result) if key in result]
        return [hint for key in given if (hint := _shape_hint(key, result[key], self.expect[key]))]


def all_checks() -> Iterator[Check]:
    """Yield each case that ships with the library, once for each of its presets."""
    for name in SETS:
        folder = files("pinochle_rules.conformance") / "cases" / name
        for file in sorted(folder.iterdir(), key=lambda file: file.name):
            if file.name.endswith(".json"):
                for case in json.loads(file.read_text(encoding="utf-8")):
                    yield from _checks(case, name, file.name.removesuffix(".json"))


def _checks(case: Json, set_name: str, chapter: str) -> Iterator[Check]:
    for preset in case["presets"]:
        rules = {"extends": preset, **case[HOUSE]} if HOUSE in case else preset
        yield Check(
            case_id=case["id"],
            preset=preset,
            house=HOUSE in case,
            players=case.get(HOUSE, {}).get("players", ALL_PRESETS[preset].players),
            set=set_name,
            chapter=chapter,
            about=case["about"],
            clauses=tuple(case["clauses"]),
            request={"id": f"{case['id']}@{preset}", **case["request"], "rules": rules},
            expect=case["expect"],
            optional=set_name in OPTIONAL_SETS,
        )


# Comparing answers

_CARDS_IN_ANY_ORDER = ("cards", "hands", "kitty", "buried", "on_table")
_CARDS_IN_ORDER = ("deck",)
_LISTS_IN_ANY_ORDER = ("suits", "kinds")


def _same(key: str, actual: object, expected: object) -> bool:
    return _canonical(key, actual) == _canonical(key, expected)


def _canonical(key: str, value: object) -> object:
    """Sort what may come in any order, and keep true apart from 1."""
    if isinstance(value, list):
        items = [_canonical(key, item) for item in value]
        return sorted(items, key=repr) if key in _LISTS_IN_ANY_ORDER else items
    if isinstance(value, str) and key in _CARDS_IN_ANY_ORDER:
        return tuple(sorted(value.split()))
    if isinstance(value, str) and key in _CARDS_IN_ORDER:
        return tuple(value.split())
    return {"flag": value} if isinstance(value, bool) else value


def _shape_hint(key: str, actual: object, expected: object) -> str | None:
    """Say so if a wrong answer has the right cards or suits, and only writes them another way."""
    try:
        if key == "suits":
            suits = [str(Suit.parse(suit)) for suit in _words(actual).replace(",", " ").split()]
            return _hint(key, suits, expected, "suits", "a list of letters")
        if key in ("hands", "on_table") and isinstance(actual, list):
            hands = [*map(_as_codes, actual)]
            return _hint(key, hands, expected, "cards", "each hand as one string of codes")
        if key in _CARDS_IN_ANY_ORDER + _CARDS_IN_ORDER:
            shape = "one string of codes" + (", not a list" if isinstance(actual, list) else "")
            return _hint(key, _as_codes(actual), expected, "cards", shape)
    except InvalidInput:
        pass
    return None


def _hint(key: str, reshaped: object, expected: object, things: str, shape: str) -> str | None:
    if not _same(key, reshaped, expected):
        return None
    return (
        f'"{key}" has the right {things} in the wrong shape: write {shape}: {json.dumps(reshaped)}'
    )


def card_text(cards: Iterable[Card]) -> str:
    """Write cards as the protocol does, in the order given."""
    return " ".join(map(str, cards))


def _as_codes(cards: object) -> str:
    return card_text(parse_cards(_words(cards)))


def _words(value: object) -> str:
    return " ".join(map(str, value)) if isinstance(value, list) else str(value)
