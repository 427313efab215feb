"""Plain English for the game with an auction: its events, and its prompts."""

from collections.abc import Iterator

from pinochle_rules.auction import events
from pinochle_rules.auction.kitty import most_trumps
from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.score_words import describe_score
from pinochle_rules.auction.view import View
from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import labels
from pinochle_rules.engine import words
from pinochle_rules.engine.actions import cards_in, how_many
from pinochle_rules.engine.view import Phase
from pinochle_rules.engine.voice import Voice


def describe_event(event: events.AnyEvent, rules: RuleSet, voice: Voice) -> str:
    match event:
        case events.BidMade(seat=seat, amount=None):
            return f"{voice.seat(seat).does('pass')}."
        case events.BidMade(seat=seat, amount=amount):
            return f"{voice.seat(seat).does('bid')} {amount}."
        case events.AuctionWon(seat=seat, bid=bid):
            return f"{voice.seat(seat).does('take')} the bid at {bid}."
        case events.ThrownIn(seat=seat, reason="misdeal"):
            return f"{voice.seat(seat).does('claim')} a misdeal, so the cards are thrown in."
        case events.ThrownIn():
            return "Everyone has passed, so the cards are thrown in."
        case events.KittyTaken(seat=seat, count=count, cards=cards):
            return f"{voice.seat(seat).does('take')} the kitty: {_seen(cards, count)}."
        case events.TrumpNamed(seat=seat, suit=suit):
            return f"{voice.seat(seat).does('name')} {suit.name.lower()} as trump."
        case events.CardsBuried(seat=seat, count=count, cards=cards, trumps=trumps):
            announced = "" if trumps is None else f", with {_trumps(trumps)}"
            return f"{voice.seat(seat).does('bury')} {_seen(cards, count)}{announced}."
        case events.CardsChosen(seat=seat, count=count, cards=cards):
            return f"{voice.seat(seat).does('choose')} {_seen(cards, count)} to give."
        case events.CardsGiven(seat=seat, to=to, count=count, cards=cards):
            return (
                f"{voice.seat(seat).does('give')} {_seen(cards, count)} to {voice.seat(to).name}."
            )
        case events.MeldDeclared(seat=seat):
            return f"{voice.seat(seat).does('have')} chosen what to meld."
        case events.MeldShown(seat=seat, melds=melds):
            if not melds.items:  # or it is hidden
                return f"{voice.seat(seat).does('show')} no meld."
            items = "; ".join(map(words.describe_meld, melds.items))
            return f"{voice.seat(seat).does('meld')} {melds.total}: {items}."
        case events.MoonShot(seat=seat):
            return f"{voice.seat(seat).does('shoot')} the moon, promising every trick."
        case events.DealScored(score=line, scores=scores):
            return f"{describe_score(line, rules, voice)} {words.game_score(scores, voice)}"
    return words.describe_shared_event(event, voice)


def _seen(cards: tuple[Card, ...], count: int) -> str:
    return labels(cards) or how_many(count)


def _trumps(count: int) -> str:
    return how_many(count, "trump") if count else "no trumps"


def choices(view: View, voice: Voice) -> Iterator[str]:
    """Yield a phrase for each kind of thing that the seat to act may do."""
    assert view.seat is not None
    if view.phase is Phase.BURY:
        most = most_trumps(view.hand, view.trump, view.rules)
        limit = f"at most {_trumps(most)}" if most else _trumps(0)
        yield f"bury {how_many(view.must_bury)}{f', with {limit}' if most < view.must_bury else ''}"
    elif view.phase is Phase.EXCHANGE:
        partner = voice.seat((view.seat + view.rules.teams) % view.rules.players)
        yield f"give {how_many(view.must_give)} to {partner.name}"
    elif view.phase is Phase.MELD:
        for cards in map(cards_in, view.legal_actions):
            yield (
                f"meld all ({labels(cards)}), or just the cards you choose"
                if cards
                else "meld none"
            )
    yield from words.choices(view.legal_actions)
