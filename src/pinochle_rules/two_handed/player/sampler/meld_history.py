"""Finding melds and dixes that leave each seat's meld points, table and known cards as in a view.

A card that was melded or shown has since been played, or is still on show. So no hidden card comes
into it. The seats affect each other only through the two dixes, so the search first picks what
became of those. Then it takes each seat alone, and backtracks through its tricks. A *number* is
always that of a trick, counted from 0.

A dix is the nine of trump. Where the rules have the exchange, one dix is swapped for the turned
card, unless a dix was turned up in the first place. The other can then be laid on the table.
"""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.cards.packed import BIT, Packed, add, distinct, remove, remove_all
from pinochle_rules.engine.actions import Action, Declare, Dix
from pinochle_rules.engine.tricks import OF_SUIT
from pinochle_rules.engine.view import Phase
from pinochle_rules.search.sampling import GaveUp, no_game
from pinochle_rules.two_handed import melding
from pinochle_rules.two_handed.deal_state import Tabled
from pinochle_rules.two_handed.dealing import HAND_SIZE, STOCK_SIZE
from pinochle_rules.two_handed.player.sampler.guessing import score_of_this_deal, shown_by
from pinochle_rules.two_handed.playing import after_playing
from pinochle_rules.two_handed.view import View

_MOST_POSITIONS = 200_000
_DRAWS = HAND_SIZE
"""How many cards each seat draws in a whole deal."""


class _DixPlan(NamedTuple):
    """What one seat has still to do with dixes."""

    exchange_by: int | None
    """The last trick after which it can exchange one for the turned card, if it is to."""
    lay_at: int | None
    """The trick after which it lays one on the table, if it is to."""
    last_turned: Packed
    """The cards that the turned card may be when it is drawn, at the end of the stock."""


class Turn(NamedTuple):
    """How one seat stands after one trick, and what it did once the trick was over.

    Both seats have one for every trick, though only the winner can have *actions*.
    """

    tabled: Tabled
    known: Packed
    """Its cards that are off the table but no secret."""
    points_left: int
    """The meld points that it has still to score, apart from those of its dix plan."""
    dixes: _DixPlan
    actions: tuple[Action, ...] = ()
    taken: Card | None = None
    """The card that it took for a dix."""
    drawn: Card | None = None
    """The card that it drew, if both players saw it."""
    depends_on_draws: bool = False
    """Whether its meld could be made wholly from the table. The copy that it lays down then depends
    on what else it has drawn, so a replay may fail with one order of draws and fit with another."""

    def on_show(self) -> Packed:
        """Return its cards that the other player knows of."""
        cards = self.known
        for card, _ in self.tabled:
            cards = add(cards, card)
        return cards


History = list[Turn]
"""One seat's turns: one for each card that it has played."""


