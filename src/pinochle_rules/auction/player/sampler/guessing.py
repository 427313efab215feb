"""What a view proves about the cards that it does not show."""

from collections.abc import Iterator
from random import Random

from pinochle_rules.auction.bidding import auction_state
from pinochle_rules.auction.dealing import hand_size, left_of
from pinochle_rules.auction.player.sampler.bidders import Bidders
from pinochle_rules.auction.player.sampler.dealer import Dealer
from pinochle_rules.auction.player.sampler.holdings import Holding, declarations, to_call, to_show
from pinochle_rules.auction.player.sampler.meld_totals import held_meld, hidden_meld, hidden_seats
from pinochle_rules.auction.player.sampler.puzzle import Pile, Puzzle
from pinochle_rules.auction.playing import before_the_lead
from pinochle_rules.auction.view import View
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import Card, Rank
from pinochle_rules.cards.hand import Hand, choices, pack
from pinochle_rules.cards.packed import Packed, remove_all
from pinochle_rules.engine.shuffle import Seed, seed_key
from pinochle_rules.engine.tricks import OF_SUIT
from pinochle_rules.errors import InvalidInput
from pinochle_rules.search.sampling import lacked_by


class Evidence:
    """All that a view of a dealt game proves."""

    def __init__(self, view: View) -> None:
        rules, declarer = view.rules, view.auction.declarer
        self.played, piles = _seats(view)
        """The cards that each seat has played."""
        self.puzzle = puzzle = Puzzle(pack(rules.deck), piles + _aside(view, piles))
        self.bidders = None if declarer is None else Bidders(view, declarer, puzzle)
        if self.bidders:
            self.bidders.mark_seen_exchange()

        self.declared = declared = bool(rules.declare_meld and view.trump)
        hidden = hidden_seats(view)
        self.declarations: dict[int, list[Packed]] = {}
        """Where meld was declared and shown, the least cards that each seat may have declared."""
        for seat, melds in enumerate(view.melds):
            if declared and seat not in hidden:
                self.declarations[seat] = [*declarations(to_show(melds, view.trump, rules))]
                puzzle.require(seat, [*map(Holding, self.declarations[seat])])
            elif seat not in hidden and seat != view.seat:
                for holdings in to_show(melds, view.trump, rules):
                    puzzle.require(seat, holdings)
        for seat in range(rules.players):
            if not self.bidders or seat not in self.bidders.seats:
                puzzle.require(seat, to_call(seat, view))
        if view.thrown_in == "misdeal":
            _misdeal(view, puzzle)

        if self.bidders:
            self.bidders.constrain()
        if hidden and not declared:
            puzzle.clues.append(hidden_meld(view, puzzle))
        if declared and view.melds and not (held := held_meld(view, puzzle)).is_sure():
            puzzle.clues.append(held)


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


def _seats(view: View) -> tuple[list[Packed], list[Pile]]:
    """Return what each seat has played, and what that proves of its whole hand."""
    played, closed = [0] * view.rules.players, [0] * view.rules.players
    for seat, card, lacked in plays_of(view):
        played[seat] = packed.add(played[seat], card)
        closed[seat] |= lacked
    deck, piles = pack(view.rules.deck), []
    for held, cards, lacked in zip(view.hand_sizes, played, closed, strict=True):
        most = cards | deck & ~packed.every_copy(packed.distinct(lacked))
        piles.append(Pile(held + cards.bit_count(), cards, most))
    if view.seat is not None:
        piles[view.seat].known = packed.add_all(played[view.seat], pack(view.hand))
    return played, piles


def _aside(view: View, seats: list[Pile]) -> list[Pile]:
    """Return the untaken kitty or the buried cards. Announced trumps make a pile of their own."""
    rules, deck, sizes = view.rules, pack(view.rules.deck), [pile.size for pile in seats]
    size = len(rules.deck) - sum(sizes)
    if size not in (0, rules.kitty) or min(sizes) < hand_size(rules) - rules.pass_cards:
        raise InvalidInput("its hands are the wrong size")
    if view.buried or view.trumps_buried is None or view.trump is None:
        return [Pile(size, pack(Hand(view.buried)), deck)] if size else []
    trumps, count = packed.every_copy(packed.distinct(OF_SUIT[view.trump])), view.trumps_buried
    return [Pile(count, 0, deck & trumps), Pile(size - count, 0, deck & ~trumps)]


def _misdeal(view: View, puzzle: Puzzle) -> None:
    rules = view.rules
    seat = auction_state(view.auction.calls, view.auction.dealer, rules).turn
    if seat is not None:
        nines = Hand(card for card in rules.deck if card.rank is Rank.NINE)
        enough = choices(nines, min(rules.misdeal_nines, len(nines)))
        puzzle.require(seat, [Holding(pack(Hand(cards))) for cards in enough])


def guesses(view: View, seed: Seed) -> Iterator[tuple[Packed, ...]]:
    """Yield independent guesses at each seat's cards now, without end, for a deal in progress.

    They are drawn as ``sample_game`` draws them. It raises InvalidInput if no cards fit, but does
    not check the rest of the view.
    """
    rng, (evidence, dealer) = Random(seed_key(seed)), read_view(view)
    while True:
        yield tuple(map(remove_all, dealer.deal(rng), evidence.played))


_latest: list[tuple[View, Evidence, Dealer]] = []


def read_view(view: View) -> tuple[Evidence, Dealer]:
    """Callers ask about one view many times running, so what was worked out for it is kept."""
    for seen, evidence, dealer in _latest:
        if seen is view:
            return evidence, dealer
    dealer = Dealer((evidence := Evidence(view)).puzzle)
    _latest[:] = [(view, evidence, dealer)]
    return evidence, dealer
