"""Meld read backwards: for each thing that a part of the meld can show, the hands that show it."""

from collections.abc import Iterator
from functools import lru_cache

from pinochle_rules.bots.guessing.ways import Way, unions, ways_to
from pinochle_rules.cards.card import SUITS, Suit
from pinochle_rules.cards.hand import Hand, pack, unpack
from pinochle_rules.cards.packed import Packed
from pinochle_rules.common import melds as patterns
from pinochle_rules.common.itemised import Items, Melds
from pinochle_rules.rules.meld.lookup import reader_for
from pinochle_rules.rules.meld.readings import Part
from pinochle_rules.ruleset.rule_set import RuleSet

Readings = dict[Items, tuple[Way, ...]]

_BY_SUIT = (patterns.RUN, patterns.MARRIAGE, patterns.MENAGE_A_TROIS, patterns.DIX)
_PATTERNS = (
    *(each[suit] for each in _BY_SUIT for suit in SUITS),
    *(patterns.PINOCHLE, *patterns.AROUNDS, patterns.ROUND_ROBIN, patterns.COURT_INTRIGUE),
)


@lru_cache(maxsize=32)
def readings_by_part(trump: Suit | None, rules: RuleSet) -> tuple[Readings, ...]:
    """Ask each part what it reads in every holding that it can tell apart.

    Nothing is assumed of the prices, so it does no harm if more of a meld shows as less.
    """
    tables = []
    for part in reader_for(trump, rules).parts:
        hands = unions(_thresholds(part, rules.copies))
        showing: dict[Items, set[Packed]] = {}
        for hand in hands:
            items = () if pack(part.needs) & ~hand else part.read(unpack(hand))
            showing.setdefault(items, set()).add(hand)
        tables.append({items: ways_to(alike, hands) for items, alike in showing.items()})
    return tuple(tables)


def _thresholds(part: Part, copies: int) -> Iterator[Packed]:
    """Yield each set of cards whose completion can change what *part* reads."""
    needs, looks_at = pack(part.needs), pack(part.looks_at)
    for pattern in _PATTERNS:
        cards = pack(pattern.cards)
        if cards & needs == needs and cards & looks_at == cards:
            for count in range(1, copies + 1):
                yield pack(Hand([*pattern.cards] * count))
                if pattern.kind == "run":  # beside it, a king or queen can count alone
                    yield from (cards | pack(Hand([card] * count)) for card in part.needs)


@lru_cache(maxsize=64)
def ways_to_show(melds: Melds, trump: Suit | None, rules: RuleSet) -> tuple[tuple[Way, ...], ...]:
    """Return the conditions on a hand whose meld is just *melds*, each as the ways to meet it."""
    had, barred, choices, left = 0, list[Packed](), [], melds.items
    for readings in readings_by_part(trump, rules):
        count = len(left)  # the items come part by part
        while count and left[:count] not in readings:
            count -= 1
        ways, left = readings[left[:count]], left[count:]
        if len(ways) == 1:
            had |= ways[0].had
            barred += ways[0].barred
        else:
            choices.append(ways)
    return ((),) if left else ((Way(had, tuple(barred)),), *choices)
