"""Guesses at the cards that a view hides."""

from collections.abc import Iterator
from random import Random

from attrs import evolve

from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.cards.packed import BIT, add_all
from pinochle_rules.engine.tricks import playable
from pinochle_rules.engine.view import Phase
from pinochle_rules.errors import InvalidInput
from pinochle_rules.two_handed.deal_state import Deal
from pinochle_rules.two_handed.dealing import HAND_SIZE
from pinochle_rules.two_handed.options import Rules
from pinochle_rules.two_handed.playing import before_the_lead
from pinochle_rules.two_handed.view import View, check_view


def no_game(reason: object) -> InvalidInput:
    return InvalidInput(f"no game leads to this view: {reason}")


def shown_by(view: View, seat: int) -> Hand:
    """Return the cards that both players know *seat* to hold."""
    return view.known[seat] + [card for card, _ in view.tabled[seat]]


def guesses(view: View, rng: Random) -> Iterator[Deal]:
    """Yield, without end, the deal as it may now stand. Each way to lie is as likely as another."""
    check_view(view)
    assert view.trump is not None
    seen = [view.hand if seat == view.seat else shown_by(view, seat) for seat in (0, 1)]
    gone = [card for trick in view.tricks for card in trick.cards] + [*view.trick]
    unseen = Rules.deck - gone - seen[0] - seen[1] - ([view.turned] if view.turned else [])
    for seat in (0, 1):  # what one seat has shown that it lacks, the other has
        theirs = [card for card in unseen if _lacks(view, seat, card)]
        seen[1 - seat], unseen = seen[1 - seat] + theirs, unseen - theirs
    first, second = (size - len(hand) for size, hand in zip(view.hand_sizes, seen, strict=True))
    if min(first, second) < 0 or first + second + view.stock_left != len(unseen):
        raise no_game("its cards do not add up to the deck")

    deal = Deal(
        view.rules,
        phase="meld" if view.phase is Phase.MELD else "play",
        turn=view.turn,
        trump=view.trump,
        turned=view.turned,
        tabled=view.tabled,
        known=tuple(map(pack, view.known)),
        trick=view.trick,
        so_far=before_the_lead(view.trump, view.stock_left, view.rules).then(view.trick),
        meld_points=view.meld_points,
        trick_points=view.trick_points,
    )
    cards = [*unseen]
    while True:
        rng.shuffle(cards)
        piles = cards[:first], cards[first : first + second]
        held = [add_all(pack(seen[seat]), pack(Hand(piles[seat]))) for seat in (0, 1)]
        yield evolve(deal, held=tuple(held), stock=tuple(cards[first + second :]))


def _lacks(view: View, seat: int, card: Card) -> bool:
    """Whether holding *card* would have barred one that *seat* played in the playoff."""
    assert view.trump is not None
    no_trick = before_the_lead(view.trump, 0, view.rules)
    replies = [trick.cards for trick in view.tricks[HAND_SIZE:] if trick.leader != seat]
    return any(
        not playable(BIT[card] | BIT[reply], no_trick.after[led].duties) & BIT[reply]
        for led, reply in replies
    )
