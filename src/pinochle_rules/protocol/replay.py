"""The ``replay`` operation: one deal's actions, and the game that they lead to."""

import re
from collections.abc import Sequence
from typing import Any

from pinochle_rules import (
    Hand,
    IllegalAction,
    InvalidInput,
    Outcome,
    Phase,
    apply,
    deal,
    new_game,
    parse_action,
    resign,
    view_for,
)
from pinochle_rules.auction.dealing import ThrowIn
from pinochle_rules.engine.game import GameT
from pinochle_rules.protocol.forms import HAND, NUMBER, RULES, SCORES, list_of, string
from pinochle_rules.protocol.operation import Operation
from pinochle_rules.protocol.results import ENDING, VERDICT, CardText, Result, Shape, card_text

_VERBS: dict[str, Any] = {"resign": resign}
"""What a seat can do that is no action."""


def position_after(game: GameT, actions: Sequence[str]) -> tuple[GameT, Result]:
    """Take actions until one is refused. Return the game, and what is told of any game."""
    violation, accepted = None, len(actions)
    for index, text in enumerate(actions):
        by_seat = re.match(r"\s*([0-9])\s*:", text)
        seat, action = (int(by_seat[1]), text[by_seat.end() :]) if by_seat else (game.turn, text)
        try:
            verb = _VERBS.get(action.strip().lower())
            game = verb(game, seat) if verb else apply(game, seat, parse_action(action))
        except IllegalAction as error:
            violation, accepted = error.violation, index
            break
        except InvalidInput as error:
            raise InvalidInput(f"actions[{index}]: {error}") from None
    return game, {
        **VERDICT.write(violation),
        "accepted": accepted,
        "phase": str(game.phase),
        "turn": game.turn,
        "dealer": game.dealer,
        "hands": [*map(card_text, game.hands)],
        "trick_winners": [trick.winner for trick in game.tricks],
        "scores": [*game.scores],
        **ENDING.write(game.result),
    }


def _replay(hands: list[Hand], actions: Sequence[str], **start: Any) -> Result:
    game, position = position_after(deal(new_game(**start), hands=hands), actions)
    return position | {
        "kitty": card_text(game.kitty),
        "buried": card_text(game.buried),
        "trumps_buried": game.trumps_buried,
        "melds": [melds.total for melds in game.melds],
        "melds_shown": [melds.total for melds in view_for(game, None).melds],
        "moon": game.moon,
        "outcome": str(game.score_sheet[0].outcome) if game.score_sheet else None,
        "thrown_in": game.thrown_in,
        "throw_ins": game.throw_ins,
    }


POSITION = {
    **VERDICT.keys,
    "accepted": int,
    "phase": Phase,
    "turn": int | None,
    "dealer": int,
    "hands": tuple[CardText, ...],
    "trick_winners": tuple[int, ...],
    "scores": tuple[int, ...],
    **ENDING.keys,
}
_WITH_AN_AUCTION = {
    "kitty": CardText,
    "buried": CardText,
    "trumps_buried": int | None,
    "melds": tuple[int, ...],
    "melds_shown": tuple[int, ...],
    "moon": bool,
    "outcome": Outcome | None,
    "thrown_in": ThrowIn | None,
    "throw_ins": int,
}
ACTIONS = list_of(string('an action, such as "play TH" or "1: play TH"'))

REPLAY = Operation(
    _replay,
    {"rules": RULES, "hands": list_of(HAND), "dealer": NUMBER, "actions": ACTIONS},
    Shape(POSITION | _WITH_AN_AUCTION),
    optional={"scores": SCORES, "deals_played": NUMBER, "throw_ins": NUMBER},
)
