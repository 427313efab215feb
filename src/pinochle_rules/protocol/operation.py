"""What operations are made of: the types of their arguments, and the common parts of results.

An operation is a plain function. A request's arguments are read by its annotations, and the
published schemas are made from those and from the types of the keys that it returns.
"""

import json
import re
import reprlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from numbers import Integral
from typing import Annotated, Any, NamedTuple, NewType, TypeVar

import pinochle_rules as pr
from pinochle_rules import Card, InvalidInput, to_data, two_handed
from pinochle_rules.formats import read_arguments

Result = dict[str, Any]
"""JSON data."""
Function = TypeVar("Function", bound=Callable[..., Result])
GameT = TypeVar("GameT", pr.Game, two_handed.Game)


class Operation(NamedTuple):
    function: Callable[..., Result]
    result: Mapping[str, object]
    """The type of each key of its result. One that is not always there is ``NotRequired``."""


class Operations(dict[str, Operation]):
    """Operations by their ``op``."""

    def add(self, op: str, /, **result: object) -> Callable[[Function], Function]:
        """Decorate the function that answers *op*, with a result that has these keys."""

        def added(function: Function) -> Function:
            self[op] = Operation(function, result)
            return function

        return added


# Arguments. Annotated[T, written, convert] is a T that a request gives as the type *written*.


def _cards(written: str | tuple[Card, ...]) -> tuple[Card, ...]:
    return pr.parse_cards(written) if isinstance(written, str) else written


def _seed(written: int | str | dict[str, object]) -> int | str | bytes:
    return _from_hex(**read_arguments(_from_hex, written)) if isinstance(written, dict) else written


def _from_hex(hex: str) -> bytes:
    try:
        return bytes.fromhex(hex)
    except ValueError:
        raise InvalidInput('bytes are written as {"hex": "00ff"}') from None


def _any_rules(written: str | dict[str, object]) -> pr.RuleSet | two_handed.Rules:
    if isinstance(written, dict):
        try:
            text = json.dumps(written)
        except (TypeError, ValueError, RecursionError):
            raise InvalidInput("the options must be JSON data") from None
        return _house_rules(text)
    if preset := pr.find_preset(written):
        return preset
    known = ", ".join(pr.ALL_PRESETS)
    raise InvalidInput(f"a preset must be one of {known}, not {reprlib.repr(written)}")


@lru_cache(maxsize=64)
def _house_rules(text: str) -> pr.RuleSet | two_handed.Rules:
    """A server may send its house rules with every request. As text, true stays apart from 1."""
    return pr.parse_rules(text, any_game=True)


def _auction_rules(written: str | dict[str, object]) -> pr.RuleSet:
    if isinstance(rules := _any_rules(written), pr.RuleSet):
        return rules
    raise InvalidInput("this operation is for a game with an auction, not the two-handed game")


def _two_handed_rules(written: str | dict[str, object]) -> two_handed.Rules:
    if isinstance(rules := _any_rules(written), two_handed.Rules):
        return rules
    raise InvalidInput("this operation is for the two-handed game, not a game with an auction")


Number = Annotated[int, range(10**15 + 1)]
Numbers = tuple[Number, ...]
Scores = tuple[int, ...]
Names = tuple[str, ...]
Cards = Annotated[tuple[Card, ...], str | tuple[Card, ...], _cards]
Hand = Annotated[pr.Hand, Cards, pr.Hand]
Seed = Annotated[int | str | bytes, Integral | str | dict, _seed]
AnyRules = Annotated[pr.RuleSet | two_handed.Rules, str | dict, _any_rules]
AuctionRules = Annotated[pr.RuleSet, str | dict, _auction_rules]
TwoHandedRules = Annotated[two_handed.Rules, str | dict, _two_handed_rules]


# Results

CardText = NewType("CardText", str)
"""Cards in one string, as in ``"AS TH"``."""
Reason = NewType("Reason", str)
"""The ``reason`` of a ``GameResult``."""

VERDICT = {"legal": bool, "rule": str | None, "violation": pr.Violation | None}
ENDING = {"over": bool, "winner": int | None, "reason": Reason | None}
POSITION = {
    **VERDICT,
    "accepted": int,
    "phase": pr.Phase,
    "turn": int | None,
    "dealer": int,
    "hands": tuple[CardText, ...],
    "trick_winners": tuple[int, ...],
    "scores": tuple[int, ...],
    **ENDING,
}


def card_text(cards: Iterable[Card]) -> CardText:
    return CardText(" ".join(map(str, cards)))


def verdict(violation: pr.Violation | None) -> Result:
    if violation is None:
        return {"legal": True, "rule": None, "violation": None}
    return {"legal": False, "rule": violation.rule, "violation": to_data(violation)}


def ending(result: pr.GameResult | None) -> Result:
    winner, reason = (result.winner, result.reason) if result else (None, None)
    return {"over": result is not None, "winner": winner, "reason": reason}


def position_after(game: GameT, actions: Sequence[str]) -> tuple[GameT, Result]:
    """Take actions until one is refused. Return the game, and the keys of ``POSITION``."""
    violation, accepted = None, len(actions)
    for index, text in enumerate(actions):
        try:
            game = _after(game, text)
        except pr.IllegalAction as error:
            violation, accepted = error.violation, index
            break
        except InvalidInput as error:
            raise InvalidInput(f"actions[{index}]: {error}") from None
    return game, {
        **verdict(violation),
        "accepted": accepted,
        "phase": str(game.phase),
        "turn": game.turn,
        "dealer": game.dealer,
        "hands": [*map(card_text, game.hands)],
        "trick_winners": [trick.winner for trick in game.tricks],
        "scores": [*game.scores],
        **ending(game.result),
    }


def _after(game: GameT, text: str) -> GameT:
    """Take an action, or resign, for the seat to act or the one named, as in ``"2: bid 55"``."""
    by_seat = re.match(r"\s*([0-9])\s*:", text)
    seat, action = (int(by_seat[1]), text[by_seat.end() :]) if by_seat else (game.turn, text)
    if action.strip().lower() != "resign":
        return pr.apply(game, seat, pr.parse_action(action))
    if seat is None:
        raise InvalidInput('it is nobody\'s turn, so say who resigns, as in "2: resign"')
    return pr.resign(game, seat)
