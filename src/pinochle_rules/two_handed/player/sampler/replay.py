"""Making up a whole game that leads to a view.

A view has every card played, but of the melds only their total and what is left on the table. So
each seat's melds are searched for. Then its draws are picked, going back from its present hand.
"""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from attrs import evolve

from pinochle_rules.cards.card import Card
from pinochle_rules.cards.hand import Hand, pack, unpack
from pinochle_rules.cards.packed import BIT, Packed, add, distinct, remove, remove_all
from pinochle_rules.engine import moves
from pinochle_rules.engine.actions import PLAYS, Action, Declare, DeclareOut, Dix
from pinochle_rules.engine.game import view_for
from pinochle_rules.engine.interface import Standing
from pinochle_rules.engine.ledger import Ledger
from pinochle_rules.engine.moves import apply, resign
from pinochle_rules.engine.shuffle import Seed, seed_key
from pinochle_rules.engine.tricks import OF_SUIT
from pinochle_rules.engine.view import Phase
from pinochle_rules.errors import InvalidInput, PinochleError
from pinochle_rules.two_handed import melding
from pinochle_rules.two_handed.deal_state import Tabled
from pinochle_rules.two_handed.dealing import HAND_SIZE, PACKET, STOCK_SIZE
from pinochle_rules.two_handed.ending import result_after_deal
from pinochle_rules.two_handed.game import Game
from pinochle_rules.two_handed.melding import NO_MELD
from pinochle_rules.two_handed.player.sampler.guessing import guesses, no_game, shown_by
from pinochle_rules.two_handed.playing import after_playing
from pinochle_rules.two_handed.saving import with_target_raised_once
from pinochle_rules.two_handed.scoring import DealScore
from pinochle_rules.two_handed.view import View, check_view

_MOST_POSITIONS = 200_000
_MOST_REPLAYS = 200
_DRAWS = HAND_SIZE
_LAST_DRAW = _DRAWS - 1


def sample_game(view: View, seed: Seed) -> Game:
    check_view(view)
    rng, start = Random(seed_key(seed)), _before_the_deal(view)
    if view.trump is None:
        if game := _replayed(view, start, None, []):
            return game
        raise no_game("its parts disagree")

    deals, search = guesses(view, rng), _Search(view, start.dealer, rng)
    for _ in range(_MOST_REPLAYS):
        deal, pasts = next(deals), search.pasts()
        (first, drew_first), (second, drew_second) = (
            _undrawn(deal.held[seat], pasts[seat], search.plays[seat], search, rng)
            for seat in (0, 1)
        )
        dealt, drew = (first, second), (drew_first, drew_second)
        deck = [
            card
            for top in range(0, HAND_SIZE, PACKET)
            for seat in (1 - start.dealer, start.dealer)
            for card in dealt[seat][top : top + PACKET]
        ]
        stock = [
            drew[seat][number]
            for number, trick in enumerate(view.tricks[: search.draws])
            for seat in (trick.winner, 1 - trick.winner)
        ]
        *stock, turned = stock + [*deal.stock] + ([view.turned] if view.turned else [])
        turned = next((turn.taken for past in pasts for turn in past if turn.taken), turned)
        actions: list[Action] = []
        for number, trick in enumerate(view.tricks):
            actions += [*map(PLAYS.__getitem__, trick.cards), *pasts[trick.winner][number].actions]
        actions += map(PLAYS.__getitem__, view.trick)
        if game := _replayed(view, start, (*deck, turned, *stock), actions):
            return game
        if not any(turn.chancy for past in pasts for turn in past):
            raise no_game("its parts disagree")
    raise _gave_up()


def _gave_up() -> InvalidInput:
    return InvalidInput("gave up the search for a game that leads to this view; there may be none")


def _own_line(view: View) -> tuple[DealScore, ...]:
    """Return the score of the deal on the table, if it has one."""
    declared = view.result and view.result.reason == "declared_out"
    return view.score_sheet[-1:] if declared or len(view.tricks) == 2 * HAND_SIZE else ()


