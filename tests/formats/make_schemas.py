"""Write the published JSON Schemas from the attrs classes. Run it after changing one of those.

A record, view or event is described as the library writes it, and a rule file as it is read.
Types for other languages are generated from these, so each thing that has a name is defined once.
"""

from enum import Enum
from functools import reduce
from operator import or_
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, is_typeddict

import attrs

import pinochle_rules as pr
from pinochle_rules.auction.dealing import ThrowIn
from pinochle_rules.auction.formulas import LONGEST_FORMULA, ROLES, Formulas
from pinochle_rules.auction.options import Row
from pinochle_rules.cards.card import CARDS
from pinochle_rules.checks import LARGEST_TOTAL
from pinochle_rules.engine.melds import MeldKind
from pinochle_rules.engine.options import LARGEST_VALUE, LONGEST_LIST, LONGEST_NAME
from pinochle_rules.engine.result import Reason
from pinochle_rules.errors import ViolationCode
from pinochle_rules.formats.game_types import GAME_TYPES, VERSION
from pinochle_rules.formats.reading import required_keys
from pinochle_rules.formats.text import readable_json

FOLDER = Path(pr.__file__).parent / "formats" / "schemas"
ANY_VIEW = reduce(or_, [game.view for game in GAME_TYPES])
ANY_RECORD = reduce(or_, [game.record for game in GAME_TYPES])
EVENTS = dict.fromkeys(event for game in GAME_TYPES for event in game.events)
TWO_HANDED_MELDS = attrs.fields_dict(pr.two_handed.Prices)

CARD = "[ATKQJ9][SHDC]"
ACTION = (
    "^(pass|misdeal|moon|concede|dix|out|meld none|bid [0-9]+|trump [SHDC]"
    f"|play {CARD}|(give|bury|meld)( {CARD})*)$"
)
CARD_TEXT = {"type": "string", "pattern": f"^({CARD}( {CARD})*)?$"}
NULL = {"type": "null"}
PLAIN = {
    bool: {"type": "boolean"},
    int: {"type": "integer", "minimum": -LARGEST_TOTAL, "maximum": LARGEST_TOTAL},
    float: {"type": "number"},
    str: {"type": "string"},
    NoneType: NULL,
}
NAMED = {
    pr.Card: ("Card", {"enum": [*map(str, CARDS)]}),
    pr.Action: ("Action", {"type": "string", "pattern": ACTION}),
    MeldKind: ("MeldKind", {"enum": [*dict.fromkeys([*get_args(MeldKind), *TWO_HANDED_MELDS])]}),
    **{
        choices: (name, {"enum": [*get_args(choices)]})
        for name, choices in {
            "Reason": Reason,
            "ThrowIn": ThrowIn,
            "ViolationCode": ViolationCode,
        }.items()
    },
}
WRITTEN_AS_TEXT = {
    ("RecordedDeal", "actions"): {"type": "array", "items": NAMED[pr.Action][1]},
    ("RecordedDeal", "hands"): {"type": "array", "items": CARD_TEXT},
    ("RecordedDeal", "deck"): CARD_TEXT,
}


def an_object(properties, required=()):
    return {
        "type": "object",
        "properties": properties,
        **({"required": [*required]} if required else {}),
        "additionalProperties": False,
    }


def a_list(items, shortest, longest):
    return {"type": "array", "items": items, "minItems": shortest, "maxItems": longest}


def a_number(low=0, high=LARGEST_VALUE):
    return {"type": "integer", "minimum": low, "maximum": high}


def define(name, schema, definitions):
    assert definitions.setdefault(name, schema) == schema, f"two things are called {name}"
    return {"$ref": f"#/$defs/{name}"}


def name_of(cls, name=None):
    """Name a class, or something that goes with it, apart from the other game's."""
    return "TwoHanded" * ("two_handed" in cls.__module__) + (name or cls.__name__)


# What the library writes


def describe(kind, definitions):
    origin, args = get_origin(kind), get_args(kind)
    if kind in PLAIN:
        return PLAIN[kind]
    if kind in NAMED:
        return define(*NAMED[kind], definitions)
    if kind is pr.Hand:
        return describe(tuple[pr.Card, ...], definitions)
    if kind is Formulas:
        roles = {name: an_object(dict.fromkeys(ROLES[name], PLAIN[str])) for name in ROLES}
        return define("Formulas", an_object(roles), definitions)
    if origin is Literal:
        return {"enum": list(args)}
    if args[1:] == (str,):  # a later release may have more choices, but this one has just these
        return describe(args[0], definitions)
    if origin in (Union, UnionType):
        return {"anyOf": [describe(arg, definitions) for arg in args]}
    if origin is tuple:
        return describe_tuple(args, definitions)
    if is_typeddict(kind):
        keys = {key: describe(each, definitions) for key, each in kind.__annotations__.items()}
        return define(kind.__name__, an_object(keys, keys), definitions)
    if issubclass(kind, Enum):
        return define(name_of(kind), {"enum": [member.value for member in kind]}, definitions)
    if kind is pr.Event:
        events = [describe(event, definitions) for event in EVENTS]
        return define("Event", {"oneOf": events}, definitions)
    return define(name_of(kind), describe_object(kind, definitions), definitions)


def describe_tuple(kinds, definitions):
    if kinds[-1] is ...:
        return {"type": "array", "items": describe(kinds[0], definitions)}
    parts, size = [describe(kind, definitions) for kind in kinds], len(kinds)
    if len(set(kinds)) == 1:
        return a_list(parts[0], size, size)
    return {"type": "array", "prefixItems": parts, "minItems": size, "maxItems": size}


