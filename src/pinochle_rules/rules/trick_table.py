"""The answers of the tricks module, worked out once and then looked up. No rule is stated here."""

from functools import cache
from operator import attrgetter
from typing import Any

from pinochle_rules.cards import packed
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.rules.tricks import Obligations, cards_that_matter, duties
from pinochle_rules.ruleset.rule_set import RuleSet

_obligations_of = attrgetter(*Obligations._fields)


class Standing(dict[Card, "Standing"]):
    """How a trick stands. ``standing[card]`` is how it stands once *card* is played to it,
    and ``standing.cleared`` how the next trick starts.

    Tricks that differ only in cards that no longer matter share a Standing, so there are 133 for
    each trump and each of the 24 combinations of obligations, however many rule sets there are.
    """

    __slots__ = ("cards", "cleared", "masks", "obligations", "trump")

    def __init__(self, cards: tuple[Card, ...], trump: Suit, obligations: tuple[Any, ...]) -> None:
        self.cards, self.trump, self.obligations = cards, trump, obligations
        owed = duties(cards, trump, Obligations(*obligations))
        self.masks = tuple(packed.mask(duty.cards()) for duty in owed)
        self.cleared: Standing = _standing((), trump, obligations) if cards else self

    def __missing__(self, card: Card) -> "Standing":
        cards = cards_that_matter((*self.cards, card), self.trump)
        after = self[card] = _standing(cards, self.trump, self.obligations)
        return after

    def __reduce__(self) -> tuple[Any, ...]:
        return _standing, (self.cards, self.trump, self.obligations)

    def playable(self, hand: int) -> int:
        """Return the different cards of a packed hand that may be played next, packed."""
        for mask in self.masks:
            if cards := hand & mask:
                return cards
        return hand & packed.FIRST_LAYER


@cache
def _standing(cards: tuple[Card, ...], trump: Suit, obligations: tuple[Any, ...]) -> Standing:
    return Standing(cards, trump, obligations)


def before_the_lead(trump: Suit, rules: RuleSet) -> Standing:
    return _standing((), trump, _obligations_of(rules))
