"""The bidders' cards have moved since the deal, by the kitty, burying and the exchange.

Hands are guessed as they stand after all that. They fit if some such moves lead to them from hands
that could have made the calls and named the trump.
"""

from functools import reduce
from itertools import product
from math import perm, prod
from operator import and_, or_
from random import Random
from typing import NamedTuple

from pinochle_rules.bots.guessing.marriages import ANY_HAND, ways_to_call, ways_to_declare
from pinochle_rules.bots.guessing.moves import Moves
from pinochle_rules.bots.guessing.passing import Bounds, pick
from pinochle_rules.bots.guessing.puzzle import Clue, Hands, OneOf, Puzzle, cards_in, no_fit
from pinochle_rules.bots.guessing.ways import Way
from pinochle_rules.cards import packed
from pinochle_rules.cards.card import CARDS
from pinochle_rules.cards.hand import Hand, pack, unpack
from pinochle_rules.cards.packed import FIRST_LAYER, Packed, add_all, remove_all
from pinochle_rules.common.actions import Action, Bury, Give, NameTrump
from pinochle_rules.game.state import Phase
from pinochle_rules.game.views import View
from pinochle_rules.rules.kitty import most_trumps


class _Story(NamedTuple):
    """One account of what the bidders held."""

    dealt: Packed
    """Cards that the declarer was dealt."""
    declaring: Bounds
    """The declarer's hand, with the kitty in it."""
    partner: Bounds
    """The hand that partner was dealt."""


