"""Write the protocol's JSON Schemas. Run it after changing an operation, or a value in a reply:

cd tests && uv run python -m protocol.make_schemas
"""

import re
from pathlib import Path

import pinochle_rules as pr
from formats.make_schemas import (
    ANY_VIEW,
    CARD_TEXT,
    NAMED,
    NULL,
    an_object,
    define,
    describe,
    document,
    house_rules,
    typed_choice,
)
from pinochle_rules.formats.game_types import GAME_TYPES
from pinochle_rules.formats.text import readable_json
from pinochle_rules.protocol.games import GAME_OPERATIONS
from pinochle_rules.protocol.operations import OPERATIONS
from pinochle_rules.protocol.results import AnyView, CardText

FOLDER = Path(pr.__file__).parent / "protocol" / "schemas"
EVERY_OPERATION = OPERATIONS | GAME_OPERATIONS

NAMED[CardText] = ("CardText", CARD_TEXT)
ID = {"type": ["string", "integer", "null"]}


def by_operation(schemas, noun, definitions):
    """Define each operation's schema under its op, and a table from every op to its own."""
    references = {}
    for op, schema in schemas.items():
        title = re.sub("[._]", "", op.title()) + noun
        references[op] = define(op, {"title": title, **schema}, definitions)
    define(f"{noun}s", an_object(references, references), definitions)
    return [*references.values()]


def request(op, operation):
    arguments = {key: form.schema for key, form in operation.required.items()} | {
        key: {"anyOf": [*form.schema.get("anyOf", [form.schema]), NULL]}
        for key, form in operation.optional.items()
    }
    return an_object({"id": ID, "op": {"const": op}, **arguments}, ["op", *operation.required])


def request_schema():
    definitions = {}
    requests = {op: request(op, operation) for op, operation in EVERY_OPERATION.items()}
    root = {"oneOf": by_operation(requests, "Request", definitions)}
    # The forms of the arguments refer to these.
    define("Outcome", typed_choice([*map(str, pr.Outcome)]), definitions)
    for game in GAME_TYPES:
        house_rules(game, definitions)
    return document("request", root, definitions)


def result(shape, definitions):
    properties = {
        key: describe(ANY_VIEW if kind is AnyView else kind, definitions)
        for key, kind in shape.keys.items()
    }
    return an_object(properties, [key for key in properties if key not in shape.sometimes])


def reply_schema():
    definitions = {}
    results = {op: result(each.result, definitions) for op, each in EVERY_OPERATION.items()}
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
