"""What a hand should be worth to the side that wins the bid with it."""

from functools import lru_cache
from math import comb
from statistics import fmean
from typing import NamedTuple

from pinochle_rules.auction.dealing import hand_size
from pinochle_rules.auction.meld_counting import count_meld, reader_for
from pinochle_rules.auction.options import USUAL_PLAYERS, RuleSet
from pinochle_rules.auction.player.weights import TUNED, Valuing
from pinochle_rules.auction.scoring import all_trick_points
from pinochle_rules.auction.trump import legal_trumps, open_suits
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import CARDS, SUITS, Card, Rank, Suit
from pinochle_rules.cards.hand import Hand, pack, unpack
from pinochle_rules.cards.packed import Packed
from pinochle_rules.engine.melds import PINOCHLE, Melds, worth
from pinochle_rules.engine.shuffle import shuffled

_ACES = packed.every_copy(card for card in CARDS if card.rank is Rank.ACE)
_TENS = packed.every_copy(card for card in CARDS if card.rank is Rank.TEN)
_OF_SUIT = {suit: packed.every_copy(c for c in CARDS if c.suit is suit) for suit in SUITS}


class Prospect(NamedTuple):
    """What a hand promises with one suit as trump."""

    trump: Suit
    held: Melds
    meld_to_come: float
    """What the kitty and partner's cards should add to that."""
    share: float
    """The part of the trick points that the whole team should take."""
    worth: float
    """All of that, to compare with another suit's."""


def best_trump(hand: Hand, rules: RuleSet) -> Suit | None:
    """Return the legal trump that promises the most meld and tricks, or None if none is legal.

    >>> best_trump(Hand.parse("S: A 10 K Q J  H: K Q"), pr.BIG_MIKE)
    Suit.SPADES
    """
    if not legal_trumps(hand, rules):
        return None
    return prospects(hand, rules, TUNED.valuing)[0].trump


@lru_cache(maxsize=256)
def prospects(hand: Hand, rules: RuleSet, weights: Valuing) -> tuple[Prospect, ...]:
    """Value a hand with each trump that it may name, the best first."""
    kitty = rules.kitty if len(hand) <= hand_size(rules) else 0  # or else it has been taken
    found = []
    for trump in open_suits(hand, rules):
        held = count_meld(hand, trump, rules)
        meld = weights.meld_found * _meld_a_card_away(hand, trump, held.total, kitty, rules)
        meld += usual_meld_to_come(kitty, rules, weights)
        tricks = tricks_in(hand, trump, rules, weights) + tricks_to_come(kitty, rules, weights)
        share = share_for(tricks, rules, weights)
        in_all = held.total + meld + weights.trick_point * share * all_trick_points(rules)
        found.append(Prospect(trump, held, meld, share, in_all))
    found.sort(key=lambda each: (each.held.wins_game, each.worth), reverse=True)
    return tuple(found)


def _meld_a_card_away(hand: Hand, trump: Suit, held: int, kitty: int, rules: RuleSet) -> float:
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


def tricks_in(hand: Hand, trump: Suit, rules: RuleSet, weights: Valuing) -> float:
    """Guess how many more tricks than a usual hand this one brings to a declarer."""
    cards, each_card = pack(hand), rules.copies * len(hand) / len(rules.deck)

    def extra(kind: Packed, different: int) -> float:
        return (cards & kind).bit_count() - different * each_card

    trumps, plain = _OF_SUIT[trump], [length(cards, suit) for suit in SUITS if suit is not trump]
    by_length = weights.trump * (length(cards, trump) - len(hand) / len(SUITS))
    by_length += weights.shape * (max(plain) - min(plain))
    return (
        by_length * min(USUAL_PLAYERS / rules.players, 1)  # at a large table, others ruff too
        + weights.trump_ace * extra(_ACES & trumps, 1)
        + weights.trump_ten * extra(_TENS & trumps, 1)
        + weights.plain_ace * extra(_ACES & ~trumps, 3)
        + weights.plain_ten * extra(_TENS & ~trumps, 3)
    )


def tricks_to_come(kitty: int, rules: RuleSet, weights: Valuing) -> float:
    return weights.card_in_kitty * kitty + weights.card_passed * rules.pass_cards


def share_for(tricks: float, rules: RuleSet, weights: Valuing) -> float:
    """Return the bidders' part of the trick points, if the declarer brings these extra tricks."""
    tricks += weights.declaring + weights.partner * (rules.players // rules.teams - 1)
    return 1 / rules.teams + tricks / hand_size(rules)


def usual_meld_to_come(kitty: int, rules: RuleSet, weights: Valuing) -> float:
    hands = weights.meld_in_kitty * kitty + weights.meld_passed * rules.pass_cards
    return hands * usual_meld(rules)


@lru_cache(maxsize=64)
def usual_meld(rules: RuleSet) -> float:
    """Return the mean meld of some dealt hands, without the luckiest tenth of them."""
    hands = _some_hands(rules.deck, hand_size(rules))
    melds = sorted(count_meld(hand, Suit.HEARTS, rules).total for hand in hands)
    return fmean(melds[: len(melds) * 9 // 10])


@lru_cache(maxsize=16)
def _some_hands(deck: Hand, size: int) -> list[Hand]:
    decks = [shuffled(deck, 0, number) for number in range(160 * size // len(deck))]
    return [
        Hand(cards[at - size : at]) for cards in decks for at in range(size, len(deck) + 1, size)
    ]


def meld_in(cards: Packed, trump: Suit | None, rules: RuleSet) -> int:
    return worth(reader_for(trump, rules).read(unpack(cards)))[1]


def length(cards: Packed, suit: Suit) -> int:
    return (cards & _OF_SUIT[suit]).bit_count()


def aces_in(cards: Packed) -> int:
    return (cards & _ACES).bit_count()
