"""A trick: who wins it, what its cards are worth, and which cards a player may add to it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from attrs import frozen

from pinochle_rules import checks
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import CARDS, PLACE, RANKS, Card, Rank, Suit
from pinochle_rules.cards.drawing import draw_in_turn
from pinochle_rules.cards.packed import BIT, FIRST_LAYER, Packed
from pinochle_rules.errors import Violation, ViolationCode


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
        seats = seats_in(self)
        marked = seats.index(self.winner) if self.winner in seats else -1
        return draw_in_turn(self.cards, [f"Seat {seat}" for seat in seats], marked)


def seats_in(trick: Trick) -> list[int]:
    """Return the seat that played each card. A finished trick has one from every seat."""
    seats = range(len(trick.cards))
    return [*seats[trick.leader :], *seats[: trick.leader]]


def beats(card: Card, winning: Card, trump: Suit) -> bool:
    """play.winner: a higher card of its suit, or a trump, beats a card. An equal does not."""
    if card.suit is winning.suit:
        return PLACE[card] < PLACE[winning]
    return card.suit is trump


def winning_card(trick: Sequence[Card], trump: Suit) -> Card:
    winning = trick[0]
    for card in trick:
        if beats(card, winning, trump):
            winning = card
    return winning


@lru_cache(maxsize=64)
def points_by_card(by_rank: tuple[int, ...]) -> dict[Card, int]:
    """Return what each card is worth in a trick, from the points for each rank."""
    return {card: by_rank[RANKS.index(card.rank)] for card in CARDS}


MustHead = Literal["always", "trump", "never"]

OF_SUIT = {suit: packed.mask(card for card in CARDS if card.suit is suit) for suit in Suit}
HIGHER_THAN = {
    card: packed.mask(other for other in CARDS if beats(other, card, card.suit)) for card in CARDS
}
_ACE = {suit: Card(Rank.ACE, suit) for suit in Suit}


class Obligations(NamedTuple):
    """The options that decide which duties a trick has, in either game."""

    players: int
    must_trump: bool
    must_head: MustHead
    head_after_trump: bool
    must_overtrump: bool
    must_follow: bool = True


@frozen
class Duty:
    """A rule such as "follow suit": play one of *cards* if you can. The rest explains a refusal."""

    cards: Packed
    code: ViolationCode
    clause: str
    reason: str


def cards_that_matter(trick: Sequence[Card], trump: Suit, rules: Obligations) -> tuple[Card, Card]:
    """Return the card of the led suit that is to be headed, and the one that is winning the trick.

    Once a trump has ended the duty to head, the first is the ace, which nothing heads.
    """
    led, winning = trick[0].suit, winning_card(trick, trump)
    if winning.suit is led:
        return winning, winning
    if not rules.head_after_trump:
        return _ACE[led], winning
    return winning_card([card for card in trick if card.suit is led], trump), winning


def duties(
    trick: Sequence[Card], lead_trump: bool, trump: Suit, rules: Obligations
) -> Iterator[Duty]:
    """Yield what is asked of the next player, each duty narrowing those before it."""
    if not trick:
        if lead_trump:
            reason = "The first lead must be a trump"
            yield Duty(OF_SUIT[trump], "must_lead_trump", "play.first_lead", reason)
        return
    best_of_suit, winning = cards_that_matter(trick, trump, rules)
    led, suit = best_of_suit.suit, best_of_suit.suit.name.lower()
    trumped = winning.suit is not led

    if rules.must_follow:
        reason = f"{suit.capitalize()} were led, so you must follow suit"
        yield Duty(OF_SUIT[led], "must_follow_suit", "play.follow", reason)

    must_head = rules.must_head == "always" or (rules.must_head == "trump" and led is trump)
    if must_head:
        reason = f"You must play higher than {best_of_suit.label} if you can"
        yield Duty(HIGHER_THAN[best_of_suit], "must_head", "play.head", reason)

    if rules.must_trump and led is not trump:
        reason = f"You have no {suit}, so you must play a trump"
        yield Duty(OF_SUIT[trump], "must_trump", "play.trump", reason)
        if rules.must_overtrump and trumped:
            reason = f"You must overtrump {winning.label} if you can"
            yield Duty(HIGHER_THAN[winning], "must_overtrump", "play.overtrump", reason)


def playable(hand: Packed, owed: Iterable[Duty]) -> Packed:
    """play.discard: narrow the hand by each duty in turn, skipping any that it cannot meet."""
    cards = hand & FIRST_LAYER
    for duty in owed:
        cards = cards & duty.cards or cards
    return cards


def refusal(card: Card, hand: Packed, owed: Iterable[Duty], legal: Packed) -> Violation:
    """Refuse a card that is not *legal*, by the first duty that it fails and the hand can meet."""
    if BIT[card] & hand:
        duty = next(duty for duty in owed if duty.cards & legal and not duty.cards & BIT[card])
    else:
        duty = Duty(hand, "card_not_held", "play.hand", f"You do not hold {card.label}")
    cards = packed.distinct(legal)
    offer = f": play {checks.either(each.label for each in cards)}" if cards else ""
    allowed = tuple(f"play {each}" for each in cards)
    return Violation(duty.code, duty.clause, f"{duty.reason}{offer}.", allowed)
