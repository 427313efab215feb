"""House rules in a TOML or JSON file."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from inspect import isclass
from itertools import chain, groupby
from types import NoneType
from typing import Any, Literal, get_args, get_origin

import attrs

from pinochle_rules import checks
from pinochle_rules.errors import InvalidInput
from pinochle_rules.formats.data import check_keys, decode, encode, mapping, required_keys
from pinochle_rules.formats.game_types import GAME_TYPES, GameType, game_type_of
from pinochle_rules.formats.migrations import VERSION, migrated_rules
from pinochle_rules.formats.text import (
    as_text,
    check_version,
    parse_json_file,
    parse_toml_file,
    read_file,
)

LARGEST_FILE = 100_000

_TOO_LONG_TO_READ = 1_000


def read_rule_file(path: str | os.PathLike[str], wanted: GameType | None = None) -> Any:
    """Load the rules of the *wanted* game, or of any."""
    content = read_file(path, LARGEST_FILE)
    try:
        text = as_text(content, "the file", LARGEST_FILE)
        return _from_text(text, wanted, is_json=os.fsdecode(path).lower().endswith(".json"))
    except InvalidInput as error:
        raise InvalidInput(f"{os.fspath(path)!r}: {error}") from None


def read_rules(
    text_or_mapping: str | bytes | Mapping[str, Any], wanted: GameType | None = None
) -> Any:
    if isinstance(text_or_mapping, Mapping):
        return rules_from(text_or_mapping, wanted)
    if not isinstance(text_or_mapping, (str, bytes, bytearray)):
        raise InvalidInput(
            f"the rules must be text or a mapping, not {checks.show(text_or_mapping)}"
        )
    text = as_text(text_or_mapping, "the text", LARGEST_FILE)
    if "=" not in text and "{" not in text:
        raise InvalidInput(
            f"{checks.show(text)} sets no rule: for a preset write {_example(wanted)}, "
            "and for a file call load_rules"
        )
    return _from_text(text, wanted)


def _from_text(text: str, wanted: GameType | None, *, is_json: bool = False) -> Any:
    parse = parse_json_file if is_json or text.lstrip().startswith("{") else parse_toml_file
    return rules_from(parse(text), wanted)


def _example(game_type: GameType | None) -> str:
    return f'extends = "{min((game_type or GAME_TYPES[0]).presets)}"'


def all_presets() -> dict[str, Any]:
    return {name: rules for game in GAME_TYPES for name, rules in game.presets.items()}


def find_preset(name: object) -> Any:
    """Look a preset of any game up by its name, however that is spaced or capitalised."""
    if not isinstance(name, str):
        return None
    return all_presets().get(re.sub(r"[\s_]+", "-", name.strip().lower()))


def preset_named(name: object, key: str) -> Any:
    preset = find_preset(name)
    if preset is None:
        known = checks.either(map(repr, all_presets()))
        raise InvalidInput(f"{key} must be {known}, not {checks.show(name)}")
    return preset


def _sections(cls: type[Any]) -> dict[str, dict[str, Any]]:
    """Return the options that are tables of options themselves, each with its own fields."""
    tables = [field for field in attrs.fields(cls) if attrs.has(field.type)]
    return {field.name: attrs.fields_dict(field.type) for field in tables}


def _open_sections(cls: type[Any]) -> list[str]:
    """Return the options that are tables with any keys. No preset has anything in one."""
    kinds = {field.name: field.type for field in attrs.fields(cls)}
    return [name for name, kind in kinds.items() if isclass(kind) and issubclass(kind, dict)]


def _game_meant(given: Mapping[str, Any], wanted: GameType | None) -> GameType:
    """Go by the preset that is extended, or else by which game knows more of the keys."""
    if "extends" in given:
        return game_type_of(preset_named(given["extends"], "extends"))

    def fit(game: GameType) -> tuple[int, bool]:
        known = set(attrs.fields_dict(game.rules)).union(*_sections(game.rules).values())
        return len(known & given.keys()), game is wanted

    return max(GAME_TYPES, key=fit)


def rules_from(data: object, wanted: GameType | None = None) -> Any:
    """Build the rules of the *wanted* game, or of any, from the parsed content of a rule file."""
    given = dict(mapping(data, "the rules"))
    version = check_version(given.pop("version", VERSION), VERSION, "the file")
    if "format" in given and "deals" in given:
        raise InvalidInput("this is a saved game, not a rule file")
    game = _game_meant(given, wanted)
    if wanted not in (None, game):
        raise InvalidInput(
            f"these are rules for {game.name}: call {game.module}.load_rules or parse_rules"
        )
    tables = {name: mapping(given.get(name, {}), name) for name in _sections(game.rules)}
    _check_places(given, game.rules)
    for key, value in chain(given.items(), *(table.items() for table in tables.values())):
        if isinstance(value, (list, tuple)) and len(value) > _TOO_LONG_TO_READ:
            raise InvalidInput(f"{key} has {len(value):,} values, far more than any rule takes")
    unsaid = {
        field.name: field.default
        for field in attrs.fields(game.rules)
        if "follows" in field.metadata and field.name not in given
    }
    if "extends" in given:
        base = encode(preset_named(given.pop("extends"), "extends"))
        if given:  # these are no longer the rules that bear the preset's name
            base["name"] = ""
        given = base | given | {name: {**base[name], **table} for name, table in tables.items()}
    elif missing := [name for name in required_keys(game.rules) if name not in given]:
        raise InvalidInput(
            f"{missing[0]} is missing: give every option, or start with {_example(game)}"
            + " or another preset" * (len(game.presets) > 1)
        )
    rules = decode(game.rules, given, "")
    return migrated_rules(attrs.evolve(rules, **unsaid) if unsaid else rules, version)


def _check_places(top: Mapping[str, Any], cls: type[Any]) -> None:
    top_keys, sections = ["extends", "version", *attrs.fields_dict(cls)], _sections(cls)
    sections |= {name: {} for name in _open_sections(cls)}
    for name, own in sections.items():
        for key in own.keys() & top.keys() - {*top_keys}:
            raise InvalidInput(f"{key!r} belongs under [{name}]")
        for key in top[name] if isinstance(top.get(name), Mapping) else ():
            if key in top_keys and key not in own and not isinstance(top[name][key], Mapping):
                raise InvalidInput(f"{key!r} is no part of [{name}]: move it above that heading")
    for key, value in top.items():
        if isinstance(value, Mapping) and key not in top_keys:
            wanted = checks.either(f"[{name}]" for name in sections)
            hint = f"a section can only be {wanted}, and a key with a dot goes under one"
            check_keys({key: value}, sections, hint=hint)
    check_keys(top, top_keys)


def to_toml(rules: Any) -> str:
    """Write every value of any rules, chapter by chapter, each under a comment to explain it."""
    module, sections = game_type_of(rules).module, _sections(type(rules))
    sections |= {name: {} for name in _open_sections(type(rules))}
    lines = [f"# Pinochle rules, for {module}.load_rules.", f"version = {VERSION}"]
    plain = [field for field in attrs.fields(type(rules)) if field.name not in sections]
    for chapter, fields in groupby(plain, lambda field: field.metadata.get("chapter")):
        if chapter:
            lines += ["", _heading(chapter)]
        lines += [line for field in fields for line in _toml_lines(field, rules)]
    for name, own in sections.items():
        lines += ["", _heading(name.replace("_", " ")), "", f"[{name}]"]
        lines += [f"# {attrs.fields_dict(type(rules))[name].metadata['about']}"]
        lines += [line for each in own.values() for line in _toml_lines(each, getattr(rules, name))]
        lines += [] if own else _dotted(getattr(rules, name))
    return "\n".join(lines) + "\n"


def _heading(chapter: str) -> str:
    return f"# ---- {chapter.capitalize()} ".ljust(60, "-")


def _toml_lines(field: "attrs.Attribute[Any]", options: object) -> Iterator[str]:
    yield f"\n# {field.metadata['about']}"
    if get_origin(field.type) is Literal:
        yield f"# Choose {checks.either(map(toml_value, get_args(field.type)))}."
    elif NoneType in get_args(field.type):
        yield '# Give a number, or "none".'
    yield f"{field.name} = {toml_value(getattr(options, field.name))}"


def _dotted(table: Mapping[str, Mapping[str, Any]]) -> list[str]:
    return [f"{a}.{b} = {toml_value(value)}" for a in table for b, value in table[a].items()]


def toml_value(value: object) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(_dotted(value))}}}"
    # JSON spells these numbers, flags, strings and lists just as TOML does.
    return json.dumps("none" if value is None else value, ensure_ascii=False)


def flatten(rules: Any) -> dict[str, Any]:
    """Return every rule's value, with a section's under ``meld_table.run`` and so on."""
    values, sections = attrs.asdict(rules, recurse=False), _sections(type(rules))
    flat = {name: value for name, value in values.items() if name not in ("name", *sections)}
    return flat | {f"{s}.{key}": getattr(values[s], key) for s in sections for key in sections[s]}
