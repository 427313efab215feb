"""House rules in a TOML or JSON file."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from inspect import isclass
from itertools import chain, groupby
from types import NoneType
from typing import Any, Literal, TypeAlias, get_args, get_origin

import attrs

from pinochle_rules import checks
from pinochle_rules.engine.game import GameT
from pinochle_rules.engine.interface import AnyRules, RulesT
from pinochle_rules.errors import InvalidInput
from pinochle_rules.formats.data import encode
from pinochle_rules.formats.game_types import (
    GAME_TYPES,
    VERSION,
    GameType,
    SomeGameType,
    ViewT,
    check_version,
    game_type_of,
)
from pinochle_rules.formats.reading import check_keys, decode, mapping, must_be, required_keys
from pinochle_rules.formats.text import as_text, parse_json_file, parse_toml_file, read_file

LARGEST_FILE = 100_000

_TOO_LONG_TO_READ = 1_000
_MULTIPLE = re.compile(r"(?i)(?:single|double|triple|quad|quadruple)[-_ ](.+?)(?:[-_ ]around)?")

Option: TypeAlias = "attrs.Attribute[object]"


def read_rule_file(
    path: str | os.PathLike[str], wanted: GameType[RulesT, GameT, ViewT], *, any_game: bool = False
) -> RulesT:
    """Load rules for the *wanted* game. With *any_game*, they may turn out to be another's."""
    with rule_file(path) as given:
        return read_rules(given, wanted, any_game=any_game)


@contextmanager
def rule_file(path: str | os.PathLike[str]) -> Iterator[Mapping[str, Any]]:
    """Give a rule file's content, and put the file's name on any fault that is found in it."""
    content = read_file(path, LARGEST_FILE)
    try:
        text = as_text(content, "the file", LARGEST_FILE)
        data = _parsed(text, is_json=os.fsdecode(path).lower().endswith(".json"))
        yield mapping(data, "the rules")
    except InvalidInput as error:
        raise InvalidInput(f"{os.fspath(path)!r}: {error}") from None


def read_rules(
    content: str | bytes | Mapping[str, object],
    wanted: GameType[RulesT, GameT, ViewT],
    *,
    any_game: bool = False,
) -> RulesT:
    """Do the same with the content of a rule file, as text or already parsed."""
    if isinstance(content, (str, bytes, bytearray)):
        text = as_text(content, "the text", LARGEST_FILE)
        if "=" not in text and "{" not in text:
            raise InvalidInput(
                f"{checks.show(text)} sets no rule: for a preset write "
                f'extends = "{min(wanted.presets)}", and for a file call load_rules'
            )
        content = mapping(_parsed(text), "the rules")
    elif not isinstance(content, Mapping):
        raise InvalidInput(f"the rules must be text or a mapping, not {checks.show(content)}")
    given = dict(content)
    version = decode(int, given.pop("version", VERSION), "version")
    check_version(version, "the file")
    if "format" in given and "deals" in given:
        raise InvalidInput("this is a saved game, not a rule file")
    game: GameType[RulesT, GameT, ViewT] = _game_meant(given, wanted)
    if game is not wanted and not any_game:
        raise InvalidInput(
            f"these are rules for {game.name}: call {game.module}.load_rules or parse_rules, "
            "or those of pinochle_rules with any_game=True"
        )
    return game.migrated_rules(_built(given, game), version)


def _parsed(text: str, *, is_json: bool = False) -> object:
    is_json = is_json or text.lstrip().startswith("{")
    return parse_json_file(text) if is_json else parse_toml_file(text)


def preset_key(name: str) -> str:
    """Spell a preset's name as we do, however it was spaced or capitalised."""
    return re.sub(r"[\s_]+", "-", name.strip().lower())


def _all_presets() -> dict[str, AnyRules]:
    return {name: preset for game in GAME_TYPES for name, preset in game.presets.items()}


def preset_named(name: object, key: str = "extends") -> AnyRules:
    presets = _all_presets()
    if isinstance(name, str) and preset_key(name) in presets:
        return presets[preset_key(name)]
    raise must_be(checks.either(map(repr, presets)), name, key)


def _sections(cls: type) -> dict[str, dict[str, Option]]:
    """Return the options that are tables of options themselves, each with its own fields."""
    tables = [field for field in attrs.fields(cls) if attrs.has(field.type)]
    return {field.name: attrs.fields_dict(field.type) for field in tables}


def _open_sections(cls: type) -> list[str]:
    """Return the options that are tables with any keys. No preset has anything in one."""
    kinds = {field.name: field.type for field in attrs.fields(cls)}
    return [name for name, kind in kinds.items() if isclass(kind) and issubclass(kind, dict)]


def _game_meant(given: Mapping[str, object], wanted: SomeGameType) -> SomeGameType:
    """Go by the preset that is extended, or else by which game knows more of the keys."""
    if "extends" in given:
        return game_type_of(preset_named(given["extends"]))

    def fit(game: SomeGameType) -> tuple[int, bool]:
        known = set(attrs.fields_dict(game.rules)).union(*_sections(game.rules).values())
        return len(known & given.keys()), game is wanted

    return max(GAME_TYPES, key=fit)


