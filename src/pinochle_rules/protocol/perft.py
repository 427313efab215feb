"""Counting the move tree of an ending, as chess programs do to test their move generators."""

from itertools import count

from pinochle_rules.auction.options import RuleSet
from pinochle_rules.auction.playing import before_the_lead
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import Suit
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.engine.trick_so_far import TrickSoFar
from pinochle_rules.engine.tricks import playable
from pinochle_rules.errors import InvalidInput

MOST_POSITIONS = 200_000


def perft(hands: list[Hand], leader: int, trump: Suit, depth: int, rules: RuleSet) -> int:
    """Count the different legal sequences of *depth* cards."""
    held, visits = [*map(pack, hands)], count(1)

    def sequences(seat: int, so_far: TrickSoFar, depth: int) -> int:
        if next(visits) > MOST_POSITIONS:
            raise InvalidInput(f"the tree is larger than the limit of {MOST_POSITIONS:,} positions")
        hand, total = held[seat], 0
        cards = packed.distinct(playable(hand, so_far.duties))
        if depth == 1:
            return len(cards)
        for card in cards:
            held[seat] = packed.remove(hand, card)
            after = so_far.after[card]
            total += sequences((seat + after.to_next) % rules.players, after, depth - 1)
        held[seat] = hand
        return total

    return sequences(leader, before_the_lead(trump, rules), depth) if depth else 1
