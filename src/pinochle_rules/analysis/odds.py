"""Exact odds: of drawing given cards, and of each meld total.

Each is a number of draws, divided by the number of all draws. hand_counts.py explains how hands are
counted by their meld.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import comb
from typing import Literal, get_args

from pinochle_rules import checks
from pinochle_rules.analysis.hand_counts import HandCounter
from pinochle_rules.analysis.limits import has_more_totals, takes_more_steps
from pinochle_rules.analysis.suit_counts import Pile
from pinochle_rules.auction.options import RuleSet, check_hand, check_rules
from pinochle_rules.cards.card import CARDS, Card, Suit
from pinochle_rules.cards.hand import Hand
from pinochle_rules.errors import InvalidInput

MOST_STEPS = 1_500_000
MOST_TOTALS = 1_000_000
NO_CARDS = Hand()
Match = Literal["all", "any", "exactly"]


def holding_odds(
    cards: Iterable[Card],
    rules: RuleSet,
    *,
    seen: Hand = NO_CARDS,
    draws: int | None = None,
    match: Match = "all",
) -> Fraction:
    """Return the chance that *draws* cards, from the deck less *seen*, include all of *cards*.

    *draws* is a whole hand by default. A card named twice must come twice. With *match*
    ``"any"``, one of the cards is enough. With ``"exactly"``, no more copies of them may come.

    >>> f"{float(holding_odds(Hand.parse('QS JD'), pr.SINGLE_DECK)):.1%}"
    '18.6%'
    >>> mine = Hand.parse("S: A T K Q 9  H: A A K 9  D: T Q J  C: K Q 9")
    >>> holding_odds(Hand.parse("JS"), pr.THREE_HANDED, seen=mine, draws=3)
    Fraction(31, 176)
    >>> holding_odds(Hand.parse("JS QH"), pr.THREE_HANDED, seen=mine, draws=3, match="any")
    Fraction(901, 2728)
    """
    unseen, size = _unseen_and_size(rules, seen, draws)
    wanted = Hand(cards)
    check_hand(wanted, rules)
    if not isinstance(match, str) or match not in get_args(Match):
        choices = checks.either(map(repr, get_args(Match)))
        raise InvalidInput(f"match must be {choices}, not {checks.show(match)}")
    pile, ways = Pile(unseen, size), 1
    for card in CARDS:  # for "any", count the draws that have none of the cards
        fewest = 0 if match == "any" else wanted.count(card)
        most = fewest if card in wanted and match != "all" else unseen.count(card)
        ways *= sum(pile.ways(card, copies) for copies in range(fewest, most + 1))
        ways &= pile.up_to(size)
    full_draws = ways >> size * pile.digit_bits  # the top digit: the ways to pick just *size* cards
    chance = Fraction(full_draws, comb(len(unseen), size))
    return 1 - chance if match == "any" else chance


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
    unseen, size = _unseen_and_size(rules, seen)
    if not (
        trump is None or isinstance(trump, Suit) or (isinstance(trump, str) and trump == "best")
    ):
        raise InvalidInput(
            f'trump must be a Suit, None or "best", not {checks.show(trump)}'
            + ("; read text with Suit.parse" if isinstance(trump, str) else "")
        )

    counter = HandCounter(unseen, size, trump, rules)
    if takes_more_steps(counter, MOST_STEPS):
        raise InvalidInput(
            f"the odds of {size} cards from {len(unseen)} would take too long with these "
            f"melds: more than the limit of {MOST_STEPS:,} steps; "
            + ("name a suit as trump, or " if trump == "best" else "")
            + "give more cards as seen"
        )
    if has_more_totals(counter, MOST_TOTALS):
        raise InvalidInput(
            f"these melds give {size} cards too many different totals to list: "
            f"the limit is {MOST_TOTALS:,}"
        )
    totals, all_hands = Counter[int](), comb(len(unseen), size)
    for total, hands in counter.by_total():
        totals[total] += hands
    return {total: Fraction(totals[total], all_hands) for total in sorted(totals)}


def _unseen_and_size(rules: RuleSet, seen: Hand, draws: int | None = None) -> tuple[Hand, int]:
    """Return the cards to draw from, and how many to draw."""
    check_rules(rules)
    check_hand(checks.instance(seen, Hand, "seen"), rules)
    unseen = rules.deck - seen
    size = rules.hand_size if draws is None else checks.whole_number(draws, "draws")
    if size > len(unseen):
        raise InvalidInput(
            f"cannot draw {size:,} cards: the deck has {len(rules.deck)}"
            + (f", and the {len(seen)} seen leave {len(unseen)}" if seen else "")
        )
    return unseen, size
