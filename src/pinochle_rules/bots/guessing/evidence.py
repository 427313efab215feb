"""What a view proves about the cards that it does not show."""

from collections.abc import Iterator
from typing import NamedTuple

from pinochle_rules.bots.guessing.bidders import Bidders
from pinochle_rules.bots.guessing.hidden_meld import HiddenMeld, hidden_seats
from pinochle_rules.bots.guessing.marriages import ways_to_call
from pinochle_rules.bots.guessing.meld_ways import ways_to_show
from pinochle_rules.bots.guessing.moves import moves_in
from pinochle_rules.bots.guessing.puzzle import Pile, Puzzle
from pinochle_rules.bots.guessing.ways import Way
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import Card, Rank
from pinochle_rules.cards.hand import Hand, choices, pack
from pinochle_rules.cards.packed import Packed
from pinochle_rules.common.duties import OF_SUIT, Duty
from pinochle_rules.errors import InvalidInput
from pinochle_rules.game.views import View
from pinochle_rules.rules.auction.calls import auction_state
from pinochle_rules.rules.dealing import hand_size
from pinochle_rules.rules.play.tricks import before_the_lead
from pinochle_rules.rules.seating import left_of


class Evidence(NamedTuple):
    puzzle: Puzzle
    played: list[Packed]
    """The cards that each seat has played."""
    bidders: Bidders | None
    hidden_meld: HiddenMeld | None


def plays_of(view: View) -> Iterator[tuple[int, Card, int]]:
    """Yield each play as its seat, its card, and the packed cards that it shows the seat lacked."""
    if view.trump is None:
        return
    tricks = [(trick.leader, trick.cards) for trick in view.tricks]
    if view.leader is not None:
        tricks.append((view.leader, view.trick))
    so_far = before_the_lead(view.trump, view.rules, first_trick=True)
    for seat, cards in tricks:
        for card in cards:
            yield seat, card, lacked_by(card, so_far.duties)
            seat, so_far = left_of(seat, view.rules), so_far.after[card]


def lacked_by(card: Card, duties: tuple[Duty, ...]) -> Packed:
    """Return the cards that a player cannot have held, who met these *duties* with *card*."""
    lacked, allowed = 0, packed.FIRST_LAYER
    for duty in duties:
        if duty.cards & packed.BIT[card]:
            allowed &= duty.cards
        else:
            lacked |= allowed & duty.cards  # it would have bound a player who could meet it
    return lacked


def evidence_in(view: View) -> Evidence:
    """Gather all that a view of a dealt game proves."""
    declarer = view.auction.declarer
    moves = None if declarer is None else moves_in(view, declarer)
    played, piles = _seats(view)
    if moves:
        moves.mark(piles, view)
    held = [pile.size - cards.bit_count() for pile, cards in zip(piles, played, strict=True)]
    own_room = 0 if view.seat is None else piles[view.seat].room
    if tuple(held) != view.hand_sizes or own_room:
        raise InvalidInput("its hands are the wrong size")
    piles += _aside(view, moves.buried if moves else view.rules.kitty)
    puzzle = Puzzle(pack(view.rules.deck), piles)

    hidden = hidden_seats(view)
    for seat, melds in enumerate(view.melds):
        if seat not in hidden and seat != view.seat:
            for ways in ways_to_show(melds, view.trump, view.rules):
                puzzle.require(seat, ways)
    for seat in range(view.rules.players):
        if not moves or seat not in moves.seats:
            puzzle.require(seat, ways_to_call(seat, view))
    if view.thrown_in == "misdeal":
        _misdeal(view, puzzle)

    bidders = hidden_meld = None
    if moves:
        bidders = Bidders(view, moves, puzzle)
        bidders.constrain()
        if hidden:
            puzzle.clues.append(hidden_meld := HiddenMeld(view, moves.declarer, hidden, puzzle))
    return Evidence(puzzle, played, bidders, hidden_meld)


def _seats(view: View) -> tuple[list[Packed], list[Pile]]:
    """Return what each seat has played, and what that proves of its whole hand."""
    rules = view.rules
    played, closed = [0] * rules.players, [0] * rules.players
    for seat, card, lacked in plays_of(view):
        played[seat] = packed.add(played[seat], card)
        closed[seat] |= lacked
    deck, size = pack(rules.deck), hand_size(rules)
    piles = [
        Pile(size, cards, cards | deck & ~packed.every_copy(packed.distinct(lacked)))
        for cards, lacked in zip(played, closed, strict=True)
    ]
    if view.seat is not None:
        piles[view.seat].known = packed.add_all(played[view.seat], pack(view.hand))
    return played, piles


def _aside(view: View, size: int) -> list[Pile]:
    """Return the untaken kitty or the buried cards. Announced trumps make a pile of their own."""
    deck = pack(view.rules.deck)
    if not size:
        return []
    if view.buried or view.trumps_buried is None or view.trump is None:
        return [Pile(size, pack(Hand(view.buried)), deck)]
    trumps, count = packed.every_copy(packed.distinct(OF_SUIT[view.trump])), view.trumps_buried
    return [Pile(count, 0, deck & trumps), Pile(size - count, 0, deck & ~trumps)]


def _misdeal(view: View, puzzle: Puzzle) -> None:
    rules = view.rules
    seat = auction_state(view.auction.calls, view.auction.dealer, rules).turn
    if seat is not None:
        nines = Hand(card for card in rules.deck if card.rank is Rank.NINE)
        enough = choices(nines, min(rules.misdeal_nines, len(nines)))
        puzzle.require(seat, [Way(pack(Hand(cards))) for cards in enough])
