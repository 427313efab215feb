"""The forms that a request's arguments take: how each is described, and how it is read."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from types import NoneType
from typing import Any

from attrs import frozen

from pinochle_rules import (
    Card,
    Hand,
    InvalidInput,
    Outcome,
    RuleSet,
    Suit,
    checks,
    find_preset,
    parse_action,
    parse_cards,
    parse_rules,
    two_handed,
)
from pinochle_rules.auction.saving import AUCTION_GAME
from pinochle_rules.formats.data import check_keys, decode
from pinochle_rules.formats.game_types import GAME_TYPES, SomeGameType, game_type_of

Reader = Callable[[Any, str], Any]
"""Takes a value, and the key that it was found under."""


@frozen
class Form:
    """One way to write an argument. ``a | b`` allows either."""

    words: str
    """What an error says that the argument must be."""
    schema: Mapping[str, Any]
    readers: Mapping[type, Reader]
    """By the type of the JSON value."""

    def read(self, value: object, key: str) -> Any:
        if reader := self.readers.get(type(value)):
            return reader(value, key)
        raise InvalidInput(f"{key} must be {self.words}, not {checks.show(value)}")

    def __or__(self, other: "Form") -> "Form":
        schema = {
            "anyOf": [s for form in (self, other) for s in form.schema.get("anyOf", [form.schema])]
        }
        return Form(f"{self.words} or {other.words}", schema, {**self.readers, **other.readers})


def _as_it_is(value: Any, key: str) -> Any:
    return value


def _naming_the_key(parse: Callable[[Any], Any]) -> Reader:
    def read(value: Any, key: str) -> Any:
        try:
            return parse(value)
        except InvalidInput as error:
            raise InvalidInput(f"{key}: {error}") from None

    return read


def _any_of(definitions: Sequence[str]) -> dict[str, Any]:
    return {"anyOf": [{"$ref": f"#/$defs/{name}"} for name in definitions]}


def number(low: int, high: int) -> Form:
    schema = {"type": "integer", "minimum": low, "maximum": high}
    return Form("a whole number", schema, {int: partial(checks.whole_number, low=low, high=high)})


def string(about: str, parse: Callable[[str], Any] = str, *, defined: Sequence[str] = ()) -> Form:
    """*defined* names the definitions in the request schema that list its choices, if any do."""
    schema = _any_of(defined) if defined else {"type": "string", "description": about}
    return Form(f"a string ({about})", schema, {str: _naming_the_key(parse)})


def list_of(item: Form) -> Form:
    def read(values: list[Any], key: str) -> list[Any]:
        return [item.read(value, f"{key}[{index}]") for index, value in enumerate(values)]

    return Form("a list", {"type": "array", "items": item.schema}, {list: read})


def pair_of(first: Form, second: Form) -> Form:
    def read(values: list[Any], key: str) -> tuple[Any, Any]:
        checks.sequence(values, key, 2)
        return first.read(values[0], f"{key}[0]"), second.read(values[1], f"{key}[1]")

    schema = {"type": "array", "prefixItems": [first.schema, second.schema]}
    return Form("a pair", schema | {"minItems": 2, "maxItems": 2}, {list: read})


def _cards(collect: Callable[[Any], Any]) -> Form:
    """Cards come in one string or, as a view has them, in a list."""
    listed, collected = list_of(CARD), _naming_the_key(collect)
    readers: dict[type, Reader] = {list: lambda cards, key: collected(listed.read(cards, key), key)}
    written = string('cards, such as "AS TH"', lambda text: collect(parse_cards(text)))
    return written | Form("a list of cards", listed.schema, readers)


def _bytes(value: dict[str, Any]) -> bytes:
    check_keys(value, ["hex"])
    try:
        return bytes.fromhex(value["hex"])
    except (KeyError, TypeError, ValueError):
        raise InvalidInput('bytes are written as {"hex": "00ff"}') from None


def _suit_or_none(text: str) -> Suit | None:
    return None if text.strip().lower() == "none" else Suit.parse(text)


NULL = Form("null", {"type": "null"}, {NoneType: _as_it_is})
FLAG = Form("true or false", {"type": "boolean"}, {bool: _as_it_is})
NUMBER = number(0, checks.LARGEST_NUMBER)
SECONDS = Form("a number", {"type": "number", "minimum": 0}, dict.fromkeys((int, float), _as_it_is))
NUMBERS = list_of(NUMBER)
SCORES = list_of(number(-checks.LARGEST_TOTAL, checks.LARGEST_TOTAL))

CARD = string('a card, such as "TH"', Card.parse)
CARDS = _cards(tuple)
HAND = _cards(Hand)
SUIT = string('a suit, such as "H"', Suit.parse)
SUIT_OR_NULL = string('a suit, such as "H"', _suit_or_none) | NULL
ACTION = string('an action, such as "bid 52"', parse_action)
OUTCOME = string(
    'an outcome, such as "conceded"',
    lambda text: decode(Outcome, text, "the value"),
    defined=["Outcome"],
)

_HEX = {
    "type": "object",
    "properties": {"hex": {"type": "string", "pattern": r"^\s*([0-9A-Fa-f]{2}\s*)*$"}},
    "required": ["hex"],
    "additionalProperties": False,
}
SEED = (
    Form("a whole number", {"type": "integer"}, {int: _as_it_is})
    | Form("a string", {"type": "string"}, {str: _as_it_is})
    | Form('an object such as {"hex": "00ff"}', _HEX, {dict: _naming_the_key(_bytes)})
)


_SCHEMA_PREFIXES = {RuleSet: "", two_handed.Rules: "TwoHanded"}


@lru_cache(maxsize=64)
def _parsed(text: str) -> Any:
    """A server may send its house rules with every request. As text, true stays apart from 1."""
    return parse_rules(json.loads(text), any_game=True)


def rules_of(*games: SomeGameType) -> Form:
    """A preset's name, or the content of a rule file, for one of these games."""

    def read(value: Any) -> Any:
        rules = (
            find_preset(value) or _parsed(json.dumps({"extends": value}))
            if isinstance(value, str)
            else _parsed(json.dumps(value))
        )
        if (game := game_type_of(rules)) not in games:
            raise InvalidInput(f"this operation is for {games[0].name}, not {game.name}")
        return rules

    prefixes = [_SCHEMA_PREFIXES[game.rules] for game in games]
    preset = string("a preset's name", read, defined=[f"{each}Preset" for each in prefixes])
    schema = _any_of([f"{each}HouseRules" for each in prefixes])
    readers: dict[type, Reader] = {dict: _naming_the_key(read)}
    readers |= {game.rules: _as_it_is for game in games}
    return preset | Form("an object of options", schema, readers)


RULES = rules_of(AUCTION_GAME)
ANY_RULES = rules_of(*GAME_TYPES)
