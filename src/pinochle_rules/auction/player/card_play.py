"""Choosing a card, by rules of thumb and a memory of what has been shown and played."""

from pinochle_rules.auction.dealing import left_of
from pinochle_rules.auction.player.sampler.guessing import plays_of
from pinochle_rules.auction.player.tactics import tactics_for
from pinochle_rules.auction.player.weights import TUNED, Playing
from pinochle_rules.auction.view import View
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import PLACE, Card, Suit
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.cards.packed import Packed
from pinochle_rules.engine.tricks import OF_SUIT, winning_card


def choose_card(
    view: View, seat: int, trump: Suit, legal: list[Card], key: bytes, weights: Playing
) -> Card:
    if len(legal) == 1:
        return legal[0]
    tactics, trick = tactics_for(trump, declarer_of(view), view.rules, weights), view.trick
    may, sure = recall(view, seat)
    if trick:
        to_come, led = view.rules.players - len(trick) - 1, OF_SUIT[trick[0].suit]
        cards = tactics.follow(packed.mask(legal), seat, to_come, led, *ahead(view), may, sure)
    else:
        cards = tactics.lead(packed.mask(legal), seat, sure[seat], unplayed_in(view), may, sure)
    return max(packed.distinct(cards), key=lambda card: key[PLACE[card]])


class Following:
    """How the trick in progress stands, for the seat that is to play to it."""

    def __init__(self, view: View, seat: int) -> None:
        assert view.trump is not None
        tactics = tactics_for(view.trump, declarer_of(view), view.rules, TUNED.playing)
        (may, sure), led = recall(view, seat), OF_SUIT[view.trick[0].suit]
        self.winning, self.winner = ahead(view)
        self.ours = tactics.bidding[self.winner] == tactics.bidding[seat]
        self.foes, self.friends = tactics.to_come[seat][view.rules.players - len(view.trick) - 1]
        """The seats that have yet to play."""
        self.safe = tactics.survivors[tactics.threats(self.foes, led, may)]
        """The cards that none of those foes could beat."""
        self.beating = tactics.beating[self.winning]
        takers = self.safe & self.beating
        self.friend_should_take = bool(takers & tactics.support(self.friends, led, may, sure))
        self.friend_may_take = bool(takers & tactics.threats(self.friends, led, may))

    def beats(self, card: Card) -> bool:
        return bool(self.beating & packed.BIT[card])


def declarer_of(view: View) -> int:
    assert view.auction.declarer is not None
    return view.auction.declarer


def ahead(view: View) -> tuple[Card, int]:
    """Return the card that is winning the trick in progress, and the seat that played it."""
    assert view.trump is not None
    assert view.leader is not None
    winning = winning_card(view.trick, view.trump)
    return winning, left_of(view.leader, view.rules, view.trick.index(winning))


def common_knowledge(view: View) -> tuple[list[Packed], list[Packed]]:
    """Return by seat the melded cards that it still holds, and the cards ruled out."""
    shown, lacking = [pack(melds.cards) for melds in view.melds], [0] * view.rules.players
    for seat, card, lacked in plays_of(view):
        shown[seat] = packed.remove(shown[seat], card)
        lacking[seat] |= lacked
    return shown, lacking


def unplayed_in(view: View) -> Packed:
    """Return the cards that may be in a hand."""
    played = [card for trick in view.tricks for card in trick.cards]
    return packed.remove_all(
        pack(view.rules.deck), pack(Hand([*played, *view.trick, *view.buried]))
    )


def recall(view: View, seat: int) -> tuple[list[Packed], list[Packed]]:
    """Return for each seat the cards that it may still hold, and those that it is sure to."""
    sure, lacking = common_knowledge(view)
    sure[seat], unseen = pack(view.hand), unplayed_in(view)
    for cards in sure:
        unseen = packed.remove_all(unseen, cards)
    return [
        known if known.bit_count() == size else known | unseen & ~lacked
        for known, lacked, size in zip(sure, lacking, view.hand_sizes, strict=True)
    ], sure
