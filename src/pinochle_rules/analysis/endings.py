"""What each card is worth with every hand open.

This checks that a deal could reach the position, and then hands it to search/solver.py.
"""

from collections.abc import Mapping, Sequence

from pinochle_rules import checks, two_handed
from pinochle_rules.auction import playing as auction_play
from pinochle_rules.auction.options import RuleSet, check_rules
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.cards.packed import BIT
from pinochle_rules.engine.arguments import check_cards, check_in_deck, check_seat, check_suit
from pinochle_rules.engine.interface import AnyRules
from pinochle_rules.engine.tricks import playable, refusal
from pinochle_rules.errors import InvalidInput
from pinochle_rules.search.shortcuts import Contest
from pinochle_rules.search.solver import OutOfWork, Search
from pinochle_rules.two_handed import playing as two_handed_play
from pinochle_rules.two_handed.dealing import HAND_SIZE


def solve(
    hands: Sequence[Hand],
    trick: Sequence[Card],
    leader: int,
    trump: Suit,
    rules: RuleSet | two_handed.Rules,
) -> Mapping[Card, int]:
    """Return what each legal card of the seat to play is worth, with every hand open.

    A card's worth is the trick points that the seat's team takes from the trick in progress to the
    end, last trick included, when it plays its best and all other teams play to keep it down.

    *hands* are the cards still held, by seat, and *trick* those played so far, from the *leader*'s
    on. Whole hands are at the first trick, for ``first_lead``. With two-handed rules the stock is
    gone, and the points are not rounded. An ending that is too long to solve raises
    :class:`InvalidInput` within seconds, or at once if over 60 cards are left.

    >>> hands = [Hand.parse(held) for held in ("AS KH", "TS AH", "JS QH", "KS JH")]
    >>> solve(hands, (), 0, Suit.SPADES, pr.BIG_MIKE)
    {Card.parse('AS'): 3, Card.parse('KH'): 5}
    """
    if not isinstance(rules, two_handed.Rules):
        check_rules(rules)
    check_suit(trump, "trump")
    check_cards(trick, "trick", 0, rules.players - 1)
    leader = check_seat(leader, rules, "leader")
    played = {(leader + place) % rules.players: card for place, card in enumerate(trick)}
    tricks = _tricks_left(hands, played, leader, rules)

    if isinstance(rules, two_handed.Rules):
        whole_hand = HAND_SIZE
        so_far = start = two_handed_play.before_the_lead(trump, 0, rules)
    else:
        whole_hand = rules.hand_size
        so_far = start = auction_play.before_the_lead(trump, rules, tricks == whole_hand)
    if tricks > whole_hand:
        raise InvalidInput(f"a hand has at most {whole_hand} cards, not {tricks}")
    for seat, card in played.items():
        held = pack(hands[seat] + [card])
        if not BIT[card] & (legal := playable(held, so_far.duties)):
            reason = refusal(card, held, so_far.duties, legal)
            raise InvalidInput(f"seat {seat} cannot have played {card.label}. {reason}")
        so_far = so_far.after[card]

    our_team = (leader + len(trick)) % rules.teams
    ours = tuple(seat % rules.teams == our_team for seat in range(rules.players))
    contest = Contest(ours, trump, rules.card_points, rules.last_trick_points)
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
    """Return how many cards to try before giving up. Unlike a clock, a count never varies."""
    if tricks * players > 60:  # only a lopsided position can then be solved, and that is quick
        return 10_000
    # Starting a trick is the slow part, and a small table does it more often.
    return 750_000 if players <= 3 else 1_000_000


def _tricks_left(
    hands: Sequence[Hand], played: Mapping[int, Card], leader: int, rules: AnyRules
) -> int:
    """Count the tricks left, with the one in progress. Refuse hands that do not fit together."""
    cards = [*played.values()]
    for hand in checks.sequence(hands, "hands (one for each seat)", rules.players):
        check_in_deck(hand, rules.deck, cards)
        cards += hand
    tricks = len(hands[leader]) + 1 if played else len(hands[leader])
    for seat, hand in enumerate(hands):
        has, due = ("has", tricks - 1) if seat in played else ("has not", tricks)
        if len(hand) != due:
            raise InvalidInput(
                f"seat {seat} {has} played to this trick, so its hand must have {due} "
                f"{'card' if due == 1 else 'cards'}, not {len(hand)}: "
                f"the leader, seat {leader}, began the trick with {tricks} (check the leader, and "
                "leave the trick's cards out of the hands)"
            )
    return tricks