def _built(given: dict[str, object], game: SomeGameType) -> Any:
    """Build rules from the options that a file gives, and the preset that it extends."""
    tables = {name: mapping(given.get(name, {}), name) for name in _sections(game.rules)}
    _check_multiples(given, game.rules)
    _check_game(given, game)
    _check_places(given, game.rules)
    for key, value in chain(given.items(), *(table.items() for table in tables.values())):
        if isinstance(value, (list, tuple)) and len(value) > _TOO_LONG_TO_READ:
            raise InvalidInput(f"{key} has {len(value):,} values, far more than any rule takes")
    # An option that follows another goes on doing so, unless the file gives it.
    unsaid = {
        field.name: field.default
        for field in attrs.fields(game.rules)
        if "follows" in field.metadata and field.name not in given
    }
    if "extends" in given:
        base = encode(preset_named(given.pop("extends")))
        if given:  # these are no longer the rules that bear the preset's name
            base["name"] = ""
        given = base | given | {name: {**base[name], **table} for name, table in tables.items()}
    elif missing := [name for name in required_keys(game.rules) if name not in given]:
        fitting = [n for n, each in _all_presets().items() if each.players == given.get("players")]
        raise InvalidInput(
            f"{missing[0]} is missing: give every option, or name a preset in 'extends', "
            f"such as {min(fitting or game.presets)!r}"
        )
    rules = decode(game.rules, given, "")
    return attrs.evolve(rules, **unsaid) if unsaid else rules


def _check_multiples(top: Mapping[str, Any], cls: type) -> None:
    """Refuse a key such as ``double_pinochle`` where that meld's price is a place in a list."""
    for name, own in _sections(cls).items():
        for key in chain(top, top.get(name, ())):
            multiple = _MULTIPLE.fullmatch(key) if isinstance(key, str) else None
            row = own.get(preset_key(multiple[1]).replace("-", "_")) if multiple else None
            if row and "places" in row.metadata:
                raise InvalidInput(
                    f"unknown key {checks.show(key)}: give its price in {name}.{row.name}, "
                    f"which is a list of {row.metadata['places']}"
                )


def _check_game(top: Mapping[str, Any], game: SomeGameType) -> None:
    """Refuse an option that only the other game has."""
    for other in GAME_TYPES:
        for key in top:
            if key in attrs.fields_dict(other.rules) and key not in attrs.fields_dict(game.rules):
                raise InvalidInput(
                    f"unknown key {key!r}: {game.name} has no such option. Leave it out, or for "
                    f"{other.name} extend {min(other.presets)!r}"
                )


def _check_places(top: Mapping[str, Any], cls: type) -> None:
    """Refuse a key that is unknown, or that stands under the wrong heading."""
    top_keys, sections = ["extends", "version", *attrs.fields_dict(cls)], _sections(cls)
    sections |= {name: {} for name in _open_sections(cls)}
    for name, own in sections.items():
        for key in own.keys() & top.keys() - {*top_keys}:
            raise InvalidInput(f"{key!r} belongs under [{name}], as {name}.{key}")
        for key in top[name] if isinstance(top.get(name), Mapping) else ():
            if key in top_keys and key not in own and not isinstance(top[name][key], Mapping):
                raise InvalidInput(f"{key!r} is no part of [{name}]: move it above that heading")
    for key, value in top.items():
        if isinstance(value, Mapping) and key not in top_keys:
            wanted = checks.either(f"[{name}]" for name in sections)
            hint = f"a section can only be {wanted}, and a key with a dot goes under one"
            check_keys({key: value}, sections, hint=hint)
    check_keys(top, top_keys)


def to_toml(rules: AnyRules) -> str:
    """Write either game's rules as a rule file: every option, under a comment that explains it.

    >>> pr.parse_rules(to_toml(pr.BIG_MIKE)) == pr.BIG_MIKE
    True
    """
    game = game_type_of(rules)
    sections = _sections(game.rules)
    sections |= {name: {} for name in _open_sections(game.rules)}
    lines = [f"# Pinochle rules, for {game.module}.load_rules.", f"version = {VERSION}"]
    plain = [field for field in attrs.fields(game.rules) if field.name not in sections]
    for chapter, fields in groupby(plain, lambda field: field.metadata.get("chapter")):
        if chapter:
            lines += ["", _heading(chapter)]
        lines += [line for field in fields for line in _toml_lines(field, rules)]
    for name, own in sections.items():
        lines += ["", _heading(name.replace("_", " ")), "", f"[{name}]"]
        lines += [f"# {attrs.fields_dict(game.rules)[name].metadata['about']}"]
        lines += [line for each in own.values() for line in _toml_lines(each, getattr(rules, name))]
        lines += [] if own else _dotted(getattr(rules, name))
    return "\n".join(lines) + "\n"


def _heading(chapter: str) -> str:
    return f"# ---- {chapter.capitalize()} ".ljust(60, "-")


def _toml_lines(field: Option, options: object) -> Iterator[str]:
    yield f"\n# {field.metadata['about']}"
    if get_origin(field.type) is Literal:
        yield f"# Choose {checks.either(map(toml_value, get_args(field.type)))}."
    elif NoneType in get_args(field.type):
        yield '# Give a number, or "none".'
    yield f"{field.name} = {toml_value(getattr(options, field.name))}"


def _dotted(table: Mapping[str, Mapping[str, object]]) -> list[str]:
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
