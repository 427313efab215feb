"""What a call, or the naming of trump, proves about the marriages in a hand."""

from collections.abc import Callable
from functools import lru_cache

from pinochle_rules.bots.guessing.ways import Way, unions, ways_to
from pinochle_rules.cards.card import Suit
from pinochle_rules.cards.hand import Hand, pack, unpack
from pinochle_rules.common.melds import MARRIAGE
from pinochle_rules.game.views import View
from pinochle_rules.rules.auction.bids import may_bid, must_open
from pinochle_rules.rules.trump import married_suits, trumps_for
from pinochle_rules.ruleset.rule_set import RuleSet

ANY_HAND = (Way(),)
_HANDS = unions(pack(marriage.cards) for marriage in MARRIAGE.values())


def _ways(fits: Callable[[Hand], bool]) -> tuple[Way, ...]:
    return ways_to({hand for hand in _HANDS if fits(unpack(hand))}, _HANDS)


def ways_to_call(seat: int, view: View) -> tuple[Way, ...]:
    """Describe the hands that could have made a seat's calls. Only its first can prove anything."""
    if seat not in view.auction.callers:
        return ANY_HAND
    place = view.auction.callers.index(seat)
    return _ways_to_call(view.auction.calls[place] is not None, not place, view.rules)


@lru_cache(maxsize=32)
def _ways_to_call(bid: bool, first_call: bool, rules: RuleSet) -> tuple[Way, ...]:
    if bid:
        return _ways(lambda hand: may_bid(hand, rules))
    return _ways(lambda hand: not must_open(first_call, may_bid(hand, rules), rules))


@lru_cache(maxsize=32)
def ways_to_declare(trump: Suit | None, yet_to_name: bool, rules: RuleSet) -> tuple[Way, ...]:
    """Describe the hands that could name *trump*. With None: that can name some suit, or none."""

    def fits(hand: Hand) -> bool:
        suits = trumps_for(married_suits(hand), rules)
        return trump in suits if trump else bool(suits) == yet_to_name

    return _ways(fits)
