"""Questions about the end of a deal, given every hand. Programs test their own rules by them."""

from collections.abc import Sequence
from itertools import count

from pinochle_rules import checks
from pinochle_rules.auction.options import RuleSet, check_hand, check_rules
from pinochle_rules.auction.playing import before_the_lead, why_not_claim
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import Suit
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.engine.arguments import check_seat, check_suit
from pinochle_rules.engine.trick_so_far import TrickSoFar
from pinochle_rules.engine.tricks import playable
from pinochle_rules.errors import InvalidInput, Violation

MOST_POSITIONS = 200_000


def _check_ending(hands: Sequence[Hand], trump: Suit, rules: RuleSet) -> None:
    check_rules(rules)
    for hand in checks.sequence(hands, "hands", rules.players):
        check_hand(hand, rules)
    check_hand(sum(hands, Hand()), rules)
    check_suit(trump, "trump")
    if len(set(map(len, hands))) > 1:
        raise InvalidInput("the hands must all be of one size")


def why_illegal_claim_from_hands(
    hands: Sequence[Hand], seat: int, trump: Suit, rules: RuleSet
) -> Violation | None:
    """Say why *seat*, on lead after the first trick, may not claim against the other *hands*.

    >>> hands = [*map(pr.Hand.parse, ["AS", "KS", "QS", "JS"])]
    >>> why_illegal_claim_from_hands(hands, 1, pr.Suit.parse("S"), pr.BIG_MIKE).code
    'cannot_claim'
    """
    _check_ending(hands, trump, rules)
    own = hands[check_seat(seat, rules)]
    return why_not_claim(own, sum(hands, Hand()) - own, trump, on_lead=True)


def perft(hands: Sequence[Hand], leader: int, trump: Suit, depth: int, rules: RuleSet) -> int:
    """Count the different legal sequences of *depth* cards, as chess programs count their moves.

    >>> perft([pr.Hand.parse("AS KH")] * 4, 0, pr.Suit.parse("S"), 8, pr.BIG_MIKE)
    2
    """
    _check_ending(hands, trump, rules)
    depth = checks.whole_number(depth, "depth", 0, sum(map(len, hands)))
    leader = check_seat(leader, rules, "leader")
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
