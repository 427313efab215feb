"""Plain English for the two-handed game: its events, its prompts, and a deal's score."""

from collections.abc import Iterator

from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.engine import words
from pinochle_rules.engine.actions import Declare
from pinochle_rules.engine.voice import Voice
from pinochle_rules.two_handed import events
from pinochle_rules.two_handed.melding import melds_under
from pinochle_rules.two_handed.scoring import DealScore, notes_on
from pinochle_rules.two_handed.view import View


def describe_event(event: events.AnyEvent, voice: Voice) -> str:
    match event:
        case events.TrumpTurned(card=card):
            return f"The {card.label} is turned up, so {card.suit.name.lower()} are trump."
        case events.DixScored(seat=seat, points=points, taken=taken):
            who = voice.seat(seat)
            exchange = f", and {who.verb('take')} the {taken.label}" if taken else ""
            return f"{who.does('score')} {points} for the dix{exchange}."
        case events.Melded(seat=seat, meld=meld):
            what = words.describe_meld(meld) if meld else "nothing"
            return f"{voice.seat(seat).does('meld')} {what}."
        case events.CardDrawn(seat=seat, card=card):
            return f"{voice.seat(seat).does('draw')} {f'the {card.label}' if card else 'a card'}."
        case events.DealScored(score=line, scores=scores, target=target):
            goal = "" if target is None else f" The target is {target}."
            return f"{describe_score(line, voice)} {words.game_score(scores, voice)}{goal}"
    return words.describe_shared_event(event, voice)


def choices(view: View) -> Iterator[str]:
    """Yield a phrase for each kind of thing that the seat to act may do."""
    assert view.trump is not None
    melds = melds_under(view.trump, view.rules)
    for action in reversed(view.legal_actions):  # so that "meld none" comes after the melds
        if type(action) is Declare:
            meld = melds.get(pack(Hand(action.cards)))
            yield f"meld {words.describe_meld(meld)}" if meld else words.describe_action(action)
    yield from words.choices(view.legal_actions)


def describe_score(line: DealScore, voice: Voice) -> str:
    told = notes_on(line, voice)
    for seat, (points, meld) in enumerate(zip(line.scores, line.meld_points, strict=True)):
        told.append(words.team_scores(voice.seat(seat), points, meld, points - meld))
    return " ".join(told)
