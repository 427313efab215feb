"""The cases that ship with the library, and whether an answer meets one."""

import json
from collections.abc import Iterator, Mapping
from importlib.resources import files
from typing import Any

from attrs import frozen

SETS = ("core", "generated")
HOUSE = "house"


@frozen
class Check:
    """One case under one rule set."""

    case_id: str
    preset: str
    house: bool  # whether the preset has been changed
    set: str
    chapter: str
    about: str
    clauses: tuple[str, ...]
    request: Mapping[str, Any]
    expect: Mapping[str, Any]

    @property
    def id(self) -> str:
        return f"{self.case_id}@{self.preset}"

    def differences(self, result: Mapping[str, Any]) -> list[str]:
        """Return the keys on which *result* is wrong. Keys that the case omits do not matter."""
        return [
            key
            for key, expected in self.expect.items()
            if key not in result or _canonical(key, result[key]) != _canonical(key, expected)
        ]


def _canonical(key: str, value: Any) -> Any:
    """Sort what may come in any order, and keep true apart from 1."""
    if isinstance(value, list):
        items = [_canonical(key, item) for item in value]
        return sorted(items, key=repr) if key in ("suits", "kinds") else items
    if isinstance(value, str) and key in ("cards", "hands", "deck"):
        return tuple(value.split() if key == "deck" else sorted(value.split()))
    return {"flag": value} if isinstance(value, bool) else value


def all_checks() -> Iterator[Check]:
    for name in SETS:
        folder = files("pinochle_rules.conformance") / "cases" / name
        for file in sorted(folder.iterdir(), key=lambda file: file.name):
            if file.name.endswith(".json"):
                for case in json.loads(file.read_text(encoding="utf-8")):
                    yield from _checks(case, name, file.name.removesuffix(".json"))


def _checks(case: Mapping[str, Any], set_name: str, chapter: str) -> Iterator[Check]:
    for preset in case["presets"]:
        rules = {"extends": preset, **case[HOUSE]} if HOUSE in case else preset
        yield Check(
            case_id=case["id"],
            preset=preset,
            house=HOUSE in case,
            set=set_name,
            chapter=chapter,
            about=case["about"],
            clauses=tuple(case["clauses"]),
            request={"id": f"{case['id']}@{preset}", **case["request"], "rules": rules},
            expect=case["expect"],
        )
