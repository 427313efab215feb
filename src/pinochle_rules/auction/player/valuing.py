"""What a hand should be worth to the side that wins the bid with it.

For each trump, that is the meld it holds, the meld that the kitty or partner may complete, and a
share of the trick points.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from math import comb, exp, prod, sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

from pinochle_rules.auction.meld_counting import count_meld, reader_for
from pinochle_rules.auction.options import USUAL_PLAYERS, RuleSet
from pinochle_rules.auction.player.weights import TUNED, Valuing
from pinochle_rules.auction.scoring import all_trick_points
from pinochle_rules.auction.trump import legal_trumps, open_suits
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import CARDS, SUITS, Card, Rank, Suit
from pinochle_rules.cards.hand import Hand, count_sets, pack, unpack
from pinochle_rules.cards.packed import Packed
from pinochle_rules.engine.melds import CATALOGUE, PINOCHLE, RUN, Melds, worth
from pinochle_rules.engine.shuffle import shuffled

_ACES = packed.every_copy(card for card in CARDS if card.rank is Rank.ACE)
_TENS = packed.every_copy(card for card in CARDS if card.rank is Rank.TEN)
_OF_SUIT = {suit: packed.every_copy(c for c in CARDS if c.suit is suit) for suit in SUITS}
_MELDS_UNDER = {
    trump: [each.cards for each in CATALOGUE if trump in each.trumps and each.meld_class != "bonus"]
    for trump in SUITS
}
_NEGLIGIBLE = 0.02
"""The chance below which a meld is not hoped for."""
_OUTCOMES = 12
"""How many equally likely amounts stand for all that a draw may bring."""


class Hope(NamedTuple):
    """A meld that the kitty or partner's cards may complete."""

    chance: float
    gain: int


class Prospect(NamedTuple):
    """What a hand promises with one suit as trump."""

    trump: Suit
    held: Melds
    hopes: tuple[Hope, ...]
    share: float
    """The part of the trick points that the whole team should take."""
    worth: float
    """Meld, hopes and tricks in one number, to compare with another suit's."""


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
    kitty = rules.kitty if len(hand) <= rules.hand_size else 0  # or else it has been taken
    found = []
    for trump in open_suits(hand, rules):
        held = count_meld(hand, trump, rules)
        hopes = _hopes(hand, trump, held.total, kitty, rules, weights)
        share = share_for(tricks_in(hand, trump, rules, weights), rules, weights)
        meld = held.total + sum(hope.chance * hope.gain for hope in hopes)
        in_all = meld + weights.trick_point * share * all_trick_points(rules)
        found.append(Prospect(trump, held, hopes, share, in_all))
    found.sort(key=lambda each: (each.held.wins_game, each.worth), reverse=True)
    return tuple(found)


def _hopes(
    hand: Hand, trump: Suit, held: int, kitty: int, rules: RuleSet, weights: Valuing
) -> tuple[Hope, ...]:
    """List what the kitty and partner's cards may add to the meld that is *held*."""
    if not (kitty or rules.pass_cards) or len(hand) + rules.hand_size > len(rules.deck):
        return ()  # no cards are to come, or too few are left for anyone else to hold a hand
    draw = _Draw(hand, trump, kitty, rules)
    hopes: dict[Packed, Hope] = {}
    # Once sorted, each set of cards comes before the larger sets that include it.
    for missing in sorted({_missing(meld, hand) for meld in _MELDS_UNDER[trump]}):
        chance = 1 - (1 - draw.chance_of(missing)) ** weights.meld_found
        if chance > _NEGLIGIBLE:
            gain = meld_in(packed.add_all(pack(hand), missing), trump, rules) - held
            # A queen that completes a marriage as well as a run must not score the marriage twice.
            gain -= sum(hope.gain for cards, hope in hopes.items() if cards & missing == cards)
            hopes[missing] = Hope(chance, gain)
    return tuple([hope for hope in hopes.values() if hope.gain])


def _missing(meld: Hand, hand: Hand) -> Packed:
    """Return the cards that a hand needs for one more of a meld than it has."""
    sets = count_sets(hand, meld)
    return pack(meld) & ~(pack(hand) >> sets * packed.WIDTH)


