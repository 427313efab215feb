"""The operations that each ask about one rule of the two-handed game."""

from typing import Annotated

from pinochle_rules import Card, Suit, to_data, two_handed
from pinochle_rules.protocol.operation import (
    ENDING,
    POSITION,
    VERDICT,
    Cards,
    CardText,
    Hand,
    Number,
    Operations,
    Result,
    Scores,
    card_text,
    ending,
    position_after,
    verdict,
)
from pinochle_rules.protocol.operation import TwoHandedRules as Rules

OPERATIONS = Operations()
operation = OPERATIONS.add

Target = Annotated[int, range(1, 10**15 + 1)]
Tabled = tuple[tuple[Card, tuple[str, ...]], ...]


@operation("two_handed.legal_plays", cards=CardText)
def legal_plays(rules: Rules, hand: Hand, trick: Cards, trump: Suit, stock_left: Number) -> Result:
    cards = two_handed.legal_plays(hand, trick, trump, rules, stock_left=stock_left)
    return {"cards": card_text(cards)}


@operation("two_handed.meld", **VERDICT, kind=str | None, points=int)
def meld(rules: Rules, cards: Cards, concealed: Hand, tabled: Tabled, trump: Suit) -> Result:
    violation = two_handed.why_illegal_meld(cards, concealed, tabled, trump, rules)
    meld = None if violation else two_handed.score_meld(cards, trump, rules)
    return verdict(violation) | {"kind": meld and meld.kind, "points": meld.points if meld else 0}


@operation("two_handed.round", points=int)
def round_trick_points(rules: Rules, trick_points: Number) -> Result:
    return {"points": two_handed.round_trick_points(trick_points, rules)}


@operation("two_handed.game_result", **ENDING, target=int | None)
def game_result(
    rules: Rules, scores: Scores, deals_played: Number, target: Target | None = None
) -> Result:
    result, target = two_handed.game_result(scores, deals_played, rules, target=target)
    return ending(result) | {"target": target}


@operation(
    "two_handed.replay",
    **POSITION,
    on_table=tuple[CardText, ...],
    turned=Card | None,
    stock_left=int,
    meld_points=tuple[int, ...],
    trick_points=tuple[int, ...],
    target=int | None,
)
def replay(
    rules: Rules,
    deck: Cards,
    dealer: Number,
    actions: tuple[str, ...],
    target: Target | None = None,
    scores: Scores | None = None,
    deals_played: Number = 0,
) -> Result:
    game = two_handed.new_game(
        rules, dealer=dealer, scores=scores, deals_played=deals_played, target=target
    )
    game, position = position_after(two_handed.deal(game, deck=deck), actions)
    return position | {
        "on_table": [card_text(card for card, _ in cards) for cards in game.tabled],
        "turned": to_data(game.turned),
        "stock_left": len(game.stock),
        "meld_points": [*game.meld_points],
        "trick_points": [*game.trick_points],
        "target": game.target,
    }