def _before_the_deal(view: View) -> Game:
    rules, dealer, scores, played = view.rules, view.dealer, view.scores, view.deals_played
    target = view.target
    for line in _own_line(view):
        stood = view.result and view.result.reason in ("winning_score", "declared_out")
        if target is not None and max(scores) >= target and not stood:
            target -= rules.raise_target
        scores, played = (scores[0] - line.scores[0], scores[1] - line.scores[1]), played - 1
        leader = (
            view.tricks[0].leader if view.tricks else (line.declared_out or 0) + len(view.trick)
        )
        dealer = (leader + 1) % 2
    if played < 0:
        raise no_game("it counts too few deals")
    first_target = target if target == rules.winning_score else None
    if result_after_deal(scores, first_target, played, rules)[0]:
        raise no_game("the game was over before this deal")
    # Not new_game: scores may have grown past the largest that a game can start from.
    return Game._waiting(rules, Ledger(Standing(dealer, scores, played, target=target)))


def _replayed(
    view: View, game: Game, deck: tuple[Card, ...] | None, actions: list[Action]
) -> Game | None:
    """Deal, act and end as the view has ended. Return the game if it then looks the same."""
    try:
        game = moves.deal(game, deck=deck) if deck else game
        for action in actions:
            game = apply(game, game.turn, action)
        if deck and game.target != view.target:  # the view may be of a save in an older format
            game = with_target_raised_once(game)
        if view.result and view.result.reason == "declared_out":
            game = apply(game, game.turn, DeclareOut())
        elif view.result and view.result.reason == "resigned":
            game = resign(game, 1 - (view.result.winner or 0))
    except PinochleError:
        return None
    wanted = evolve(view, step=game.step, score_sheet=_own_line(view))
    return game if view_for(game, view.seat) == wanted else None


class _Dixes(NamedTuple):
    """What one seat has still to do with dixes. Tricks are numbered from 0."""

    trade_by: int | None
    """The last trick after which it can make its exchange, if it makes one."""
    lay_at: int | None
    """The trick after which it lays one on the table."""
    turned: Packed
    """What the turned card may be at the last draw."""


class _Turn(NamedTuple):
    """What one seat does after one trick, and how that leaves it."""

    tabled: Tabled
    known: Packed
    owed: int
    """The meld points that it has still to score."""
    dixes: _Dixes
    actions: tuple[Action, ...] = ()
    taken: Card | None = None
    """The card that it takes for a dix."""
    drawn: Card | None = None
    """The card that it is seen to draw."""
    chancy: bool = False
    """Whether the meld takes these copies only if some others are not drawn before it."""


def _showing(turn: _Turn) -> Packed:
    cards = turn.known
    for card, _ in turn.tabled:
        cards = add(cards, card)
    return cards


def _undrawn(
    hand: Packed, past: list[_Turn], plays: list[Card], search: "_Search", rng: Random
) -> tuple[list[Card], list[Card]]:
    """Go back from a seat's *hand*. Return the cards that it was dealt, and those that it drew."""
    drew: list[Card] = []
    for number in reversed(range(len(plays))):
        if number < search.draws:
            turn = past[number]
            drew.append(turn.drawn or rng.choice([*unpack(remove_all(hand, _showing(turn)))]))
            hand = remove(hand, drew[-1])
        if number < len(past) and (taken := past[number].taken):
            hand = add(remove(hand, taken), search.dix)
        hand = add(hand, plays[number])
    return rng.sample([*unpack(hand)], HAND_SIZE), drew[::-1]