class _Draw:
    """The cards that a declarer has yet to get, from the kitty and from partner."""

    def __init__(self, hand: Hand, trump: Suit, kitty: int, rules: RuleSet) -> None:
        self.unseen, self.kitty, self.passed = rules.deck - hand, kitty, rules.pass_cards
        self.offers: dict[Card, _Offer] = {}
        if not rules.pass_cards:
            return
        size, run = rules.hand_size, RUN[trump].cards
        held = {card: self._chance_among(size, card) for card in CARDS if is_wanted(card, trump)}
        # Partner sends the cards of a run first, from the top down, but keeps a whole run.
        ahead, whole_run = 0.0, prod(held[card] for card in run)
        for card in run:
            self.offers[card] = _Offer(held[card] - whole_run, ahead)
            ahead += held[card]
        # The side aces, and then any half of a pinochle, have to wait for partner's trumps.
        ahead = length(pack(self.unseen), trump) * size / len(self.unseen)
        for card in sorted(held, key=lambda card: card.rank is not Rank.ACE):
            if card.suit is not trump:
                self.offers[card] = _Offer(held[card], ahead)
                ahead += held[card]

    def chance_of(self, cards: Packed) -> float:
        """Return the chance of getting all of these cards, which all differ."""
        if cards.bit_count() > self.kitty + self.passed:
            return 0
        chance, room_in_kitty, room_in_pass = 1.0, float(self.kitty), float(self.passed)
        for card in packed.distinct(cards):
            found = self._chance_among(self.kitty, card) * room_in_kitty / (self.kitty or 1)
            offer = self.offers.get(card, _Offer(0, 0))
            sent = (1 - found) * offer.chance_sent(room_in_pass)
            if found + sent <= 0:
                return 0
            chance *= found + sent
            # The card has come one way or the other, which leaves less room for the next.
            room_in_kitty = max(room_in_kitty - found / (found + sent), 0)
            room_in_pass -= sent / (found + sent)
            room_in_pass += offer.spare  # the next offer already counts this much as ahead of it
        return chance

    def _chance_among(self, cards: int, card: Card) -> float:
        """Return the chance that so many of the unseen cards include a copy of this one."""
        return _chance_of_any(self.unseen.count(card), cards, len(self.unseen))


class _Offer(NamedTuple):
    """How likely partner is to send a certain card."""

    spare: float
    """The chance that partner holds it, and can part with it."""
    ahead: float
    """How many cards partner is likely to hold that would be sent first."""

    def chance_sent(self, room: float) -> float:
        """Return the chance that it comes, in a pass that has *room* for so many more cards."""
        if not (self.spare and self.ahead):
            return self.spare
        return self.spare * NormalDist(self.ahead, sqrt(self.ahead / 2)).cdf(room - 0.5)


@lru_cache(maxsize=1024)
def _chance_of_any(copies: int, drawn: int, cards: int) -> float:
    """Return the chance that some cards, drawn from so many, include one of these copies."""
    return 1 - comb(cards - copies, drawn) / comb(cards, drawn)


@lru_cache(maxsize=256)
def meld_to_come(hopes: tuple[Hope, ...]) -> list[float]:
    """Return some equally likely amounts that these hopes may bring, from the worst to the best.

    Their mean alone would mislead. One chance in five of a double run is worth 27 points, but four
    times in five it does nothing to make a bid.
    """
    chances = {0: 1.0}
    for hope in hopes:
        before, chances = chances, defaultdict(float)
        for amount, chance in before.items():
            chances[amount] += chance * (1 - hope.chance)
            chances[amount + hope.gain] += chance * hope.chance
    return _in_parts(chances.items(), _OUTCOMES)


def condensed(amounts: list[float], parts: int) -> list[float]:
    """Reduce many equally likely amounts to a few with the same mean, from worst to best."""
    return _in_parts([(amount, 1 / len(amounts)) for amount in amounts], parts)


def _in_parts(chances: Iterable[tuple[float, float]], parts: int) -> list[float]:
    """Cut some amounts, each with its chance, into equally likely parts, and return their means."""
    means, start = [0.0] * parts, 0.0
    for amount, chance in sorted(chances):
        end = start + chance * parts
        for part in range(int(start), min(int(end) + 1, parts)):
            means[part] += amount * (min(end, part + 1) - max(start, part))
        start = end
    return means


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


def share_for(tricks: float, rules: RuleSet, weights: Valuing) -> float:
    """Return the bidders' part of the trick points, if the declarer brings these extra tricks."""
    size = rules.hand_size
    tricks *= 1 + weights.strength_after_draw * (rules.kitty + rules.pass_cards) / size
    tricks += weights.declaring + weights.partner * (rules.players // rules.teams - 1)
    share = 1 / rules.teams + tricks / size
    # Each card that is swapped for a better one wins back a part of what would have been lost.
    swapped = weights.card_in_kitty * rules.kitty + weights.card_passed * rules.pass_cards
    return share + (1 - share) * (1 - exp(-swapped / size))


@lru_cache(maxsize=64)
def usual_meld_to_come(rules: RuleSet, weights: Valuing) -> list[float]:
    """Return ``meld_to_come`` for a declarer whose hand is not seen, from some dealt hands."""
    hands = _some_hands(rules.deck, rules.hand_size)[:48] if rules.kitty + rules.pass_cards else []
    best = [choices[0] for hand in hands if (choices := prospects(hand, rules, weights))]
    return condensed([amount for each in best for amount in meld_to_come(each.hopes)], _OUTCOMES)


@lru_cache(maxsize=64)
def usual_meld(rules: RuleSet) -> float:
    """Return the mean meld of some dealt hands, without the luckiest tenth of them."""
    hands = _some_hands(rules.deck, rules.hand_size)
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
