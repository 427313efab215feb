"""The operations that each ask one rule of the two-handed game."""

from collections.abc import Sequence
from typing import Any

from pinochle_rules import Card, Hand, Suit, checks, two_handed
from pinochle_rules.formats.data import encode
from pinochle_rules.protocol import forms, replay
from pinochle_rules.protocol.forms import CARDS, HAND, NUMBER, SCORES, SUIT, list_of
from pinochle_rules.protocol.operation import Operation
from pinochle_rules.protocol.results import (
    ENDING,
    VERDICT,
    CardText,
    Result,
    Shape,
    card_text,
    under,
)
from pinochle_rules.two_handed import Rules
from pinochle_rules.two_handed.saving import TWO_HANDED_GAME


def _meld(
    cards: Sequence[Card],
    concealed: Hand,
    tabled: Sequence[tuple[Card, Sequence[str]]],
    trump: Suit,
    rules: Rules,
) -> Result:
    violation = two_handed.why_illegal_meld(cards, concealed, tabled, trump, rules)
    meld = None if violation else two_handed.score_meld(cards, trump, rules)
    return VERDICT.write(violation) | {
        "kind": meld and meld.kind,
        "points": meld.points if meld else 0,
    }


def _ending(
    scores: list[int], deals_played: int, rules: Rules, target: int | None = None
) -> Result:
    result, target = two_handed.game_result(scores, deals_played, rules, target=target)
    return ENDING.write(result) | {"target": target}


def _replay(deck: Sequence[Card], actions: Sequence[str], **start: Any) -> Result:
    dealt = two_handed.deal(two_handed.new_game(**start), deck=deck)
    game, position = replay.position_after(dealt, actions)
    return position | {
        "on_table": [card_text(card for card, _ in cards) for cards in game.tabled],
        "turned": encode(game.turned),
        "stock_left": len(game.stock),
        "meld_points": [*game.meld_points],
        "trick_points": [*game.trick_points],
        "target": game.target,
    }


_POSITION = {
    **replay.POSITION,
    "on_table": tuple[CardText, ...],
    "turned": Card | None,
    "stock_left": int,
    "meld_points": tuple[int, ...],
    "trick_points": tuple[int, ...],
    "target": int | None,
}
_RULES = {"rules": forms.rules_of(TWO_HANDED_GAME)}
_TARGET = {"target": forms.number(1, checks.LARGEST_NUMBER)}
_TABLED = list_of(
    forms.pair_of(forms.CARD, list_of(forms.string('a kind of meld, such as "marriage"')))
)

TWO_HANDED_OPERATIONS = {
    "two_handed.legal_plays": Operation(
        two_handed.legal_plays,
        _RULES | {"hand": HAND, "trick": CARDS, "trump": SUIT, "stock_left": NUMBER},
        under("cards", CardText, card_text),
    ),
    "two_handed.meld": Operation(
        _meld,
        _RULES | {"cards": CARDS, "concealed": HAND, "tabled": _TABLED, "trump": SUIT},
        Shape({**VERDICT.keys, "kind": str | None, "points": int}),
    ),
    "two_handed.round": Operation(
        two_handed.round_trick_points, _RULES | {"trick_points": NUMBER}, under("points", int)
    ),
    "two_handed.game_result": Operation(
        _ending,
        _RULES | {"scores": SCORES, "deals_played": NUMBER},
        Shape({**ENDING.keys, "target": int | None}),
        optional=_TARGET,
    ),
    "two_handed.replay": Operation(
        _replay,
        _RULES | {"deck": CARDS, "dealer": NUMBER, "actions": replay.ACTIONS},
        Shape(_POSITION),
        optional=_TARGET | {"scores": SCORES, "deals_played": NUMBER},
    ),
}
