"""Sharing out the unseen cards: first within each hand's bounds, then by random swaps."""

from collections.abc import Callable
from itertools import permutations
from random import Random

from pinochle_rules.bots.evidence import Holding
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import CARDS, Card

Piles = list[list[Card]]

SWAPS_PER_CARD = 5
FEWEST_SWAPS = 120
_CHANCE_OF_A_STEP_BACK = 0.03


def fill(unseen: list[Card], holdings: list[Holding], rng: Random) -> Piles | None:
    """Give each seat the cards that it is short of, or return None if the bounds forbid it."""
    rng.shuffle(unseen)
    places = [
        seat
        for seat, holding in enumerate(holdings)
        for _ in range(holding.size - len(holding.known))
    ]
    rng.shuffle(places)
    piles: Piles = [[] for _ in holdings]

    def place(card: Card, tried: set[int]) -> bool:
        for index, seat in enumerate(places):
            if not holdings[seat].closed & card._bit:
                piles[places.pop(index)].append(card)
                return True
        # Every seat that could hold it is full: make room by moving one of its cards on.
        for seat, pile in enumerate(piles):
            if seat not in tried and not holdings[seat].closed & card._bit:
                tried.add(seat)
                for index, other in enumerate(pile):
                    if place(other, tried):
                        pile[index] = card
                        return True
        return False

    return piles if all(place(card, set()) for card in unseen) and not places else None


class _Seat:
    """One hand during the swaps."""

    __slots__ = ("bits", "closed", "forbidden", "loose", "pile", "pinned")

    def __init__(self, holding: Holding, pile: list[Card], forbidden: list[int]) -> None:
        self.pile, self.closed, self.bits = pile, holding.closed, (holding.known + pile)._bits
        self.loose = dict.fromkeys(CARDS, 0)
        self.pinned = self.loose.copy()
        for card in pile:
            self.loose[card] += 1
        for card in holding.as_dealt(holding.known):
            self.pinned[card] += 1
        self.forbidden: dict[Card, tuple[int, ...]] = dict.fromkeys(CARDS, ())
        for cards in forbidden:
            layer = (cards.bit_length() - 1) // packed.WIDTH
            for card in packed.distinct(cards >> packed.WIDTH * layer):
                self.forbidden[card] += (cards,)


def mix(
    piles: Piles,
    holdings: list[Holding],
    forbidden: list[list[int]],
    other_faults: Callable[[list[int]], int] | None,
    patience: int,
    rng: Random,
) -> list[int] | None:
    """Swap cards until the hands have no fault, and then on, keeping them so. Return them packed.

    The later swaps are a Metropolis chain whose limit is uniform over deals of the physical
    cards. *patience* is how many swaps to try before giving up on the faults and returning None.
    """
    seats = [_Seat(*parts) for parts in zip(holdings, piles, forbidden, strict=True)]
    movers = [seat for seat in seats if seat.pile]
    # Voids can leave passing cards round three or four hands as the only way forward.
    rounds = [*permutations(movers, 2)] * 4 + [*permutations(movers, 3), *permutations(movers, 4)]
    others = other_faults([seat.bits for seat in seats]) if other_faults else 0
    faults = others + sum(
        seat.bits & cards == cards
        for seat, sets in zip(seats, forbidden, strict=True)
        for cards in sets
    )
    swaps_left = max(FEWEST_SWAPS, SWAPS_PER_CARD * sum(map(len, piles)))
    chance, add, remove = rng.random, packed.add, packed.remove

    while rounds and swaps_left and patience:
        if faults:
            patience -= 1
        else:
            swaps_left -= 1
        ring = rounds[int(chance() * len(rounds))]
        slots = [int(chance() * len(seat.pile)) for seat in ring]
        incoming, odds, change, moves = ring[-1].pile[slots[-1]], 1.0, 0, []
        for seat, slot in zip(ring, slots):  # noqa: B905 - strict=True doubles the cost
            outgoing = seat.pile[slot]
            if outgoing is incoming or seat.closed & incoming._bit:
                break
            bits = add(remove(seat.bits, outgoing), incoming)
            for cards in seat.forbidden[incoming]:
                change += bits & cards == cards != seat.bits & cards
            if faults:
                for cards in seat.forbidden[outgoing]:
                    change -= seat.bits & cards == cards != bits & cards
            elif change:
                break
            # Copies are alike, so there are fewer ways to be dealt one more of a card already held.
            loose, pinned = seat.loose, seat.pinned
            odds *= (1 + pinned[outgoing] / loose[outgoing]) / (
                1 + pinned[incoming] / (loose[incoming] + 1)
            )
            moves.append((seat, slot, outgoing, incoming, bits))
            incoming = outgoing
        else:
            after = 0
            if other_faults:
                changed = {seat: bits for seat, *_, bits in moves}
                after = other_faults([changed.get(seat, seat.bits) for seat in seats])
                change += after - others
            if change > 0:
                odds = _CHANCE_OF_A_STEP_BACK if faults else 0
            elif faults:
                odds = 1
            if odds >= 1 or chance() < odds:
                faults, others = faults + change, after
                for seat, slot, outgoing, incoming, seat.bits in moves:
                    seat.pile[slot] = incoming
                    seat.loose[outgoing] -= 1
                    seat.loose[incoming] += 1
    return None if faults else [seat.bits for seat in seats]
