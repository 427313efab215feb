"""Choosing a card, by rules of thumb and a memory of what has been shown and played."""

from pinochle_rules.bots.guessing.evidence import plays_of
from pinochle_rules.bots.tactics import tactics_for
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import PLACE, Card, Suit
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.cards.packed import Packed
from pinochle_rules.common.duties import OF_SUIT
from pinochle_rules.common.tricks import winning_card
from pinochle_rules.game.views import View
from pinochle_rules.rules.seating import left_of


def choose_card(view: View, seat: int, trump: Suit, legal: list[Card], key: bytes) -> Card:
    if len(legal) == 1:
        return legal[0]
    tactics, trick = tactics_for(trump, declarer_of(view), view.rules), view.trick
    may, sure = recall(view, seat)
    if trick:
        to_come, led = view.rules.players - len(trick) - 1, OF_SUIT[trick[0].suit]
        cards = tactics.follow(packed.mask(legal), seat, to_come, led, *ahead(view), may, sure)
    else:
        cards = tactics.lead(packed.mask(legal), seat, pack(view.hand), may, sure)
    return max(packed.distinct(cards), key=lambda card: key[PLACE[card]])


def declarer_of(view: View) -> int:
    assert view.auction.declarer is not None
    return view.auction.declarer


def ahead(view: View) -> tuple[Card, int]:
    """Return the card that is winning the trick in progress, and the seat that played it."""
    assert view.trump is not None
    assert view.leader is not None
    winning = winning_card(view.trick, view.trump)
    return winning, left_of(view.leader, view.rules, view.trick.index(winning))


def common_knowledge(view: View) -> tuple[list[Packed], list[Packed], Packed]:
    """Return by seat the melded cards still held and the cards ruled out, and all cards played."""
    shown, lacking, played = (
        [pack(melds.cards) for melds in view.melds],
        [0] * view.rules.players,
        0,
    )
    for seat, card, lacked in plays_of(view):
        played = packed.add(played, card)
        shown[seat] = packed.remove(shown[seat], card)
        lacking[seat] |= lacked
    return shown, lacking, played


def recall(view: View, seat: int) -> tuple[list[Packed], list[Packed]]:
    """Return for each seat the cards that it may still hold, and those that it is sure to."""
    sure, lacking, played = common_knowledge(view)
    sure[seat], unseen = pack(view.hand), pack(view.rules.deck)
    for cards in (played, pack(Hand(view.buried)), *sure):
        unseen = packed.remove_all(unseen, cards)
    return [
        known if known.bit_count() == size else known | unseen & ~lacked
        for known, lacked, size in zip(sure, lacking, view.hand_sizes, strict=True)
    ], sure
