"""Guessing the hidden cards, from all that a view proves about them."""

from collections.abc import Iterator
from random import Random

from pinochle_rules.auction.bidding import auction_state
from pinochle_rules.auction.dealing import left_of
from pinochle_rules.auction.player.sampler import holdings, meld_totals
from pinochle_rules.auction.player.sampler.bidders import Bidders
from pinochle_rules.auction.player.sampler.dealer import Dealer
from pinochle_rules.auction.player.sampler.puzzle import Holding, Pile, Puzzle
from pinochle_rules.auction.playing import before_the_lead
from pinochle_rules.auction.view import View
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import Card, Rank
from pinochle_rules.cards.hand import Hand, choices, pack
from pinochle_rules.cards.packed import Packed
from pinochle_rules.engine.shuffle import Seed, seed_key
from pinochle_rules.engine.tricks import OF_SUIT
from pinochle_rules.errors import InvalidInput
from pinochle_rules.search.sampling import lacked_by


def guesses(view: View, seed: Seed) -> Iterator[tuple[Packed, ...]]:
    """Yield independent guesses at each seat's cards now, without end, for a deal in progress.

    They are drawn as ``sample_game`` draws them. It raises InvalidInput if no cards fit, but does
    not check the rest of the view.
    """
    rng, evidence = Random(seed_key(seed)), Evidence(view)
    while True:
        # A pile is a whole hand, so take out its played cards. Piles that lie aside are dropped.
        yield tuple(map(packed.remove_all, evidence.dealer.deal(rng), evidence.played))


class Evidence:
    """All that a view of a dealt game proves, as a puzzle with a dealer for it."""

    def __init__(self, view: View) -> None:
        self.view, rules, declarer = view, view.rules, view.auction.declarer
        self.played, piles = _played_and_piles(view)
        self.puzzle = puzzle = Puzzle(pack(rules.deck), piles + _piles_aside(view, piles))
        self.bidders = None if declarer is None else Bidders(view, declarer, puzzle)
        self.meld_is_declared = bool(rules.declare_meld and view.trump)
        """Whether players choose what to meld, so that a hand may hold more than it shows."""
        self.hidden_seats = meld_totals.hidden_seats(view)
        self.declarations: dict[int, list[Packed]] = {}
        """By seat, each set of cards that it may have declared, to show the meld that it did."""

        self._require_shown_meld()
        for seat in range(rules.players):
            if not self.bidders or seat not in self.bidders.seats:
                puzzle.require(seat, holdings.hands_that_call(seat, view))
        if view.thrown_in == "misdeal":
            self._require_misdeal()

        # These come last, since the cards known by now may make a clue needless.
        if self.bidders:
            self.bidders.add_to_puzzle()
        if self.hidden_seats and not self.meld_is_declared:
            puzzle.clues.append(meld_totals.hidden_meld(view, puzzle))
        if self.meld_is_declared and view.melds:
            clue = meld_totals.held_meld(view, puzzle)
            if not clue.is_always_met():
                puzzle.clues.append(clue)
        self.dealer = Dealer(puzzle)

    def _require_shown_meld(self) -> None:
        view = self.view
        for seat, melds in enumerate(view.melds):
            if seat in self.hidden_seats or (seat == view.seat and not self.meld_is_declared):
                continue
            conditions = holdings.conditions_to_show(melds, view.trump, view.rules)
            if self.meld_is_declared:  # the hand has at least what it showed
                self.declarations[seat] = [*holdings.smallest_declarations(conditions)]
                self.puzzle.require(seat, map(Holding, self.declarations[seat]))
            else:  # the hand has what it showed, and no other meld
                for condition in conditions:
                    self.puzzle.require(seat, condition)

    def _require_misdeal(self) -> None:
        """The seat that called a misdeal had enough nines."""
        rules, auction = self.view.rules, self.view.auction
        seat = auction_state(auction.calls, auction.dealer, rules).turn
        if seat is not None:
            nines = Hand(card for card in rules.deck if card.rank is Rank.NINE)
            enough = choices(nines, min(rules.misdeal_nines, len(nines)))
            self.puzzle.require(seat, [Holding(pack(Hand(cards))) for cards in enough])


def plays_of(view: View) -> Iterator[tuple[int, Card, Packed]]:
    """Yield each play as its seat, its card, and the cards that it shows the seat lacked."""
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


def _played_and_piles(view: View) -> tuple[list[Packed], list[Pile]]:
    """Return the cards that each seat has played, and its pile as far as the play bounds it."""
    played, lacked = [0] * view.rules.players, [0] * view.rules.players
    for seat, card, lacked_then in plays_of(view):
        played[seat] = packed.add(played[seat], card)
        lacked[seat] |= lacked_then
    piles = []
    for seat, cards_left in zip(range(view.rules.players), view.hand_sizes, strict=True):
        may_still_hold = pack(view.rules.deck) & ~packed.every_copy(packed.distinct(lacked[seat]))
        size = cards_left + played[seat].bit_count()
        piles.append(Pile(size, known=played[seat], possible=played[seat] | may_still_hold))
    if view.seat is not None:
        piles[view.seat].known = packed.add_all(played[view.seat], pack(view.hand))
    return played, piles


def _piles_aside(view: View, seats: list[Pile]) -> list[Pile]:
    """Return the untaken kitty or the buried cards. Announced trumps make a pile of their own."""
    rules, deck, sizes = view.rules, pack(view.rules.deck), [pile.size for pile in seats]
    size = len(rules.deck) - sum(sizes)
    if size not in (0, rules.kitty) or min(sizes) < rules.hand_size - rules.pass_cards:
        raise InvalidInput("its hands are the wrong size")
    if view.buried or view.trumps_buried is None or view.trump is None:
        return [Pile(size, pack(Hand(view.buried)), deck)] if size else []
    trumps, count = packed.every_copy(packed.distinct(OF_SUIT[view.trump])), view.trumps_buried
    return [Pile(count, 0, deck & trumps), Pile(size - count, 0, deck & ~trumps)]
