"""What stays the same while an ending is searched, taken from the rules and laid out for speed."""

from functools import lru_cache

from pinochle_rules.analysis.solver.layout import Layout, in_seats
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import CARDS, SUITS, Card, Suit
from pinochle_rules.cards.packed import Packed
from pinochle_rules.common.duties import OF_SUIT
from pinochle_rules.common.tricks import beats
from pinochle_rules.rules.play.tricks import before_the_lead
from pinochle_rules.rules.scoring.points import card_points
from pinochle_rules.rules.seating import left_of, team
from pinochle_rules.ruleset.rule_set import RuleSet

NOBODY = -1
"""The seat that is winning a trick before its lead."""


class Table:
    """The table as one team sees it. There are two sides: ours, and everyone else."""

    def __init__(self, our_team: int, trump: Suit, rules: RuleSet) -> None:
        seats = range(rules.players)
        self.ours = [team(seat, rules) == our_team for seat in seats]
        self.after = [[left_of(seat, rules, places) for places in seats[1:]] for seat in seats]
        """The other seats, clockwise from each."""
        self.no_trick = before_the_lead(trump, rules)
        self.trumps = OF_SUIT[trump]
        self.beaters = {
            winning: packed.mask(card for card in CARDS if beats(card, winning, trump))
            for winning in CARDS
        }
        self.points = {card: card_points([card], rules) for card in CARDS}
        self.last_trick = rules.last_trick_points
        self._counters = [
            (points, packed.every_copy(card for card in CARDS if self.points[card] == points))
            for points in set(self.points.values()) - {0}
        ]

        # Masks for a layout.
        suits = [packed.distinct(OF_SUIT[suit]) for suit in SUITS]
        self.suits = [(cards, in_seats(packed.every_copy(cards), seats)) for cards in suits]
        _, self.all_trumps = self.suits[SUITS.index(trump)]
        self.others = [in_seats(1, others) for others in self.after]
        """Times some cards, this is those cards in every hand but a seat's own."""
        self.threats = [[self._threats(others[:n]) for n in seats] for others in self.after]
        """By a seat, how many follow it, and the winning card: their trumps and its suit."""

    def _threats(self, seats: list[int]) -> dict[Card, Layout]:
        by_suit = {suit: in_seats(OF_SUIT[suit] | self.trumps, seats) for suit in SUITS}
        return {card: by_suit[card.suit] for card in CARDS}

    def worth(self, cards: Packed) -> int:
        total = 0
        for points, counters in self._counters:
            total += points * (cards & counters).bit_count()
        return total


@lru_cache(maxsize=64)
def table_for(our_team: int, trump: Suit, rules: RuleSet) -> Table:
    return Table(our_team, trump, rules)
