"""Guessing the hidden cards, from all that a view proves about them."""

from collections.abc import Iterator
from random import Random

from attrs import evolve

from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.cards.packed import BIT, Packed, add_all
from pinochle_rules.engine.view import Phase
from pinochle_rules.search.sampling import lacked_by, no_game
from pinochle_rules.two_handed.deal_state import Deal
from pinochle_rules.two_handed.dealing import HAND_SIZE
from pinochle_rules.two_handed.options import Rules
from pinochle_rules.two_handed.playing import before_the_lead
from pinochle_rules.two_handed.scoring import DealScore
from pinochle_rules.two_handed.view import View, check_view


def guesses(view: View, rng: Random) -> Iterator[Deal]:
    """Yield independent guesses at the deal as it now stands, without end, all equally likely."""
    check_view(view)
    assert view.trump is not None
    # The cards that each seat is sure to hold: the viewer's own, and those on show.
    sure = [view.hand if seat == view.seat else shown_by(view, seat) for seat in (0, 1)]
    played = [card for trick in view.tricks for card in trick.cards] + [*view.trick]
    unseen = Rules.deck - played - sure[0] - sure[1] - ([view.turned] if view.turned else [])
    for seat in (0, 1):  # the playoff has no stock, so what one seat lacks, the other has
        lacked = _lacked_in_playoff(view, seat)
        theirs = [card for card in unseen if BIT[card] & lacked]
        sure[1 - seat] += theirs
        unseen -= theirs
    room = [view.hand_sizes[seat] - len(sure[seat]) for seat in (0, 1)]
    if min(room) < 0 or sum(room) + view.stock_left != len(unseen):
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
        # Fill seat 0's hand, then seat 1's. The rest is the stock, with its top card first.
        guessed, stock = (cards[: room[0]], cards[room[0] : sum(room)]), cards[sum(room) :]
        held = [add_all(pack(sure[seat]), pack(Hand(guessed[seat]))) for seat in (0, 1)]
        yield evolve(deal, held=tuple(held), stock=tuple(stock))


def shown_by(view: View, seat: int) -> Hand:
    """Return the cards that both players know *seat* to hold."""
    return view.known[seat] + [card for card, _ in view.tabled[seat]]


def score_of_this_deal(view: View) -> DealScore | None:
    """Return the score of the deal on the table, if it is over."""
    declared_out = view.result and view.result.reason == "declared_out"
    scored = declared_out or len(view.tricks) == 2 * HAND_SIZE
    return view.score_sheet[-1] if scored and view.score_sheet else None


def _lacked_in_playoff(view: View, seat: int) -> Packed:
    """Return the cards that *seat* has shown it lacks, by how it answered leads in the playoff."""
    assert view.trump is not None
    no_trick, lacked = before_the_lead(view.trump, 0, view.rules), 0
    for trick in view.tricks[HAND_SIZE:]:
        if trick.leader != seat:
            led, reply = trick.cards
            lacked |= lacked_by(reply, no_trick.after[led].duties)
    return lacked
