"""Whether a program's answer is the one expected, or would be in another shape."""

import json
from typing import Any

from pinochle_rules import InvalidInput, Suit, parse_cards
from pinochle_rules.protocol.operation import card_text

_CARDS_IN_ANY_ORDER = ("cards", "hands", "kitty", "buried", "on_table")
_CARDS_IN_ORDER = ("deck",)
_LISTS_IN_ANY_ORDER = ("suits", "kinds")


def same(key: str, actual: Any, expected: Any) -> bool:
    return bool(_canonical(key, actual) == _canonical(key, expected))


def _canonical(key: str, value: Any) -> Any:
    """Sort what may come in any order, and keep true apart from 1."""
    if isinstance(value, list):
        items = [_canonical(key, item) for item in value]
        return sorted(items, key=repr) if key in _LISTS_IN_ANY_ORDER else items
    if isinstance(value, str) and key in _CARDS_IN_ANY_ORDER:
        return tuple(sorted(value.split()))
    if isinstance(value, str) and key in _CARDS_IN_ORDER:
        return tuple(value.split())
    return {"flag": value} if isinstance(value, bool) else value


def shape_hint(key: str, actual: Any, expected: Any) -> str | None:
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


def _hint(key: str, reshaped: Any, expected: Any, things: str, shape: str) -> str | None:
    if not same(key, reshaped, expected):
        return None
    return (
        f'"{key}" has the right {things} in the wrong shape: write {shape}: {json.dumps(reshaped)}'
    )


def _as_codes(cards: Any) -> str:
    return card_text(parse_cards(_words(cards)))


def _words(value: Any) -> str:
    return " ".join(map(str, value)) if isinstance(value, list) else str(value)