class _Search:
    """Finds each seat's turns, such that they leave its points, table and known cards as seen.

    A card that was melded or shown has since been played, or is still on show. So no hidden card
    comes into it, and the seats bear on each other only through the dixes.
    """

    def __init__(self, view: View, dealer: int, rng: Random) -> None:
        assert view.trump is not None
        self.view, self.dealer, self.rng, self.work = view, dealer, rng, _MOST_POSITIONS
        self.trump, self.dix = view.trump, melding.dix_of(view.trump)
        self.melds = melding.melds_under(view.trump, view.rules)
        self.draws = (STOCK_SIZE + 1 - view.stock_left) // 2
        self.picked_up = not view.stock_left and view.rules.playoff != "none"
        self.dead_ends: set[tuple[object, ...]] = set()

        self.plays: list[list[Card]] = [[], []]
        for trick in view.tricks:
            self.plays[trick.leader].append(trick.cards[0])
            self.plays[1 - trick.leader].append(trick.cards[1])
        self.plays[view.tricks[-1].winner if view.tricks else 1 - dealer] += view.trick
        tricks = len(view.tricks)
        self.turns = min(tricks, 2 * HAND_SIZE - 1 if view.rules.playoff == "none" else _DRAWS)
        """How many turns to meld have begun."""
        for seat, plays in enumerate(self.plays):
            if view.hand_sizes[seat] != HAND_SIZE + self.draws - len(plays):
                raise no_game("its hands, tricks and stock disagree")
        if not tricks - 1 <= self.draws <= tricks and (view.stock_left or tricks < _DRAWS):
            raise no_game("its hands, tricks and stock disagree")
        self.to_show = [
            [pack(shown_by(view, seat) + plays[number:]) for number in range(1, len(plays) + 1)]
            for seat, plays in enumerate(self.plays)
        ]
        """By seat and trick: the cards that it is yet to play after that one, or still shows."""

        # In a game's first deal, the step tells how many actions were not cards.
        first = len(view.score_sheet) == len(_own_line(view))
        ended = bool(view.result and view.result.reason in ("resigned", "declared_out"))
        others = view.step - 1 - sum(map(len, self.plays)) - ended if first else None
        in_turn = view.phase is Phase.MELD or self.draws < min(tricks, _DRAWS)
        if ended and view.rules.playoff == "none" and others == self.turns - 1:
            in_turn = True
        self.finished = self.turns - in_turn
        self.dix_actions = None if others is None else others - self.finished

    def pasts(self) -> list[list[_Turn]]:
        """Return, by seat, a turn for each trick."""
        for starts in self._starts():
            pasts = []
            for seat, start in enumerate(starts):
                if (past := self._from(seat, 0, start)) is None:
                    break
                pasts.append(past)
            else:
                return pasts
        raise no_game("no melds give its meld points and the cards on show")

    def _starts(self) -> list[list[_Turn]]:
        """two_handed.dix: list the ways that the dixes may have gone, the likeliest first."""
        view, dix, price = self.view, BIT[self.dix], self.view.rules.prices.dix
        turned = (BIT[view.turned] if view.turned else OF_SUIT[self.trump]) & OF_SUIT[self.trump]
        ways: list[tuple[int | None, int | None, Packed]] = [(None, None, turned)]
        if view.rules.dix == "exchange":
            ways = [(None, None, turned & ~dix)]
            ways += product((None, 0, 1), (None, *range(self.turns)), [turned & dix])
        self.rng.shuffle(ways)
        ways.sort(key=lambda way: self.dix_actions not in (None, 2 - way[:2].count(None)))

        starts = []
        for trader, lay_at, last in ways:
            layer = None if lay_at is None else view.tricks[lay_at].winner
            turned_up = view.rules.dix == "exchange" and last == dix and trader is None
            trade_by = self.turns - 1 if lay_at is None else lay_at
            start = []
            for seat in (0, 1):
                scored = [trader, layer, self.dealer if turned_up else None].count(seat)
                dixes = _Dixes(
                    trade_by if seat == trader else None, lay_at if seat == layer else None, last
                )
                start.append(_Turn((), 0, view.meld_points[seat] - price * scored, dixes))
            starts += [start] if last else []
        return starts

    def _from(self, seat: int, number: int, before: _Turn) -> list[_Turn] | None:
        """Return a seat's turns from this trick on, or None if none lead to the view."""
        view, (tabled, known, owed, dixes, *_) = self.view, before
        if owed < 0 or (dixes.trade_by is not None and dixes.trade_by < number):
            return None
        if number == len(self.plays[seat]):
            seen = (view.tabled[seat], pack(view.known[seat]), 0)
            return [] if (tabled, known, owed) == seen else None
        # The order of cards that will be picked up matters only between copies.
        order = tuple(sorted(tabled, key=lambda pair: BIT[pair[0]])) if self.picked_up else tabled
        if (position := (seat, number, order, known, owed, dixes)) in self.dead_ends:
            return None
        self.work -= 1
        if self.work < 0:
            raise _gave_up()

        card = self.plays[seat][number]
        left = after_playing(card, tabled)
        turns = [_Turn(left, remove(known, card) if left is tabled else known, owed, dixes)]
        cards = self.to_show[seat][number]
        if number < self.turns and view.tricks[number].winner == seat:
            turns = [*self._with_dixes(turns[0], number, cards)]
            if number < self.finished:
                turns = [after for turn in turns for after in self._with_meld(turn, cards)]
            turns = [turn for turn in turns if _showing(turn).bit_count() < HAND_SIZE]
        if number == _LAST_DRAW < self.draws:
            won = view.tricks[number].winner == seat
            turns = [after for turn in turns for after in self._with_last_draw(turn, cards, won)]
        self.rng.shuffle(turns)
        for turn in turns:
            if (rest := self._from(seat, number + 1, turn)) is not None:
                return [turn, *rest]
        self.dead_ends.add(position)
        return None

    def _with_dixes(self, turn: _Turn, number: int, cards: Packed) -> Iterator[_Turn]:
        turns, concealed = [turn], melding.concealed_in(cards, turn.tabled)
        if turn.dixes.trade_by is not None:
            traded = turn._replace(dixes=turn.dixes._replace(trade_by=None), actions=(Dix(),))
            for card in distinct(concealed & OF_SUIT[self.trump] & ~BIT[self.dix]):
                turns.append(traded._replace(known=BIT[card], taken=card))
        for each in turns:
            if each.dixes.lay_at != number:
                yield each
            elif concealed & BIT[self.dix]:
                tabled = (*each.tabled, (self.dix, ("dix",)))
                dixes = each.dixes._replace(lay_at=None)
                yield each._replace(tabled=tabled, dixes=dixes, actions=(*each.actions, Dix()))

    def _with_meld(self, turn: _Turn, cards: Packed) -> Iterator[_Turn]:
        yield turn._replace(actions=(*turn.actions, NO_MELD))
        tabled, rules = turn.tabled, self.view.rules
        concealed = melding.concealed_in(cards, tabled)
        for pattern, meld in self.melds.items():
            if meld.points > turn.owed or pattern & ~cards:
                continue
            # two_handed.copies: with all of it on the table, any one concealed copy may be used.
            chancy = not melding.copies_for(meld, 0, tabled, rules)[1]
            for spare in [BIT[card] for card in distinct(pattern & concealed)] if chancy else [0]:
                places, laid = melding.copies_for(meld, spare, tabled, rules)
                if not (new := pack(Hand(laid))) & ~concealed:
                    yield turn._replace(
                        tabled=melding.after_melding(meld, places, laid, tabled),
                        known=remove_all(turn.known, new),
                        owed=turn.owed - meld.points,
                        actions=(*turn.actions, Declare(meld.cards)),
                        chancy=chancy,
                    )

    def _with_last_draw(self, turn: _Turn, cards: Packed, won: bool) -> Iterator[_Turn]:
        """two_handed.draw: both see the card. Then, for a playoff, the table is picked up."""
        unshown = remove_all(cards, showing := _showing(turn))
        tabled, known = ((), showing) if self.picked_up else (turn.tabled, turn.known)
        for card in distinct(unshown if won else unshown & turn.dixes.turned):
            yield turn._replace(tabled=tabled, known=add(known, card), drawn=card)
