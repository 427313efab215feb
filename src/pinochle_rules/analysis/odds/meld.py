"""The odds of each meld total.

Hands are counted by the meld within their suits: a suit, then two suits, then both halves. That is
done for each number of the melds that span suits, whose points are added last.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import Literal

from pinochle_rules import checks
from pinochle_rules.analysis.odds.draw import NO_CARDS, Draw
from pinochle_rules.analysis.odds.groups import in_halves
from pinochle_rules.analysis.odds.hands import Counts, HandCounter
from pinochle_rules.analysis.odds.spanning import Sets, fewest_cards, with_just
from pinochle_rules.cards.card import SUITS, Suit
from pinochle_rules.cards.hand import Hand, unpack
from pinochle_rules.cards.packed import Packed
from pinochle_rules.common.itemised import worth
from pinochle_rules.errors import InvalidInput
from pinochle_rules.rules.meld.lookup import Reader, reader_for
from pinochle_rules.ruleset.rule_set import RuleSet

MOST_STEPS = 1_500_000
MOST_TOTALS = 1_000_000
_SAMPLE_EVERY = 100
_BATCH = 10_000


def meld_odds(
    rules: RuleSet, trump: Suit | Literal["best"] | None, *, seen: Hand = NO_CARDS
) -> Mapping[int, Fraction]:
    """Return the chance of each meld total in one hand, dealt from the deck less *seen*.

    *trump* is a suit, None, or ``"best"`` for whichever suit pays that hand most. The totals are
    those of ``score_meld`` that can happen, from the lowest up. A question that would take
    minutes, such as ``"best"`` for a third of 144 cards with dixes, raises :class:`InvalidInput`.

    >>> odds = meld_odds(pr.BIG_MIKE, Suit.SPADES)
    >>> round(float(sum(total * chance for total, chance in odds.items())), 2)
    16.75
    """
    draw = Draw(rules, seen)
    if not (
        trump is None or isinstance(trump, Suit) or (isinstance(trump, str) and trump == "best")
    ):
        raise InvalidInput(
            f'trump must be a Suit, None or "best", not {checks.show(trump)}'
            + ("; read text with Suit.parse" if isinstance(trump, str) else "")
        )

    counter, fewest = HandCounter(in_halves(trump, rules), draw), fewest_cards(draw, rules)
    if _too_many_steps(counter, fewest.values()):
        raise InvalidInput(
            f"the odds of {draw.size} cards from {len(draw.unseen)} would take too long with these "
            f"melds: more than the limit of {MOST_STEPS:,} steps; "
            + ("name a suit as trump, or " if trump == "best" else "")
            + "give more cards as seen"
        )

    # A meld that spans suits favours none as trump, so any suit will do for the best.
    parts = reader_for(SUITS[0] if trump == "best" else trump, rules).parts
    spanning = Reader(part for part in parts if len({card.suit for card in part.looks_at}) > 1)
    totals = Counter[int]()
    for hands in _every_hand(counter, fewest, spanning):
        for total, count in counter.by_total(hands):
            totals[total] += count
        if len(totals) > MOST_TOTALS:
            raise InvalidInput(
                f"these melds give {draw.size} cards too many different totals to list: "
                f"the limit is {MOST_TOTALS:,}"
            )
    return {total: Fraction(totals[total], draw.outcomes) for total in sorted(totals)}


def _too_many_steps(counter: HandCounter, demands: Iterable[Packed]) -> bool:
    """Judge by an even sample of the cards to be held. The fewer they are, the more the steps."""
    by_size = sorted({*demands}, key=lambda cards: (cards.bit_count(), cards))
    so_far = accumulate(map(counter.steps, by_size[_SAMPLE_EVERY // 2 :: _SAMPLE_EVERY]))
    return any(steps * _SAMPLE_EVERY > MOST_STEPS for steps in so_far)


def _every_hand(
    counter: HandCounter, fewest: Mapping[Sets, Packed], spanning: Reader
) -> Iterator[Counts]:
    """Count every hand once, with the points of its *spanning* melds, a batch at a time."""
    batch: Counts = defaultdict(int)
    for sets, hands in with_just(fewest, lru_cache(maxsize=1)(counter.holding)):
        if hands:
            _, across = worth(spanning.read(unpack(fewest[sets])))
            for points, counts in hands.items():
                batch[points + across] += counts
        if len(batch) > _BATCH:
            yield batch
            batch = defaultdict(int)
    yield batch
