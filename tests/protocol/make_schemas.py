"""Write the protocol's JSON Schemas. Run it after changing an operation, or a value in a reply:

cd tests && uv run python -m protocol.make_schemas
"""

from pathlib import Path

import pinochle_rules as pr
from formats.make_schemas import CARD, PLAIN, ROOTS, describe
from pinochle_rules.formats.layout import readable_json
from pinochle_rules.protocol.forms import RULES_SCHEMAS
from pinochle_rules.protocol.games import GAME_OPERATIONS
from pinochle_rules.protocol.operations import OPERATIONS
from pinochle_rules.protocol.results import AnyView, CardText

FOLDER = Path(pr.__file__).parent / "protocol" / "schemas"
EVERY_OPERATION = OPERATIONS | GAME_OPERATIONS

PLAIN[float] = {"type": "number"}
PLAIN[CardText] = {"type": "string", "pattern": f"^({CARD}( {CARD})*)?$"}
ID = {"type": ["string", "integer", "null"]}


def an_object(properties, required=()):
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


def each_operation():
    return [{"$ref": f"#/$defs/{op}"} for op in EVERY_OPERATION]


def house_rules(cls):
    """Describe a rule file's content: any of the options, and any of those in its sections."""
    sections = {}
    rules = sections.pop(name_in(describe(cls, sections)))
    options = {
        "extends": {"type": "string", "description": "The preset that these rules change."},
        "version": {"type": "integer", "minimum": 1},
        **rules["properties"],
    }
    whole = {}
    for name, option in options.items():
        if {"type": "null"} in option.get("anyOf", []):
            options[name] = option | {"anyOf": [*option["anyOf"], {"const": "none"}]}
        if "$ref" in option:
            whole[name] = {"required": sections[name_in(option)]["required"]}
    every_value = {"required": rules["required"], "properties": whole}
    return {
        RULES_SCHEMAS[cls]: an_object(options)
        | {"anyOf": [{"required": ["extends"]}, every_value]},
        **{name: an_object(section["properties"]) for name, section in sections.items()},
    }


def name_in(reference):
    return reference["$ref"].rpartition("/")[2]


def request_schema():
    definitions = {}
    for op, operation in EVERY_OPERATION.items():
        arguments = {key: form.schema for key, form in operation.required.items()} | {
            key: {"anyOf": [*form.schema.get("anyOf", [form.schema]), {"type": "null"}]}
            for key, form in operation.optional.items()
        }
        properties = {"id": ID, "op": {"const": op}, **arguments}
        definitions[op] = an_object(properties, ["op", *operation.required])
    for cls in RULES_SCHEMAS:
        definitions |= house_rules(cls)
    return {"oneOf": each_operation(), "$defs": definitions}


def reply_schema():
    results, values = {}, {}
    for op, operation in EVERY_OPERATION.items():
        shape = operation.result
        properties = {
            key: describe(ROOTS["view"] if kind is AnyView else kind, values)
            for key, kind in shape.keys.items()
        }
        results[op] = an_object(properties, [k for k in properties if k not in shape.sometimes])
    fault = {"type": {"enum": ["invalid_input", "unsupported"]}, "message": {"type": "string"}}
    return {
        "description": "A reply does not name its operation. Each one's result is under $defs.",
        "oneOf": [
            an_object({"id": ID, "result": {"anyOf": each_operation()}}, ["id", "result"]),
            an_object({"id": ID, "error": an_object(fault, ["type"])}, ["id", "error"]),
        ],
        "$defs": results | values,
    }


def schemas():
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {
        name: {"$schema": dialect, "title": f"pinochle-rules {name}", **schema}
        for name, schema in [("request", request_schema()), ("reply", reply_schema())]
    }


if __name__ == "__main__":
    for name, schema in schemas().items():
        (FOLDER / f"{name}.schema.json").write_text(readable_json(schema) + "\n")
