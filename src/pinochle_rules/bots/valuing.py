"""What a hand should be worth to the side that wins the bid with it."""

from functools import lru_cache
from math import comb
from typing import NamedTuple

from pinochle_rules.cards import packed
from pinochle_rules.cards.card import CARDS, SUITS, Card, Rank, Suit
from pinochle_rules.cards.hand import Hand, pack, unpack
from pinochle_rules.cards.packed import Packed
from pinochle_rules.common.itemised import Melds
from pinochle_rules.common.melds import PINOCHLE
from pinochle_rules.rules.dealing import hand_size
from pinochle_rules.rules.meld.counting import count_meld
from pinochle_rules.rules.scoring.points import all_trick_points
from pinochle_rules.rules.trump import legal_trumps
from pinochle_rules.ruleset.rule_set import RuleSet

_ACES = packed.every_copy(card for card in CARDS if card.rank is Rank.ACE)
_OF_SUIT = {suit: packed.every_copy(c for c in CARDS if c.suit is suit) for suit in SUITS}


class Prospect(NamedTuple):
    """What a hand promises with one suit as trump."""

    trump: Suit
    held: Melds
    meld: float
    """The meld held, and what the cards still to come should add to it."""
    trick_points: float
    """What the whole team should take."""


def best_trump(hand: Hand, rules: RuleSet) -> Suit | None:
    """Return the legal trump that promises the most meld and tricks, or None if none is legal.

    >>> best_trump(Hand.parse("S: A 10 K Q J  H: K Q"), pr.BIG_MIKE)
    Suit.SPADES
    """
    if not legal_trumps(hand, rules):
        return None
    return prospects(hand, rules, kitty_to_come=False)[0].trump


@lru_cache(maxsize=256)
def prospects(hand: Hand, rules: RuleSet, *, kitty_to_come: bool) -> tuple[Prospect, ...]:
    """Value a hand with each trump that it may name, the best first."""
    kitty = rules.kitty if kitty_to_come else 0
    found = []
    for trump in legal_trumps(hand, rules):
        held = count_meld(hand, trump, rules)
        meld = held.total + _meld_to_come(hand, trump, held.total, kitty, rules)
        share = share_of_tricks(hand, trump, rules, 0.7 * kitty + 0.45 * rules.pass_cards)
        found.append(Prospect(trump, held, meld, share * all_trick_points(rules)))
    found.sort(key=lambda each: (each.held.wins_game, each.meld + each.trick_points), reverse=True)
    return tuple(found)


def _meld_to_come(hand: Hand, trump: Suit, held: int, kitty: int, rules: RuleSet) -> float:
    """Add up what each single card would bring, by the chance that the kitty or partner has it."""
    if not (kitty or rules.pass_cards):
        return 0
    unseen = rules.deck - hand
    from_partner = min(hand_size(rules), 3 * rules.pass_cards)
    hoped = 0.0
    for card in packed.distinct(pack(unseen)):
        draws = min(kitty + from_partner * is_wanted(card, trump), len(unseen))
        if draws:
            gain = meld_in(packed.add(pack(hand), card), trump, rules) - held
            missed = comb(len(unseen) - unseen.count(card), draws) / comb(len(unseen), draws)
            # Nobody bids on one card for a double run: past a point, a long shot is worth no more.
            hoped += min(gain, all_trick_points(rules) / 2) * (1 - missed)
    return hoped


def is_wanted(card: Card, trump: Suit) -> bool:
    """Say whether a declarer hopes for this card from partner."""
    return card.suit is trump or card.rank is Rank.ACE or is_wanted_for_pinochle(card, trump)


def is_wanted_for_pinochle(card: Card, trump: Suit) -> bool:
    """A declarer who names the suit of one half of the pinochle is likely to hold that half."""
    return card in PINOCHLE.cards and any(half.suit is trump for half in PINOCHLE.cards)


def share_of_tricks(hand: Hand, trump: Suit, rules: RuleSet, to_come: float = 0) -> float:
    """Guess the bidders' part of the trick points: an even share, and more for trumps and aces.

    *to_come* is what the cards that the declarer has yet to take in are worth, in tricks.
    """
    cards, deck = pack(hand), pack(rules.deck)
    part = len(hand) / len(rules.deck)
    trumps = length(cards, trump) - part * length(deck, trump)
    aces = aces_in(cards) - part * aces_in(deck)
    tricks = 0.8 * trumps + 0.55 * aces + to_come - 0.2
    return min(1 / rules.teams + tricks / hand_size(rules), 0.9)


def usual_meld(rules: RuleSet) -> float:
    """Guess the meld that a silent partner can be counted on for: aces around, in 20 cards."""
    aces_around = next((cell for cell in rules.meld_table.aces if cell != "win"), 0)
    return aces_around * (hand_size(rules) / 20) ** 2


def meld_in(cards: Packed, trump: Suit | None, rules: RuleSet) -> int:
    return count_meld(unpack(cards), trump, rules).total


def length(cards: Packed, suit: Suit) -> int:
    return (cards & _OF_SUIT[suit]).bit_count()


def aces_in(cards: Packed) -> int:
    return (cards & _ACES).bit_count()
