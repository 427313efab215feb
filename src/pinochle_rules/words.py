"""Talking with the players of either game: saying what happened, and asking for a move."""

from collections.abc import Sequence

from pinochle_rules import checks, two_handed
from pinochle_rules.auction import events as auction_events
from pinochle_rules.auction import words as auction_words
from pinochle_rules.auction.deal_score import DealScore
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.score_words import describe_score
from pinochle_rules.auction.view import View
from pinochle_rules.engine import words
from pinochle_rules.engine.actions import Action
from pinochle_rules.engine.arguments import check_seat
from pinochle_rules.engine.events import Event
from pinochle_rules.engine.result import GameResult, describe_result
from pinochle_rules.engine.view import check_is_view
from pinochle_rules.engine.voice import Voice, capital
from pinochle_rules.errors import InvalidInput, Violation
from pinochle_rules.formats.game_types import game_type_of
from pinochle_rules.two_handed import events as two_handed_events
from pinochle_rules.two_handed import words as two_handed_words


def describe(
    value: Event | Action | Violation | DealScore | two_handed.DealScore | GameResult,
    rules: RuleSet | two_handed.Rules,
    *,
    names: Sequence[str] | None = None,
    you: int | None = None,
) -> str:
    """Put *value* into a player's words. It may be an event, action, violation, score or result.

    *names* has one name for each seat, and each is used exactly as given. The seat *you* is called
    "you". The words tell no more than *value* does, so a seat may be told of its own events. The
    wording may change between releases.

    >>> names = ["Ann", "Bo", "Cy", "Di"]
    >>> describe(pr.GameResult(0, "winning_score"), pr.BIG_MIKE, names=names, you=2)
    'You and Ann win the game.'
    """
    voice = _voice(rules, names, you)
    if isinstance(value, Action):
        return words.describe_action(value)
    if isinstance(value, Violation):
        return words.describe_violation(value, voice)
    if isinstance(value, GameResult):
        return describe_result(value, voice)
    if isinstance(rules, RuleSet):
        if isinstance(value, auction_events.AnyEvent):
            return auction_words.describe_event(value, rules, voice)
        if isinstance(value, DealScore):
            return describe_score(value, rules, voice)
    elif isinstance(value, two_handed_events.AnyEvent):
        return two_handed_words.describe_event(value, voice)
    elif isinstance(value, two_handed.DealScore):
        return two_handed_words.describe_score(value, voice)
    raise InvalidInput(
        "value must be an event, action, violation, score or result of the game that the rules "
        f"are for, not {checks.show(value)}"
    )


def prompt(view: View | two_handed.View, *, names: Sequence[str] | None = None) -> str:
    """Say what the seat whose *view* this is may do now, or else what the game is waiting for.

    >>> game = pr.apply(pr.deal(pr.new_game(pr.BIG_MIKE)), 1, pr.Bid(52))
    >>> prompt(pr.view_for(game, 2))
    'Pass, or bid 53 to 60, or 65 to 500 by fives.'
    >>> prompt(pr.view_for(game, 0), names=["Ann", "Bo", "Cy", "Di"])
    'Waiting for Cy to bid or pass.'
    """
    check_is_view(view)
    voice = _voice(view.rules, names, view.seat)
    if view.turn is None or view.turn != view.seat:
        return words.waiting(view, voice)
    if isinstance(view, View):
        choices = auction_words.choices(view, voice)
    else:
        choices = two_handed_words.choices(view)
    return f"{capital(', or '.join(choices))}."


def _voice(
    rules: RuleSet | two_handed.Rules, names: Sequence[str] | None, you: int | None
) -> Voice:
    game_type_of(rules)  # refuses anything but the rules of a game
    if names is not None:
        checks.sequence(names, "names (one for each seat)", rules.players)
        names = tuple([checks.instance(name, str, "each of names") for name in names])
    you = None if you is None else check_seat(you, rules, "you")
    return Voice(rules.players, rules.teams, names, you)
