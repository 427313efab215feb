"""Write the protocol's JSON Schemas. Run it after changing an operation, or a value in a reply:

cd tests && uv run python -m protocol.make_schemas
"""

import re
from pathlib import Path
from types import UnionType
from typing import Annotated, NotRequired, Union, get_args, get_origin

import pinochle_rules as pr
from formats.make_schemas import (
    CARD_TEXT,
    NAMED,
    NULL,
    PLAIN,
    an_object,
    define,
    describe,
    document,
    house_rules,
    typed_choice,
)
from pinochle_rules.engine import result as engine_result
from pinochle_rules.formats.game_types import GAME_TYPES
from pinochle_rules.formats.text import readable_json
from pinochle_rules.protocol import operation as arguments
from pinochle_rules.protocol.auction import SuitOrNone
from pinochle_rules.protocol.operation import CardText, Reason
from pinochle_rules.protocol.referee import EVERY_OPERATION
from pinochle_rules.protocol.tools import Value
from protocol.client import parameters, required

FOLDER = Path(pr.__file__).parent / "protocol" / "schemas"

NAMED[CardText] = ("CardText", CARD_TEXT)
NAMED[Reason] = NAMED[engine_result.Reason]
SAID_OF_A_GAME = (pr.Violation, pr.GameResult, pr.DealScore, pr.two_handed.DealScore)
ID = {"type": ["string", "integer", "null"]}


def by_operation(schemas, noun, definitions):
    """Define each operation's schema under its op, and a table from every op to its own."""
    references = {}
    for op, schema in schemas.items():
        title = re.sub("[._]", "", op.title()) + noun
        references[op] = define(op, {"title": title, **schema}, definitions)
    define(f"{noun}s", an_object(references, references), definitions)
    return [*references.values()]


def text(about):
    return {"type": "string", "description": about}


def any_of(*schemas):
    return {"anyOf": [each for schema in schemas for each in schema.get("anyOf", [schema])]}


def rules_of(*prefixes):
    names = [prefix + name for name in ("Preset", "HouseRules") for prefix in prefixes]
    return {"anyOf": [{"$ref": f"#/$defs/{name}"} for name in names]}


CARD, SUIT = text('a card, such as "TH"'), text('a suit, such as "H"')
HEX = an_object({"hex": {"type": "string", "pattern": r"^\s*([0-9A-Fa-f]{2}\s*)*$"}}, ["hex"])
ARGUMENTS = PLAIN | {
    float: {"type": "number", "minimum": 0},
    pr.Card: CARD,
    pr.Suit: SUIT,
    pr.Action: text('an action, such as "bid 52"'),
    pr.Outcome: {"anyOf": [{"$ref": "#/$defs/TypedOutcome"}]},
    SuitOrNone: any_of(SUIT, NULL),
    arguments.Cards: any_of(text('cards, such as "AS TH"'), {"type": "array", "items": CARD}),
    arguments.Seed: any_of({"type": "integer"}, {"type": "string"}, HEX),
    Value: {"$ref": "#/$defs/Describable"},
    arguments.AuctionRules: rules_of(""),
    arguments.TwoHandedRules: rules_of("TwoHanded"),
    arguments.AnyRules: rules_of("", "TwoHanded"),
}
"""The schemas of the types that arguments are built from."""
DESCRIBED = {
    "game": text("the id from game.new, game.load or game.from_text"),
    "record": text("the text from game.save"),
    "actions": {"type": "array", "items": text('an action, such as "play TH" or "1: play TH"')},
}
"""By key, the arguments whose type says too little."""


def argument(kind):
    origin, args = get_origin(kind), get_args(kind)
    if kind in ARGUMENTS:
        return ARGUMENTS[kind]
    if origin is Annotated and isinstance(args[1], range):
        return {"type": "integer", "minimum": args[1][0], "maximum": args[1][-1]}
    if origin is Annotated:
        return argument(args[1])
    if origin in (Union, UnionType):
        return any_of(*map(argument, args))
    if args[-1] is ...:
        return {"type": "array", "items": argument(args[0])}
    size = len(args)
    return {
        "type": "array",
        "prefixItems": [*map(argument, args)],
        "minItems": size,
        "maxItems": size,
    }


def request(op):
    needed = required(op)
    properties = {
        key: argument(each.annotation if key in needed else each.annotation | None)
        for key, each in parameters(op).items()
    }
    properties |= {key: DESCRIBED[key] for key in properties if key in DESCRIBED}
    return an_object({"id": ID, "op": {"const": op}, **properties}, ["op", *needed])


def request_schema():
    definitions = {}
    requests = {op: request(op) for op in EVERY_OPERATION}
    root = {"oneOf": by_operation(requests, "Request", definitions)}
    # The arguments refer to these.
    define("TypedOutcome", typed_choice([*map(str, pr.Outcome)]), definitions)
    values = [describe(kind, definitions) for kind in (pr.Event, *SAID_OF_A_GAME)]
    define("Describable", any_of(ARGUMENTS[pr.Action], *values), definitions)
    for game in GAME_TYPES:
        house_rules(game, definitions)
    return document("request", root, definitions)


def result(keys, definitions):
    always = [key for key, kind in keys.items() if get_origin(kind) is not NotRequired]
    kinds = {key: kind if key in always else get_args(kind)[0] for key, kind in keys.items()}
    return an_object({key: describe(kind, definitions) for key, kind in kinds.items()}, always)


def result_or_verdict(keys, definitions):
    """A verdict has two shapes, so that a type checker can tell them apart by ``legal``."""
    schema = result(keys, definitions)
    if "legal" not in keys:
        return schema
    legal = {"legal": {"type": "boolean", "const": True}, "rule": NULL, "violation": NULL}
    illegal = {
        "legal": {"type": "boolean", "const": False},
        "rule": describe(str, definitions),
        "violation": describe(pr.Violation, definitions),
    }
    shapes = [schema["properties"] | verdict for verdict in (legal, illegal)]
    return {"oneOf": [an_object(shape, schema["required"]) for shape in shapes]}


def reply_schema():
    definitions = {}
    results = {
        op: result_or_verdict(each.result, definitions) for op, each in EVERY_OPERATION.items()
    }
    any_result = {"anyOf": by_operation(results, "Result", definitions)}
    fault = {"type": {"enum": ["invalid_input", "unsupported"]}, "message": {"type": "string"}}
    error = define("Fault", an_object(fault, fault), definitions)
    root = {
        "description": "A reply does not name its operation. $defs/Results has each one's result.",
        "oneOf": [
            an_object({"id": ID, "result": any_result}, ["id", "result"]),
            an_object({"id": ID, "error": error}, ["id", "error"]),
        ],
    }
    return document("reply", root, definitions)


def schemas():
    return {"request": request_schema(), "reply": reply_schema()}


if __name__ == "__main__":
    for name, schema in schemas().items():
        (FOLDER / f"{name}.schema.json").write_text(readable_json(schema) + "\n")