class MeldSearch:
    """A view made ready for finding histories many times over."""

    def __init__(self, view: View, dealer: int, rng: Random) -> None:
        assert view.trump is not None
        self.view, self.dealer, self.rng = view, dealer, rng
        self.trump, self.dix = view.trump, melding.dix_of(view.trump)
        self.melds = melding.melds_under(view.trump, view.rules)
        self.positions_left = _MOST_POSITIONS
        self.dead_ends: set[tuple[object, ...]] = set()
        tricks, has_playoff = len(view.tricks), view.rules.playoff != "none"
        self.table_picked_up = has_playoff and not view.stock_left

        self.plays: list[list[Card]] = [[], []]
        """The cards that each seat has played, in order."""
        for trick in view.tricks:
            self.plays[trick.leader].append(trick.cards[0])
            self.plays[1 - trick.leader].append(trick.cards[1])
        self.plays[view.tricks[-1].winner if view.tricks else 1 - dealer] += view.trick
        self.draws = (STOCK_SIZE + 1 - view.stock_left) // 2
        """How many cards each seat has drawn."""
        sizes = [HAND_SIZE + self.draws - len(plays) for plays in self.plays]
        draws_fit = tricks - 1 <= self.draws <= tricks or (tricks >= _DRAWS and not view.stock_left)
        if sizes != [*view.hand_sizes] or not draws_fit:
            raise no_game("its hands, tricks and stock disagree")
        self.usable = [
            [pack(shown_by(view, seat) + plays[number + 1 :]) for number in range(len(plays))]
            for seat, plays in enumerate(self.plays)
        ]
        """By seat and trick, the cards that it could then meld: it plays or shows them later."""

        self.turns_begun = min(tricks, _DRAWS if has_playoff else 2 * HAND_SIZE - 1)
        """How many turns to meld there have been, counting one that is not over."""
        # The view's step counts a game's actions. In its first deal, those are the deal itself, the
        # plays, any action that ended it, each dix, and a meld or "no meld" for each finished turn.
        ended = 1 if view.result and view.result.reason in ("resigned", "declared_out") else 0
        melds_and_dixes = None
        if len(view.score_sheet) == (1 if score_of_this_deal(view) else 0):  # the first deal
            melds_and_dixes = view.step - 1 - sum(map(len, self.plays)) - ended
        mid_turn = view.phase is Phase.MELD or self.draws < min(tricks, _DRAWS)
        if ended and not has_playoff and melds_and_dixes == self.turns_begun - 1:
            mid_turn = True  # the game ended before the last trick's winner chose a meld
        self.turns_over = self.turns_begun - 1 if mid_turn else self.turns_begun
        self.dix_actions = None if melds_and_dixes is None else melds_and_dixes - self.turns_over
        """How many times a dix was exchanged or laid down, if the view tells."""

    def histories(self) -> list[History]:
        """Return a history for each seat, picked at random from those that fit."""
        for starts in self._ways_to_start():
            histories = []
            for seat, start in enumerate(starts):
                history = self._search(seat, 0, start)
                if history is None:
                    break
                histories.append(history)
            else:
                return histories
        raise no_game("no melds give its meld points and the cards on show")

    def _ways_to_start(self) -> Iterator[list[Turn]]:
        """two_handed.dix: yield how both seats start, for each way that the dixes may have gone."""
        view, dix, trumps = self.view, BIT[self.dix], OF_SUIT[self.trump]
        turned = BIT[view.turned] & trumps if view.turned else trumps
        # A way is the seat that exchanged a dix, the trick after which one was laid down, and
        # what the turned card may be by the end.
        ways: list[tuple[int | None, int | None, Packed]] = [(None, None, turned)]
        if view.rules.dix == "exchange":
            ways = [(None, None, turned & ~dix)]
            ways += product((None, 0, 1), (None, *range(self.turns_begun)), [turned & dix])
        self.rng.shuffle(ways)
        if self.dix_actions is not None:  # try first the ways that take that many actions
            ways.sort(key=lambda way: sum(each is not None for each in way[:2]) != self.dix_actions)

        for exchanger, lay_at, last_turned in ways:
            if not last_turned:
                continue
            laid_by = None if lay_at is None else view.tricks[lay_at].winner
            scorers = [exchanger, laid_by]  # each scores a dix
            if view.rules.dix == "exchange" and last_turned == dix and exchanger is None:
                scorers.append(self.dealer)  # who turned it up
            exchange_by = self.turns_begun - 1 if lay_at is None else lay_at
            starts = []
            for seat in (0, 1):
                points = view.meld_points[seat] - view.rules.prices.dix * scorers.count(seat)
                plan = _DixPlan(
                    exchange_by if seat == exchanger else None,
                    lay_at if seat == laid_by else None,
                    last_turned,
                )
                starts.append(Turn((), 0, points, plan))
            yield starts

    def _search(self, seat: int, number: int, before: Turn) -> History | None:
        """Return a seat's turns from trick *number* on, or None if none lead to the view."""
        tabled, known, points_left, dixes, *_ = before
        if points_left < 0 or (dixes.exchange_by is not None and dixes.exchange_by < number):
            return None
        if number == len(self.plays[seat]):
            wanted = (self.view.tabled[seat], pack(self.view.known[seat]), 0)
            return [] if (tabled, known, points_left) == wanted else None
        if self.table_picked_up:  # then its order matters only between copies of a card
            tabled = tuple(sorted(tabled, key=lambda pair: BIT[pair[0]]))
        position = (seat, number, tabled, known, points_left, dixes)
        if position in self.dead_ends:
            return None
        self.positions_left -= 1
        if self.positions_left < 0:
            raise GaveUp

        turns = self._possible_turns(seat, number, before)
        self.rng.shuffle(turns)
        for turn in turns:
            rest = self._search(seat, number + 1, turn)
            if rest is not None:
                return [turn, *rest]
        self.dead_ends.add(position)
        return None

    def _possible_turns(self, seat: int, number: int, before: Turn) -> list[Turn]:
        """Play the seat's card to trick *number*, and list all that it may have done next."""
        card, usable = self.plays[seat][number], self.usable[seat][number]
        tabled = after_playing(card, before.tabled)
        # If the table is unchanged, the card came from the hand.
        known = remove(before.known, card) if tabled is before.tabled else before.known
        turns = [Turn(tabled, known, before.points_left, before.dixes)]
        won = number < self.turns_begun and self.view.tricks[number].winner == seat
        if won:
            turns = [*self._with_dixes(turns[0], number, usable)]
            if number < self.turns_over:
                turns = [after for turn in turns for after in self._with_meld(turn, usable)]
            # It has played a card and not yet drawn, so it cannot show a full hand.
            turns = [turn for turn in turns if turn.on_show().bit_count() < HAND_SIZE]
        if number == _DRAWS - 1 and self.draws == _DRAWS:
            turns = [after for turn in turns for after in self._with_last_draw(turn, usable, won)]
        return turns

    def _with_dixes(self, turn: Turn, number: int, usable: Packed) -> Iterator[Turn]:
        """Yield each way to follow the dix plan: perhaps exchange one, and lay one if it is due."""
        turns, concealed = [turn], melding.concealed_in(usable, turn.tabled)
        if turn.dixes.exchange_by is not None:
            exchanged = turn._replace(dixes=turn.dixes._replace(exchange_by=None), actions=(Dix(),))
            for card in distinct(concealed & OF_SUIT[self.trump] & ~BIT[self.dix]):
                turns.append(exchanged._replace(known=BIT[card], taken=card))
        for each in turns:
            if each.dixes.lay_at != number:
                yield each
            elif concealed & BIT[self.dix]:
                tabled = (*each.tabled, (self.dix, ("dix",)))
                dixes = each.dixes._replace(lay_at=None)
                yield each._replace(tabled=tabled, dixes=dixes, actions=(*each.actions, Dix()))

    def _with_meld(self, turn: Turn, usable: Packed) -> Iterator[Turn]:
        """Yield the turn with no meld, and with each meld that the *usable* cards allow."""
        yield turn._replace(actions=(*turn.actions, melding.NO_MELD))
        tabled, rules = turn.tabled, self.view.rules
        concealed = melding.concealed_in(usable, tabled)
        for cards, meld in self.melds.items():
            if meld.points > turn.points_left or cards & ~usable:
                continue
            # two_handed.copies: a meld must lay down a card. If the table could supply them all,
            # a spare copy of one comes from the hand, so try each. 0 means that none is needed.
            _, off_table = melding.copies_for(meld, 0, tabled, rules)
            spares = [0] if off_table else [BIT[card] for card in distinct(cards & concealed)]
            for spare in spares:
                places, laid = melding.copies_for(meld, spare, tabled, rules)
                from_hand = pack(Hand(laid))
                if not from_hand & ~concealed:
                    yield turn._replace(
                        tabled=melding.after_melding(meld, places, laid, tabled),
                        known=remove_all(turn.known, from_hand),
                        points_left=turn.points_left - meld.points,
                        actions=(*turn.actions, Declare(meld.cards)),
                        depends_on_draws=not off_table,
                    )

    def _with_last_draw(self, turn: Turn, usable: Packed, won: bool) -> Iterator[Turn]:
        """two_handed.draw: yield the turn with each card that it may have drawn last of all.

        Both players see that card. Then, for a playoff, the table is picked up.
        """
        cards = remove_all(usable, turn.on_show())
        if not won:  # the loser draws the turned card
            cards &= turn.dixes.last_turned
        if self.table_picked_up:
            turn = turn._replace(tabled=(), known=turn.on_show())
        for card in distinct(cards):
            yield turn._replace(known=add(turn.known, card), drawn=card)
