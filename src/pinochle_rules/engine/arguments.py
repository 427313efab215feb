"""Checks that arguments make sense at a table, before any rule is asked."""

from collections.abc import Sequence

from pinochle_rules import checks
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand, first_missing, pack, unpack
from pinochle_rules.engine.interface import AnyRules
from pinochle_rules.errors import InvalidInput


def check_seat(seat: int, rules: AnyRules, name: str = "seat") -> int:
    return checks.whole_number(seat, name, 0, rules.players - 1)


def check_viewer(seat: int | None, rules: AnyRules) -> int | None:
    """Check a seat, or let None stand for a spectator."""
    return None if seat is None else check_seat(seat, rules)


def check_by_team(
    values: Sequence[int],
    rules: AnyRules,
    name: str,
    low: int = 0,
    high: int = checks.LARGEST_NUMBER,
) -> tuple[int, ...]:
    """Return one whole number for each team."""
    checks.sequence(values, f"{name} (one for each team)", rules.teams)
    return tuple([checks.whole_number(value, name, low, high) for value in values])


def check_suit(suit: Suit, name: str) -> None:
    if type(suit) is not Suit:
        checks.instance(suit, Suit, name)


def check_in_deck(hand: Hand, deck: Hand, beside: Sequence[Card] = ()) -> None:
    """Refuse a hand that, with the cards *beside* it, could not come from *deck*."""
    if type(hand) is not Hand:
        if isinstance(hand, (list, tuple)):
            raise InvalidInput("hand must be a Hand; make one with Hand(cards)")
        checks.instance(hand, Hand, "hand")
    bits = pack(hand)
    for card in beside:
        bits = packed.add(bits, card)
    if bits & ~pack(deck) and (extra := first_missing(unpack(bits), deck)):
        copies = deck.count(extra)
        raise InvalidInput(
            f"too many of {extra} ({extra.label}): this deck has only {copies}"
            if copies
            else f"{extra} ({extra.label}) is not in this deck, which has no nines"
        )


def check_cards(cards: Sequence[Card], name: str, fewest: int, most: int) -> None:
    """Refuse anything but an ordered run of cards, of a length within the bounds."""
    if not fewest <= len(checks.sequence(cards, name)) <= most:
        wanted = most if fewest == most else f"{fewest} to {most}"
        raise InvalidInput(f"{name} must have {wanted} cards, not {len(cards)}")
    for card in cards:
        if type(card) is not Card:
            checks.instance(card, Card, f"each card of {name}")


def check_deck(cards: Sequence[Card], deck: Hand) -> tuple[Card, ...]:
    """deal.deck: return *cards* if they are just those of *deck*, in some order."""
    check_cards(cards, "deck", len(deck), len(deck))
    check_in_deck(Hand(cards), deck)
    return tuple(cards)
