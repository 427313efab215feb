"""The melds that span suits, which depend only on how many of each around and pinochle a hand has.

"At least so many of each" is a demand on each suit alone, so such hands are easy to count, and
differences of those counts give "just so many".
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import chain, pairwise

from pinochle_rules.analysis.odds.draw import Draw
from pinochle_rules.analysis.odds.hands import Counts
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.cards.packed import LAYERS, Packed
from pinochle_rules.common.melds import AROUNDS, PINOCHLE
from pinochle_rules.ruleset.rule_set import RuleSet

_SPANNING = (*AROUNDS, PINOCHLE)  # pinochles change fastest, as they leave one half as it was
Sets = tuple[int, ...]
"""How many of each of those."""


def fewest_cards(draw: Draw, rules: RuleSet) -> dict[Sets, Packed]:
    """List each number of the spanning melds that could be drawn, with the cards that it takes."""
    fewest: dict[Sets, Packed] = {(): 0}
    for pattern in _SPANNING:
        multiples = [pack(Hand([*pattern.cards] * count)) for count in range(rules.copies + 1)]
        fewest = {
            (*sets, count): cards | more
            for sets, cards in fewest.items()
            for count, more in enumerate(multiples)
            if (cards | more).bit_count() <= draw.size and not more & ~pack(draw.unseen)
        }
    return fewest


def with_just(
    fewest: Mapping[Sets, Packed], holding: Callable[[Packed], Counts], least: Sets = ()
) -> Iterator[tuple[Sets, Counts]]:
    """Count hands with at *least* so many of the first spanning melds, by how many of the rest.

    *holding* counts the hands that hold some cards.
    """
    if len(least) == len(_SPANNING):
        yield (), holding(fewest[least])
        return
    none_of_the_rest = (0,) * (len(_SPANNING) - len(least) - 1)
    counts = [count for count in range(LAYERS) if (*least, count, *none_of_the_rest) in fewest]
    rising = (dict(with_just(fewest, holding, (*least, count))) for count in counts)
    for count, (at_least, with_more) in enumerate(pairwise(chain(rising, [{}]))):
        for rest, hands in at_least.items():
            yield (count, *rest), _less(hands, with_more.get(rest, {}))


def _less(hands: Counts, some: Counts) -> Counts:
    return {
        points: left for points, count in hands.items() if (left := count - some.get(points, 0))
    }