class Bidders(Clue):
    """The clue that some story fits. It can also tell that story, as actions to replay."""

    def __init__(self, view: View, moves: Moves, puzzle: Puzzle) -> None:
        self.view, self.moves, self.puzzle = view, moves, puzzle
        self.kitty = pack(Hand(view.kitty))
        self.aside = range(view.rules.players, len(puzzle.piles))
        self.piles = (*moves.seats, *self.aside)
        self.stories = self._stories()
        self.trumps = packed.every_copy(card for card in CARDS if card.suit is view.trump)
        # The trumps that the declarer could bury with plain cards to spare.
        plain = unpack(puzzle.deck & ~self.trumps) if moves.buried else None
        self.spare_trumps = most_trumps(plain, view.trump, view.rules) if plain else 0
        self.may_lack_plain = bool(moves.buried) and self.spare_trumps < view.rules.kitty
        if not moves.unseen.sent and not self.may_lack_plain:
            bounds = [each for story in self.stories for each in (story.declaring, story.partner)]
            self.looks_at = cards_in(
                least | reduce(or_, packed.layers(puzzle.deck & ~most), 0) for least, most in bounds
            )

    def _stories(self) -> list[_Story]:
        view, deck, (declarer, *partner) = self.view, self.puzzle.deck, self.moves.seats
        partners_calls = ways_to_call(partner[0], view) if partner else ANY_HAND
        partners = [Bounds(way.had, most) for way in partners_calls for most in way.ceilings(deck)]
        stories = []
        for call, naming in product(
            ways_to_call(declarer, view),
            ways_to_declare(view.trump, view.phase is Phase.TRUMP, view.rules),
        ):
            least = add_all(call.had, self.kitty) | naming.had
            for most, bounds in product(naming.ceilings(deck), partners):
                if not least & ~most:
                    stories.append(_Story(call.had, Bounds(least, most), bounds))
        if not stories:
            raise no_fit()
        return stories

    def constrain(self) -> None:
        """Add this clue to the puzzle, unless the known cards settle it."""
        piles, deck = self.puzzle.piles, self.puzzle.deck
        declarers = piles[self.moves.declarer]
        known = add_all(declarers.before_exchange(declarers.known), pack(Hand(self.view.buried)))
        needed = reduce(and_, [story.declaring.least for story in self.stories])
        spare = declarers.size - self.moves.unseen.sent
        for _, (least, most), partners in self.stories:
            sure = not least & ~known and least.bit_count() <= spare and most == deck
            unweighed = not self.kitty or not declarers.room
            if sure and unweighed and partners == (0, deck) and not self.may_lack_plain:
                return
        self.puzzle.clues.append(self)

        # No other seat holds a card that the bidders need.
        for index in self.piles:
            needed = remove_all(needed, piles[index].known)
        free = remove_all(self.puzzle.unseen(), needed)
        for index, pile in enumerate(piles):
            if index not in self.piles:
                pile.most &= add_all(pile.known, free)

    def _as_seen(self, hands: Hands) -> tuple[Packed, Packed, Packed]:
        """Return the declarer's, partner's and buried cards, with any exchange in sight undone."""
        held = [self.puzzle.piles[seat].before_exchange(hands[seat]) for seat in self.moves.seats]
        buried = sum([hands[index] for index in self.aside])  # no card is in two of them
        return held[0], held[1] if held[1:] else 0, buried

    def _before_exchange(
        self, story: _Story, declarers: Packed, partners: Packed, buried: Packed
    ) -> tuple[int, Bounds]:
        """Return the faults that no exchange can mend, and bounds on the declarer's hand."""
        least, most = story.declaring
        faults = (buried & ~most).bit_count()
        least, most = remove_all(least, buried), remove_all(most, buried)
        if self.may_lack_plain and (buried & self.trumps).bit_count() > self.spare_trumps:
            most &= self.trumps
        if story.partner != (0, self.puzzle.deck):
            both = add_all(declarers, partners)
            faults += (story.partner.least & ~both).bit_count()
            least |= remove_all(both, story.partner.most)
            most &= remove_all(both, story.partner.least)
        return faults, Bounds(least, most)

    def _faults(self, story: _Story, declarers: Packed, partners: Packed, buried: Packed) -> int:
        faults, bounds = self._before_exchange(story, declarers, partners, buried)
        return faults + self.moves.unseen.faults(declarers, partners, bounds)

    def faults(self, hands: Hands) -> int:
        cards, counts = self._as_seen(hands), []
        for story in self.stories:
            counts.append(faults := self._faults(story, *cards))
            if not faults:
                break
        if self.may_lack_plain and min(counts):  # burying fewer trumps is a way out too
            return min(counts) + (cards[2] & self.trumps).bit_count()
        return min(counts)

    def suppose(self, puzzle: Puzzle, rng: Random) -> Puzzle | None:
        """Settle whether a trump was buried: one swap there can change what the whole hand is."""
        if not self.may_lack_plain:
            return puzzle
        trumps = [packed.BIT[card] for card in packed.distinct(self.trumps)]
        ways = [Way(had=trump) for trump in trumps] + [Way(barred=tuple(trumps))]
        return OneOf(self.aside[0], ways).suppose(puzzle, rng)

    def odds(self, hands: Hands) -> float:
        """A hand with more copies of a card is the likelier to have had one from the kitty."""
        if self.faults(hands):
            return 0
        if not self.kitty or self.moves.unseen.sent:
            return 1
        declarers, _, buried = self._as_seen(hands)
        held = add_all(declarers, buried)
        return prod(
            perm(packed.count(held, card), packed.count(self.kitty, card))
            for card in packed.distinct(self.kitty & FIRST_LAYER)
        )

    def unwind(self, hands: Hands, rng: Random) -> tuple[Hands, list[Action]]:
        """Return the hands as dealt, and the bidders' actions that lead from those to *hands*."""
        view, moves = self.view, self.moves
        declarers, partners, buried = cards = self._as_seen(hands)
        stories = [story for story in self.stories if not self._faults(story, *cards)]
        if not stories:
            raise no_fit()
        story, given = rng.choice(stories), [pack(Hand(each)) for each in moves.seen]
        if moves.unseen.sent:
            _, bounds = self._before_exchange(story, *cards)
            found = moves.unseen.cards(declarers, partners, bounds, rng)
            assert found is not None
            given = [sent, returned] = [*found]
            declarers = remove_all(add_all(declarers, returned), sent)
            partners = remove_all(add_all(partners, sent), returned)
        elif len(given) < moves.chosen:  # partner's cards have yet to move
            given = [pick(partners, view.rules.pass_cards, rng)]

        held = add_all(declarers, buried)
        kitty = self.kitty
        if view.rules.kitty and not kitty:
            kitty = pick(remove_all(held, story.dealt), view.rules.kitty, rng)
        dealt = hands[: view.rules.players]
        for seat, hand in zip(moves.seats, (remove_all(held, kitty), partners), strict=False):
            dealt[seat] = hand

        actions: list[Action] = [NameTrump(view.trump)] if view.trump else []
        if buried:
            actions.append(Bury(unpack(buried)))
        return dealt, actions + [Give(unpack(each)) for each in given[: moves.chosen]]