def describe_object(cls, definitions):
    properties = {"kind": {"const": cls.kind}} if issubclass(cls, pr.Event) else {}
    for field in attrs.fields(cls):
        if about := field.metadata.get("about"):
            schema = (limits(field) or describe(field.type, definitions)) | {"description": about}
        else:
            text = WRITTEN_AS_TEXT.get((cls.__name__, field.name))
            schema = text or describe(field.type, definitions)
        properties[field.name] = schema
    return an_object(properties, properties)


def limits(option):
    """Describe an option that takes only some of the values of its type."""
    facts = option.metadata
    number = a_number(facts.get("low", 0), facts.get("high", LARGEST_VALUE))
    by_type = {
        int: number,
        int | None: {"anyOf": [number, NULL]},
        Row: a_list({"anyOf": [number, {"enum": ["win"]}]}, 0, facts.get("cells", 4)),
    }
    control = {"pattern": r"[\u0000-\u001f\u007f-\u009f]"}
    by_name = {
        "name": {"type": "string", "maxLength": LONGEST_NAME, "not": control},
        "bid_steps": a_list(a_list(a_number(1), 2, 2), 1, LONGEST_LIST),
        "card_points": a_list(number, len(pr.Rank), len(pr.Rank)),
    }
    return by_name.get(option.name) or by_type.get(option.type)


# What a person may type


def any_case(words):
    """Return a pattern for any of the words. JSON Schema has no flag to ignore letter case."""
    spelled = ("".join(f"[{c.upper()}{c}]" if c.isalpha() else c for c in word) for word in words)
    return f"({'|'.join(spelled)})"


def alone(pattern):
    return rf"^\s*{pattern}\s*$"


def typed_choice(words, pattern=None):
    """The words are listed too, for editors and generated types to offer."""
    pattern = alone(pattern or any_case(words))
    return {"anyOf": [{"enum": [*words]}, {"type": "string", "pattern": pattern}]}


def preset_name(game, definitions):
    # Spaces and underscores do for a hyphen.
    schema = typed_choice(game.presets, any_case(game.presets).replace("-", r"(-|[\s_]+)"))
    return define(name_of(game.rules, "Preset"), schema, definitions)


def nothing(definitions):
    return define("NoValue", {"anyOf": [NULL, *typed_choice(["none"])["anyOf"]]}, definitions)


def as_typed(schema, definitions):
    """Widen an option's schema to the other ways of spelling its words."""
    if schema == NULL:
        return nothing(definitions)
    schema = dict(schema)
    if "anyOf" in schema:
        schema["anyOf"] = [as_typed(each, definitions) for each in schema["anyOf"]]
    if "items" in schema:
        schema["items"] = as_typed(schema["items"], definitions)
    if isinstance(schema.get("enum", [None])[0], str):
        return typed_choice(schema.pop("enum")) | schema
    return schema


def typed_formulas(definitions):
    def table(name, properties):
        respelled = {alone(any_case([key])): schema for key, schema in properties.items()}
        keyed = an_object(properties) | {"patternProperties": respelled}
        return define(name, {"anyOf": [keyed, nothing(definitions)]}, definitions)

    figure, sign = any_case(["total", "bid", "meld", "tricks"]), "[-+\N{MINUS SIGN}\N{EN DASH}]"
    term = rf"([0-9]+(\s*(\*\s*)?{figure})?|{figure})"
    terms = alone(rf"({sign}\s*)?{term}(\s*{sign}\s*{term})*")
    text = {"type": "string", "maxLength": LONGEST_FORMULA, "pattern": terms}
    formula = define("Formula", {"anyOf": [text, nothing(definitions)]}, definitions)
    outcomes = {
        outcome: table(
            "RenegeFormulas" if "offenders" in roles else "OutcomeFormulas",
            dict.fromkeys(roles, formula),
        )
        for outcome, roles in ROLES.items()
    }
    return table("HouseFormulas", outcomes)


def typed_options(cls, definitions):
    """Return the schema of each option, and what must be given when no preset is extended."""
    written = describe_object(cls, {})["properties"]
    options, needed = {}, {"required": required_keys(cls)}
    for field in attrs.fields(cls):
        if field.type is Formulas:
            options[field.name] = typed_formulas(definitions)
        elif attrs.has(field.type):
            section, needed_there = typed_options(field.type, definitions)
            options[field.name] = define(house_name(field.type), an_object(section), definitions)
            needed.setdefault("properties", {})[field.name] = needed_there
        else:
            options[field.name] = as_typed(written[field.name], definitions)
    return options, needed


def house_name(cls):
    return name_of(cls, "House" + cls.__name__.replace("RuleSet", "Rules"))


def house_rules(game, definitions):
    """Describe the content of a rule file for one game."""
    options, needed = typed_options(game.rules, definitions)
    heading = {"extends": preset_name(game, definitions), "version": a_number(1, VERSION)}
    schema = an_object(heading | options) | {"if": {"required": ["extends"]}, "else": needed}
    return define(house_name(game.rules), schema, definitions)


def document(name, root, definitions):
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, "title": f"pinochle-rules {name}", **root, "$defs": definitions}


ROOTS = {
    "record": lambda definitions: describe(ANY_RECORD, definitions),
    "view": lambda definitions: describe(ANY_VIEW, definitions),
    "event": lambda definitions: {"oneOf": [describe(event, definitions) for event in EVENTS]},
    "rules": lambda definitions: {"anyOf": [house_rules(game, definitions) for game in GAME_TYPES]},
}


def schema_for(name):
    definitions = {}
    return document(name, ROOTS[name](definitions), definitions)


if __name__ == "__main__":
    for name in ROOTS:
        (FOLDER / f"{name}.schema.json").write_text(readable_json(schema_for(name)) + "\n")
