"""Plain English for what both games have: actions, the shared events, and a seat's choices."""

from collections.abc import Iterator, Sequence

from pinochle_rules import checks
from pinochle_rules.cards.hand import labels
from pinochle_rules.engine.actions import (
    Action,
    Bid,
    Bury,
    Declare,
    DeclareOut,
    Dix,
    Give,
    Misdeal,
    NameTrump,
    Pass,
    Play,
    ShootMoon,
)
from pinochle_rules.engine.events import CardPlayed, Dealt, GameWon, TrickWon
from pinochle_rules.engine.melds import Meld, title
from pinochle_rules.engine.result import describe_result
from pinochle_rules.engine.view import BaseView, Phase
from pinochle_rules.engine.voice import Voice, Who
from pinochle_rules.errors import Violation

PHRASES: dict[Action, str] = {
    Misdeal(): "claim a misdeal",
    ShootMoon(): "shoot the moon",
    Dix(): "score the dix",
    DeclareOut(): "declare out",
}
"""The actions that people say differently from their ``str``."""

TASKS = {
    Phase.AUCTION: "bid or pass",
    Phase.TRUMP: "name trump",
    Phase.BURY: "bury",
    Phase.EXCHANGE: "give cards",
    Phase.MELD: "meld",
    Phase.PLAY: "play",
}
"""What a seat is awaited for in each phase."""

_STEPS = {1: "", 2: " by twos", 5: " by fives", 10: " by tens"}


def describe_action(action: Action) -> str:
    """Say an action as a player would. ``parse_action`` reads it back."""
    match action:
        case NameTrump(suit):
            return f"name {suit.name.lower()} as trump"
        case Play(card):
            return f"play the {card.label}"
        case Bury(cards) | Give(cards) | Declare(cards) if cards:
            return f"{str(action).split()[0]} {labels(cards)}"
    return PHRASES.get(action, str(action))


def describe_violation(violation: Violation, voice: Voice) -> str:
    """Most refusals speak only of "you", and so need no names. Two mention another seat."""
    if violation.seat is not None and violation.code == "not_your_turn":
        return not_your_turn(violation.seat, voice._replace(you=None)).message
    if violation.seat is not None and violation.code == "auction_over":
        return auction_over(violation.seat, voice).message
    return violation.message


def not_your_turn(turn: int, voice: Voice) -> Violation:
    message = f"It is not your turn: wait for {voice.seat(turn).name}."
    return Violation("not_your_turn", "turn.order", message, seat=turn)


def auction_over(declarer: int | None, voice: Voice) -> Violation:
    how = "everyone passed" if declarer is None else f"{voice.seat(declarer).name} won the bid"
    return Violation("auction_over", "auction.end", f"The auction is over: {how}.", seat=declarer)


def describe_shared_event(event: Dealt | CardPlayed | TrickWon | GameWon, voice: Voice) -> str:
    match event:
        case Dealt(dealer=dealer, hand=hand):
            held = f" Your hand is {labels(hand)}." if hand else ""
            return f"{voice.seat(dealer).does('deal')}.{held}"
        case CardPlayed(seat=seat, card=card):
            return f"{voice.seat(seat).does('play')} the {card.label}."
        case TrickWon(seat=seat, trick=trick):
            return f"{voice.seat(seat).does('take')} the trick: {labels(trick.cards)}."
        case GameWon(result=result):
            return describe_result(result, voice)


def describe_meld(meld: Meld) -> str:
    return f"{title(meld).lower()} ({labels(meld.cards)}) for {meld.points}"


def team_scores(who: Who, points: int, meld: int, tricks: int) -> str:
    """Say what a team scores for a deal, and its parts if it is just their sum."""
    parts = f" ({meld} in meld, {tricks} in tricks)" if points and points == meld + tricks else ""
    return f"{who.does('lose' if points < 0 else 'score')} {abs(points)}{parts}."


def game_score(scores: Sequence[int], voice: Voice) -> str:
    totals = [f"{score} for {voice.team(team).name}" for team, score in enumerate(scores)]
    return f"The game stands at {', '.join(totals)}."


def waiting(view: BaseView, voice: Voice) -> str:
    """Say what the game is waiting for, to a seat that has nothing to do."""
    if view.result:
        return f"The game is over. {describe_result(view.result, voice)}"
    if view.turn is None:
        return f"Waiting for {voice.seat(view.dealer).name} to deal."
    return f"Waiting for {voice.seat(view.turn).name} to {TASKS[view.phase]}."


def choices(actions: Sequence[Action]) -> Iterator[str]:
    """Sum up legal actions, a phrase for each kind. Each game words its own choices of meld."""
    if Pass() in actions:
        yield describe_action(Pass())
    if bids := [action.amount for action in actions if type(action) is Bid]:
        yield f"bid {', or '.join(_bid_ranges(bids))}"
    if suits := [action.suit.name.lower() for action in actions if type(action) is NameTrump]:
        yield f"name {checks.either(suits)} as trump"
    if cards := [action.card.label for action in actions if type(action) is Play]:
        yield f"play {checks.either(cards)}"
    for action in actions:
        if type(action) not in (Pass, Bid, NameTrump, Play, Declare):
            yield describe_action(action)


def _bid_ranges(bids: list[int]) -> Iterator[str]:
    """Gather three or more evenly spaced bids into a range: "65 to 500 by fives"."""
    first = 0
    while first < len(bids):
        last = min(first + 1, len(bids) - 1)
        step = bids[last] - bids[first]
        while last + 1 < len(bids) and bids[last + 1] - bids[last] == step:
            last += 1
        if last - first >= 2:
            yield f"{bids[first]} to {bids[last]}{_STEPS.get(step, f' in steps of {step}')}"
            first = last + 1
        else:
            yield str(bids[first])
            first += 1
