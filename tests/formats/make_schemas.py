"""Write the published JSON Schemas from the attrs classes. Run it after changing one of those."""

from enum import Enum
from functools import reduce
from operator import or_
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin

import attrs

import pinochle_rules as pr
from pinochle_rules.formats.data import required_keys
from pinochle_rules.formats.game_types import GAME_TYPES
from pinochle_rules.formats.layout import readable_json
from pinochle_rules.ruleset.formulas import ROLES, Formulas

FOLDER = Path(pr.__file__).parent / "formats" / "schemas"
ROOTS = {
    name: reduce(or_, [getattr(game, name) for game in GAME_TYPES])
    for name in ("record", "view", "rules")
} | {"event": pr.Event}
EVENTS = dict.fromkeys(event for game in GAME_TYPES for event in game.events)

CARD = "[ATKQJ9][SHDC]"
ACTION = (
    "^(pass|misdeal|moon|concede|dix|out|meld none|bid [0-9]+|trump [SHDC]"
    f"|play {CARD}|(give|bury|meld)( {CARD})*)$"
)
PLAIN = {
    bool: {"type": "boolean"},
    int: {"type": "integer"},
    str: {"type": "string"},
    NoneType: {"type": "null"},
    pr.Card: {"type": "string", "pattern": f"^{CARD}$"},
    pr.Action: {"type": "string", "pattern": ACTION},
}
WRITTEN_AS_TEXT = {
    ("RecordedDeal", "actions"): PLAIN[pr.Action],
    ("RecordedDeal", "hands"): {"type": "string", "pattern": f"^{CARD}( {CARD})*$"},
}


def table(properties):
    return {"type": "object", "properties": properties, "additionalProperties": False}


def describe(kind, definitions):
    origin, args = get_origin(kind), get_args(kind)
    if kind in PLAIN:
        return PLAIN[kind]
    if kind is pr.Hand:
        return describe(tuple[pr.Card, ...], definitions)
    if kind is Formulas:
        return table({name: table(dict.fromkeys(ROLES[name], PLAIN[str])) for name in ROLES})
    if origin is Literal:
        return {"enum": list(args)}
    if args[1:] == (str,):
        return PLAIN[str]
    if origin in (Union, UnionType):
        return {"anyOf": [describe(arg, definitions) for arg in args]}
    if origin is tuple and args[-1] not in (..., args[0]):
        parts, size = [describe(arg, definitions) for arg in args], len(args)
        return {"type": "array", "prefixItems": parts, "minItems": size, "maxItems": size}
    if origin is tuple:
        size = {} if args[-1] is ... else {"minItems": len(args), "maxItems": len(args)}
        return {"type": "array", "items": describe(args[0], definitions), **size}
    if issubclass(kind, Enum):
        return {"enum": [member.value for member in kind]}
    if kind is pr.Event:
        return {"oneOf": [describe(event, definitions) for event in EVENTS]}
    name = "TwoHanded" * ("two_handed" in kind.__module__) + kind.__name__
    definitions[name] = describe_object(kind, definitions)
    return {"$ref": f"#/$defs/{name}"}


def describe_object(cls, definitions):
    properties = {"kind": {"const": cls.kind}} if issubclass(cls, pr.Event) else {}
    required = [*properties, *required_keys(cls)]
    for field in attrs.fields(cls):
        schema = dict(describe(field.type, definitions))
        if items := WRITTEN_AS_TEXT.get((cls.__name__, field.name)):
            schema["items"] = items
        if about := field.metadata.get("about"):
            schema["description"] = about
            if field.type in (int, int | None):
                schema["minimum"] = field.metadata.get("low", 0)
            if "high" in field.metadata:
                schema["maximum"] = field.metadata["high"]
        properties[field.name] = schema
    return {
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }


def schema_for(name):
    definitions = {}
    root = describe(ROOTS[name], definitions)
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, "title": f"pinochle-rules {name}", **root, "$defs": definitions}


if __name__ == "__main__":
    for name in ROOTS:
        (FOLDER / f"{name}.schema.json").write_text(readable_json(schema_for(name)) + "\n")
