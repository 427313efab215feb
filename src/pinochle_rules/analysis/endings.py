"""What each card is worth with every hand open. A position is checked here, and then searched."""

from collections.abc import Mapping, Sequence

from pinochle_rules import checks
from pinochle_rules.auction.dealing import hand_size, left_of, team_at
from pinochle_rules.auction.options import RuleSet, check_hand, check_rules
from pinochle_rules.auction.playing import before_the_lead, why_illegal_play
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.engine.arguments import check_cards, check_seat, check_suit
from pinochle_rules.errors import InvalidInput
from pinochle_rules.search.shortcuts import Contest
from pinochle_rules.search.solver import OutOfWork, Search

MOST_WORK = 1_000_000
"""The cards that ``solve`` tries before it gives up. No clock alters an answer."""
_MOST_WORK_FOR_THREE = 750_000  # their tricks end sooner, and starting a trick is the slow part
_LONGEST_ENDING, _A_GLANCE = 60, 10_000
"""With more cards than this to play, only a lopsided position can be solved, and that is quick."""


def solve(
    hands: Sequence[Hand], trick: Sequence[Card], leader: int, trump: Suit, rules: RuleSet
) -> Mapping[Card, int]:
    """Return what each legal card of the seat to play is worth, with every hand open.

    A card's worth is the trick points that the seat's team takes from the trick in progress to the
    end, last trick included, when it plays its best and all other teams play to keep it down.

    *hands* are the cards still held, by seat, and *trick* those played so far, from the *leader*'s
    on. Whole hands are at the first trick, for ``first_lead``. An ending that is too long to solve
    raises :class:`InvalidInput` within seconds, or at once if over 60 cards are left.

    >>> hands = [Hand.parse(held) for held in ("AS KH", "TS AH", "JS QH", "KS JH")]
    >>> solve(hands, (), 0, Suit.SPADES, pr.BIG_MIKE)
    {Card.parse('AS'): 3, Card.parse('KH'): 5}
    """
    check_rules(rules)
    check_suit(trump, "trump")
    check_cards(trick, "trick", 0, rules.players - 1)
    leader = check_seat(leader, rules, "leader")
    played = {left_of(leader, rules, place): card for place, card in enumerate(trick)}
    tricks = _count_tricks(hands, played, leader, rules)
    first_trick = tricks == hand_size(rules)
    for place, (seat, card) in enumerate(played.items()):
        held, before = hands[seat] + [card], [*trick][:place]
        if refusal := why_illegal_play(card, held, before, trump, rules, first_trick=first_trick):
            raise InvalidInput(f"seat {seat} cannot have played {card.label}. {refusal}")

    own = team_at(left_of(leader, rules, len(trick)), rules)
    ours = tuple([team_at(seat, rules) == own for seat in range(rules.players)])
    contest = Contest(ours, trump, rules.card_points, rules.last_trick_points)
    start = before_the_lead(trump, rules, first_trick)
    work = _work_allowed(tricks, rules.players)
    search = Search([*map(pack, hands)], trick, leader, start, contest, work)
    try:
        return {card: search.value(card) for card in search.legal}
    except OutOfWork:
        raise InvalidInput(
            f"this ending of {tricks} tricks is too long to solve: the limit at this size is "
            f"{work:,} cards tried. Ask again later in the deal"
        ) from None


def _work_allowed(tricks: int, players: int) -> int:
    if tricks * players > _LONGEST_ENDING:
        return _A_GLANCE
    return _MOST_WORK_FOR_THREE if players == 3 else MOST_WORK


def _count_tricks(
    hands: Sequence[Hand], played: Mapping[int, Card], leader: int, rules: RuleSet
) -> int:
    """Return the tricks left, with the one in progress, if a deal could come to these hands."""
    cards = [*played.values()]
    for hand in checks.sequence(hands, "hands (one for each seat)", rules.players):
        check_hand(hand, rules, cards)
        cards += hand
    tricks = len(hands[leader]) + (leader in played)
    for seat, hand in enumerate(hands):
        if len(hand) != (due := tricks - (seat in played)):
            raise InvalidInput(
                f"seat {seat} {'has' if seat in played else 'has not'} played to this trick, so "
                f"its hand must have {due} card{'s' * (due != 1)}, not {len(hand)}: "
                f"the leader, seat {leader}, began the trick with {tricks} (check the leader, and "
                "leave the trick's cards out of the hands)"
            )
    if tricks > hand_size(rules):
        raise InvalidInput(f"a hand has at most {hand_size(rules)} cards, not {tricks}")
    return tricks
