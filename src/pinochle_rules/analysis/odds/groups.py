"""Splitting the unseen cards into groups that meld apart, but for arounds and pinochles."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from pinochle_rules.cards.card import SUITS, Suit
from pinochle_rules.cards.hand import Hand, pack, unpack
from pinochle_rules.cards.packed import WIDTH, Packed, every_copy
from pinochle_rules.common.itemised import worth
from pinochle_rules.common.melds import DIX, PINOCHLE, RUN
from pinochle_rules.rules.meld.lookup import reader_for
from pinochle_rules.rules.meld.readings import Part
from pinochle_rules.ruleset.rule_set import RuleSet

_WITH_PINOCHLE = [card.suit for card in PINOCHLE.cards]
_HALVES = (_WITH_PINOCHLE, [suit for suit in SUITS if suit not in _WITH_PINOCHLE])


class Points:
    """Adds up the parts that look at nothing but the given cards."""

    def __init__(self, parts: Iterable[Part], cards: Hand) -> None:
        self._parts = [
            (part, every_copy(part.needs), pack(part.looks_at), dict[Packed, int]())
            for part in parts
            if {*part.looks_at} <= {*cards}
        ]

    def of(self, held: Packed) -> int:
        total = 0
        for part, needed, whole_set, answers in self._parts:
            # Cards that a part can do without count only in whole sets, so few holdings differ.
            seen = held & needed
            while held & whole_set == whole_set:
                seen, whole_set = seen | whole_set, whole_set << WIDTH
            if seen not in answers:
                _, answers[seen] = worth(part.read(unpack(seen)))
            total += answers[seen]
        return total


class Group(NamedTuple):
    """A suit's nine, or its higher cards. No meld has some of both."""

    cards: Hand
    """One of each."""
    parts: Sequence[Part]
    """These read its meld."""
    if_named: Sequence[Part]
    """These read it if its suit is named trump. The difference is its gain."""


def in_halves(
    trump: Suit | Literal["best"] | None, rules: RuleSet
) -> list[list[tuple[Group, Group]]]:
    """Return two halves, the pinochle's first. Each has two suits, as high cards and a nine."""
    parts = reader_for(None if trump == "best" else trump, rules).parts
    high, nine = {}, {}
    for suit in SUITS:
        if_named = reader_for(suit, rules).parts if trump == "best" else parts
        # The high cards of a given trump have all their meld as gain, so no other suit gains more.
        high[suit] = Group(RUN[suit].cards, () if suit is trump else parts, if_named)
        nine[suit] = Group(DIX[suit].cards, parts, if_named)
    if isinstance(trump, Suit):  # its dixes would multiply its many holdings, so move them away
        far, _ = next(half for half in _HALVES if trump not in half)
        nine[trump], nine[far] = nine[far], nine[trump]
    return [[(high[suit], nine[suit]) for suit in half] for half in _HALVES]
