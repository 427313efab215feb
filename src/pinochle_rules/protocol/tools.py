"""The operations that keep nothing, and that ``conform`` never asks of another program."""

from typing import Annotated, TypedDict

import pinochle_rules as pr
from pinochle_rules import Card, Suit, to_data, two_handed
from pinochle_rules.protocol.operation import (
    VERDICT,
    AnyRules,
    AuctionRules,
    Cards,
    Hand,
    Names,
    Number,
    Operations,
    Result,
    verdict,
)

OPERATIONS = Operations()
operation = OPERATIONS.add

Describable = (
    pr.Action | pr.Event | pr.Violation | pr.GameResult | pr.DealScore | two_handed.DealScore
)


def _describable(written: str | dict[str, object]) -> object:
    """Tell the kinds of value apart by a key that only one of them has."""
    match written:
        case str():
            return pr.parse_action(written)
        case {"kind": _}:
            return pr.from_data(pr.Event, written)
        case {"code": _}:
            return pr.from_data(pr.Violation, written)
        case {"reason": _}:
            return pr.from_data(pr.GameResult, written)
        case {"teams": _}:
            return pr.from_data(pr.DealScore, written)
        case {"meld_points": _}:
            return pr.from_data(two_handed.DealScore, written)
    raise pr.InvalidInput("it is not an action, event, violation, deal's score or game's result")


Value = Annotated[Describable, str | dict, _describable]


class CardValue(TypedDict):
    card: Card
    points: int


@operation("rules", rules=pr.RuleSet | two_handed.Rules)
def resolved_rules(rules: AnyRules) -> Result:
    return {"rules": to_data(rules)}


@operation("give", **VERDICT)
def give(rules: AuctionRules, cards: Cards, hand: Hand) -> Result:
    return verdict(pr.why_illegal_give(cards, hand, rules))


@operation("solve", cards=tuple[CardValue, ...])
def solve(
    rules: AnyRules, hands: tuple[Hand, ...], trick: Cards, leader: Number, trump: Suit
) -> Result:
    from pinochle_rules import analysis  # slow to import

    worth = analysis.solve(hands, trick, leader, trump, rules)
    best_first = sorted(worth, key=lambda card: -worth[card])
    return {"cards": [{"card": str(card), "points": worth[card]} for card in best_first]}


@operation("describe", text=str)
def describe(
    rules: AnyRules, value: Value, names: Names | None = None, you: Number | None = None
) -> Result:
    return {"text": pr.describe(value, rules, names=names, you=you)}
