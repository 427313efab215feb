"""Who leads, which cards a hand may play to a trick, and who wins it."""

from collections.abc import Sequence
from operator import attrgetter

from pinochle_rules import checks
from pinochle_rules.auction.dealing_seating import left_of
from pinochle_rules.auction.options import USUAL_PLAYERS, RuleSet
from pinochle_rules.auction.options_arguments import check_hand, check_rules
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.cards.packed import BIT
from pinochle_rules.engine.arguments import check_cards, check_suit
from pinochle_rules.engine.trick_so_far import TrickSoFar, empty_trick
from pinochle_rules.engine.tricks import Duty, playable, refusal
from pinochle_rules.engine.tricks_tricks import winning_card
from pinochle_rules.errors import InvalidInput, Violation

_obligations = attrgetter(
    "players", "must_trump", "must_head", "head_after_trump", "must_overtrump"
)


def first_leader(declarer: int, dealer: int, rules: RuleSet) -> int:
    return left_of(dealer, rules) if rules.first_lead == "dealers_left" else declarer


def before_the_lead(trump: Suit, rules: RuleSet, first_trick: bool = False) -> TrickSoFar:
    lead_trump = first_trick and rules.first_lead == "declarer_trump"
    return empty_trick(trump, _obligations(rules), lead_trump)


def legal_plays(
    hand: Hand, trick: Sequence[Card], trump: Suit, rules: RuleSet, *, first_trick: bool = False
) -> tuple[Card, ...]:
    """Return each different card of *hand* that may follow the cards so far in *trick*.

    Say that it is the *first_trick* of the deal where the rules' ``first_lead`` must be a trump.

    >>> legal_plays(Hand.parse("AS JS AC"), pr.parse_cards("KH KS"), Suit.SPADES, pr.BIG_MIKE)
    (Card.parse('AS'),)
    """
    owed = _checked_duties(hand, trick, trump, rules, first_trick)
    return packed.distinct(playable(pack(hand), owed))


def why_illegal_play(
    card: Card,
    hand: Hand,
    trick: Sequence[Card],
    trump: Suit,
    rules: RuleSet,
    *,
    first_trick: bool = False,
) -> Violation | None:
    """Say why *card* may not be played from *hand* to *trick*, or return None if it may.

    >>> hand, trick = Hand.parse("AH JH"), pr.parse_cards("KH")
    >>> print(why_illegal_play(Card.parse("JH"), hand, trick, Suit.SPADES, pr.BIG_MIKE))
    You must play higher than K♥ if you can: play A♥.
    """
    owed = _checked_duties(hand, trick, trump, rules, first_trick)
    check_hand(Hand([checks.instance(card, Card, "card")]), rules)
    legal = playable(pack(hand), owed)
    return None if BIT[card] & legal else refusal(card, pack(hand), owed, legal)


def _checked_duties(
    hand: Hand, trick: Sequence[Card], trump: Suit, rules: RuleSet, first_trick: bool
) -> tuple[Duty, ...]:
    check_rules(rules)
    check_cards(trick, "trick", 0, rules.players - 1)
    check_hand(hand, rules, trick)
    check_suit(trump, "trump")
    so_far = before_the_lead(trump, rules, checks.flag(first_trick, "first_trick"))
    return so_far.then(trick).duties


def trick_winner(trick: Sequence[Card], trump: Suit, rules: RuleSet | None = None) -> int:
    """Return the index in *trick* of the card that wins it, or that is winning so far.

    Give the *rules* at a table of other than four. The cards are then checked against its deck too.

    >>> trick_winner(pr.parse_cards("KH JS AH JS"), Suit.SPADES)
    1
    """
    if rules is None:
        if (size := len(checks.sequence(trick, "trick"))) > USUAL_PLAYERS:
            raise InvalidInput(f"trick has {size} cards: past {USUAL_PLAYERS}, give the rules too")
        check_cards(trick, "trick", 1, USUAL_PLAYERS)
    else:
        check_rules(rules)
        check_cards(trick, "trick", 1, rules.players)
        check_hand(Hand(trick), rules)
    check_suit(trump, "trump")
    return trick.index(winning_card(trick, trump))
