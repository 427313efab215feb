"""Who wins a trick, and what each player owes to it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from attrs import frozen

from pinochle_rules.cards.card import CARDS, RANKS, Card, Suit
from pinochle_rules.cards.pictures import draw_in_turn
from pinochle_rules.rules.arguments import check_cards, check_suit
from pinochle_rules.rules.seats import SEATS, left_of
from pinochle_rules.ruleset.rule_set import MustHead


@frozen
class Trick:
    """A finished trick."""

    leader: int
    """The seat that led."""
    cards: tuple[Card, ...]
    """The cards, clockwise from the leader's."""
    winner: int
    """The seat that took it."""

    def _repr_svg_(self) -> str:
        seats = [f"Seat {left_of(self.leader, place)}" for place in range(len(self.cards))]
        return draw_in_turn(self.cards, seats, marked=(self.winner - self.leader) % SEATS)


class Obligations(NamedTuple):
    """The RuleSet fields that govern which card may be played."""

    must_trump: bool
    must_head: MustHead
    head_after_trump: bool
    must_overtrump: bool


class Duty(NamedTuple):
    """A demand for a card of *suit*, and for one higher than *over* if that is given."""

    suit: Suit
    over: Card | None = None

    def cards(self) -> list[Card]:
        suited = [card for card in CARDS if card.suit is self.suit]
        return [card for card in suited if self.over is None or outranks(card, self.over)]


def outranks(card: Card, other: Card) -> bool:
    return RANKS.index(card.rank) < RANKS.index(other.rank)


def beats(card: Card, winning: Card, trump: Suit) -> bool:
    """Say whether *card* takes the trick from the card now *winning* it. An equal does not."""
    if card.suit is winning.suit:
        return outranks(card, winning)
    return card.suit is trump


def winning_card(trick: Sequence[Card], trump: Suit) -> Card:
    winning = trick[0]
    for card in trick:
        if beats(card, winning, trump):
            winning = card
    return winning


def trick_winner(trick: Sequence[Card], trump: Suit) -> int:
    """Return the index in *trick* of the card that wins it, or that is winning so far."""
    check_cards(trick, "trick", 1, SEATS)
    check_suit(trump, "trump")
    return trick.index(winning_card(trick, trump))


def cards_that_matter(trick: Sequence[Card], trump: Suit) -> tuple[Card, Card]:
    """Return the best card of the led suit, and the card that is winning the trick."""
    followed = [card for card in trick if card.suit is trick[0].suit]
    return winning_card(followed, trump), winning_card(trick, trump)


def duties(trick: Sequence[Card], trump: Suit, rules: Obligations) -> Iterator[Duty]:
    """Yield what is asked of the next player, strictest first.

    The first duty that their hand can meet binds them. If it meets none, any card will do.
    """
    if not trick:
        return
    best_of_suit, winning = cards_that_matter(trick, trump)
    led = best_of_suit.suit
    trumped = winning.suit is not led

    must_head = rules.must_head == "always" or (rules.must_head == "trump" and led is trump)
    if must_head and (rules.head_after_trump or not trumped):
        yield Duty(led, over=best_of_suit)
    yield Duty(led)
    if rules.must_trump:
        if rules.must_overtrump and trumped:
            yield Duty(trump, over=winning)
        yield Duty(trump)
