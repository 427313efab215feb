"""The baseline: rules of thumb that rate each action in points, from what its seat can see.

A meld is rated with the melds that it leaves for later turns. A card is rated by the trick that it
may win, less what it would be worth to keep: for a later trick, or for a meld.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import inf
from typing import NamedTuple

from pinochle_rules.cards.card import CARDS, RANKS, Card, Suit
from pinochle_rules.cards.hand import Hand, pack
from pinochle_rules.cards.packed import (
    BIT,
    COPIES_OF,
    WIDTH,
    Packed,
    add,
    add_all,
    distinct,
    every_copy,
    remove_all,
)
from pinochle_rules.engine.actions import PLAYS, Action, Declare, DeclareOut, Dix
from pinochle_rules.engine.melds import Meld
from pinochle_rules.engine.tricks import HIGHER_THAN, OF_SUIT, beats, playable, points_by_card
from pinochle_rules.two_handed import melding
from pinochle_rules.two_handed.deal_state import Deal, Tabled
from pinochle_rules.two_handed.ending import winning_declaration
from pinochle_rules.two_handed.melding import NO_MELD
from pinochle_rules.two_handed.options import Rules

THE_GAME = 10**12
"""Added to the rating of an action that surely wins it, or taken from one that surely loses it."""
_GOING_OUT = 20  # in average cards, the worth of a trick that may let its winner declare out


class Weights(NamedTuple):
    """The numbers behind the ratings. A worth is counted in average cards."""

    plain_wins: tuple[float, ...] = (0.85, 0.55, 0.4, 0.3, 0.25, 0.1)
    """By rank, the chance that a card that is kept will take a trick."""
    trump_wins: tuple[float, ...] = (1.0, 0.85, 0.7, 0.7, 0.65, 0.6)
    a_trump: float = 2.4
    """The worth of a trump that takes a trick, beyond its own points."""
    the_lead: float = -0.5
    """The worth of winning a trick with nothing to meld. It is better to play second."""
    another_turn: float = 0.47
    """The chance of winning any one later trick, for a player who needs to."""
    points_a_trick: float = 3
    """What a player scores for each trick played, in tricks and meld, on the way to going out."""
    cost_of_waiting: float = 0.17
    """The part of a meld's price that waiting costs, however many tricks are left."""
    still_held: float = 0.7
    """The chance, for each missing card, that the rest of a meld is still held when it comes."""
    beats_in_suit: float = 0.7
    """The chance that a lead is beaten by a player with a higher card of its suit."""
    trumps_anything: float = 0.2
    """The chance that a lead of no points is trumped by a player who can."""
    trumps_points: float = 0.4
    """How much that chance grows with the worth of the card led."""


TUNED = Weights()

_HIGHER = {card: every_copy(distinct(HIGHER_THAN[card])) for card in CARDS}
_SUIT = {suit: every_copy(distinct(cards)) for suit, cards in OF_SUIT.items()}


def usual_action(deal: Deal) -> Action:
    rated = ratings(deal)
    return max(rated, key=rated.__getitem__)


def best_first(rated: dict[Action, float]) -> list[Action]:
    return sorted(rated, key=rated.__getitem__, reverse=True)


def ratings(deal: Deal) -> dict[Action, float]:
    """Rate what the seat to act may do. Declaring out is either left out, or all that there is."""
    if winning_declaration(deal, deal.turn or 0):
        return {DeclareOut(): THE_GAME}
    return ratings_to_play_on(deal)


def ratings_to_play_on(deal: Deal) -> dict[Action, float]:
    """Rate every legal action but declaring out."""
    seat, goals = deal.turn or 0, deal.goals or (inf, inf)
    short = [goals[s] - deal.meld_points[s] - deal.trick_points[s] for s in (seat, 1 - seat)]
    if deal.phase == "meld":
        return _rate_melds(deal, seat, *short)
    return Outlook(deal).rate_cards(*short)


def turns_to_meld(deal: Deal) -> int:
    """Count the tricks not yet won whose winners will have a turn to meld."""
    turns = (len(deal.stock) + 1) // 2
    if deal.rules.playoff == "none":
        turns += max(map(int.bit_count, deal.held)) - 1 + (deal.phase == "meld")
    return turns - (deal.phase == "meld")


def _chance_of_a_turn(turns: int) -> float:
    return 1 - (1 - TUNED.another_turn) ** max(turns, 0)


def _rate_melds(deal: Deal, seat: int, short: float, their_short: float) -> dict[Action, float]:
    """Take a dix first, since the turn goes on. Then meld in the order that should score most.

    The order matters: a pinochle can grow into a double and a marriage into a run, but not the
    other way round. The small one comes first if there is likely to be time for the large one.
    """
    hand, trump, rules = deal.held[seat], deal.trump, deal.rules
    their_pace = TUNED.points_a_trick * average_card(rules.card_points)
    later_turns = int(min(turns_to_meld(deal), their_short / their_pace))
    best_after: dict[object, float] = {}

    def orders(tabled: Tabled, turns: int) -> Iterator[tuple[Meld, float]]:
        """Yield each open meld, with what it and the best order of the rest should score."""
        concealed = melding.concealed_in(hand, tabled)
        for meld in melding.open_melds(hand, tabled, trump, rules):
            places, laid = melding.copies_for(meld, concealed, tabled, rules)
            after = melding.after_melding(meld, places, laid, tabled)
            position = turns, frozenset([(card, frozenset(kinds)) for card, kinds in after])
            if position not in best_after:
                rest = orders(after, turns - 2) if turns > 0 else ()  # we win every other trick
                best_after[position] = max([worth for _, worth in rest], default=0)
            yield meld, meld.points + best_after[position] * _chance_of_a_turn(turns)

    rated: dict[Action, float] = {NO_MELD: 0}
    for meld, worth in orders(deal.tabled[seat], later_turns):
        rated[Declare(meld.cards)] = worth + THE_GAME * (meld.points >= short)
    if not melding.why_not_dix(hand, deal.tabled[seat], trump, rules):
        useful = rules.prices.dix or deal.turned is not melding.dix_of(trump)
        rated[Dix()] = max(rated.values()) + rules.prices.dix + 1 if useful else -1
    return rated


class Prospect(NamedTuple):
    """A meld that a hand has, or may yet draw."""

    meld: Meld
    worth: float
    """Its price, times the chance of scoring it."""
    cards: Packed
    """The cards that cannot be played without setting it back."""
    ready: bool


@lru_cache(maxsize=1024)
def _needs(tabled: Tabled, trump: Suit, rules: Rules) -> list[tuple[Meld, Packed, Packed]]:
    """For each meld: the cards that the table gives it, and those that must come from the hand."""
    wanted = []
    for cards, meld in melding.melds_under(trump, rules).items():
        others = pack(Hand(melding.copies_for(meld, 0, tabled, rules)[1]))
        wanted.append((meld, remove_all(cards, others), others))
    return wanted


@lru_cache(maxsize=1024)
def _packed(cards: tuple[Card, ...]) -> Packed:
    return pack(Hand(cards))


def average_card(card_points: tuple[int, ...]) -> float:
    return sum(card_points) / len(RANKS) or 1


@lru_cache(maxsize=64)
def _strengths(trump: Suit, card_points: tuple[int, ...]) -> dict[Card, float]:
    """Return what keeping each card for a later trick is worth."""
    average, strengths = average_card(card_points), {}
    for card, points in points_by_card(card_points).items():
        is_trump = card.suit is trump
        wins = (TUNED.trump_wins if is_trump else TUNED.plain_wins)[RANKS.index(card.rank)]
        strengths[card] = (2 * wins - 1) * points + is_trump * wins * TUNED.a_trump * average
    return strengths


class Outlook:
    """How things look to the seat that is to play a card. It reads only what that seat can see."""

    def __init__(self, deal: Deal) -> None:
        seat, rules = deal.turn or 0, deal.rules
        self.deal, self.hand, self.tabled = deal, deal.held[seat], deal.tabled[seat]
        self.points, self.turns = points_by_card(rules.card_points), turns_to_meld(deal)
        self.average = average_card(rules.card_points)
        self.strength = _strengths(deal.trump, rules.card_points)

        self.theirs, self.unseen, self.hidden = deal.held[1 - seat], 0, 0
        """The other seat's known cards, all the cards unseen, and how many of those it holds."""
        if deal.stock:
            tabled = _packed(tuple([card for card, _ in deal.tabled[1 - seat]]))
            shown = add_all(deal.known[1 - seat], tabled)
            hidden = remove_all(self.theirs, shown)
            self.theirs, self.hidden = shown, hidden.bit_count()
            self.unseen = add_all(_packed(deal.stock), hidden)
        self.prospects = self._prospects() if self.turns else []

    def _prospects(self) -> list[Prospect]:
        """List the melds that the hand holds, or could complete while there are turns to meld."""
        deal, unseen, prospects = self.deal, self.unseen, []
        concealed = melding.concealed_in(self.hand, self.tabled)
        on_table, dix = remove_all(self.hand, concealed), melding.dix_of(deal.trump)
        traded = 0  # a dix is as good as the turned card, since it is exchanged before the meld
        if deal.turned and deal.rules.dix == "exchange" and concealed & BIT[dix]:
            price = deal.rules.prices.dix + self.strength[deal.turned] - self.strength[dix]
            worth = price * _chance_of_a_turn(self.turns - 1)
            meld = Meld("dix", 1, "Dix", (dix,), deal.rules.prices.dix, wins_game=False)
            prospects.append(Prospect(meld, worth, BIT[dix], True))
            concealed, traded = add(concealed, deal.turned), BIT[deal.turned]

        draws = min((len(deal.stock) + 1) // 2, self.turns - 1)
        misses = 1 - draws / (unseen.bit_count() or 1)
        drawn = [TUNED.still_held * (1 - misses**copies) for copies in range(3)]
        in_time = _chance_of_a_turn(self.turns - 1)
        for meld, given, others in _needs(self.tabled, deal.trump, deal.rules):
            if not others and not given & concealed:
                continue
            worth, missing = meld.points * in_time, others & ~concealed
            if missing.bit_count() > draws:
                continue
            for card in distinct(missing | missing >> WIDTH):
                worth *= drawn[(unseen & COPIES_OF[card]).bit_count()]
            if missing & missing >> WIDTH:  # both copies of one card
                worth *= drawn[1] / 3
            if worth or not missing:
                # two_handed.copies: playing a card takes any copy on the table first.
                double = meld.kind == "double_pinochle"
                spare = 0 if double else given & concealed | concealed >> WIDTH
                cards = (given | others & concealed & ~on_table) & ~spare
                cards |= BIT[dix] if cards & traded else 0
                prospects.append(Prospect(meld, worth, cards, not missing))
        return prospects

    def ready(self, card: Card) -> Meld | None:
        """Return the best meld that could be shown on winning this trick with *card*."""
        melds = [each.meld for each in self.prospects if each.ready and not each.cards & BIT[card]]
        return max(melds, key=lambda meld: meld.points, default=None)

    def rate_cards(self, short: float, their_short: float) -> dict[Action, float]:
        """Rate each card, for seats that are so many points *short* of declaring out."""
        deal, points, strength = self.deal, self.points, self.strength
        cards = distinct(legal := playable(self.hand, deal.so_far.duties))
        kept = {card: strength[card] for card in cards}
        for _, worth, needed, _ in self.prospects:
            for card in distinct(needed & legal):
                kept[card] += worth
        waiting = sum([each.ready for each in self.prospects])
        urgency = 1 - _chance_of_a_turn(self.turns - waiting) * (1 - TUNED.cost_of_waiting)
        the_lead = TUNED.the_lead * self.average
        if len(deal.stock) == 1 and deal.turned:  # two_handed.draw: the loser takes a trump
            the_lead -= 2 * (strength[deal.turned] - self.average)

        rated: dict[Action, float] = {}
        for card in cards:
            wins, other, spent = self.trick_after(card)
            meld = self.ready(card) if waiting else None
            stake, price = points[card] + other, meld.points if meld else 0
            won, lost = stake + the_lead + urgency * price, float(stake)
            if stake + price >= short:
                sure = self.least_won(card) if deal.trick or their_short > 0 else None
                out = sure is not None and sure + price >= short
                won += THE_GAME if out else _GOING_OUT * self.average
            if stake >= their_short:
                lost += THE_GAME if deal.trick else _GOING_OUT * self.average
            rated[PLAYS[card]] = wins * won - (1 - wins) * lost + spent - kept[card]
        return rated

    def other_cards(self, card: Card) -> tuple[Card, ...]:
        """Return each card that the other seat may have in this trick with *card*."""
        duties = self.deal.so_far.after[card].duties
        return self.deal.trick or distinct(playable(self.theirs | self.unseen, duties))

    def least_won(self, card: Card) -> int | None:
        """Return the fewest points that *card* takes, if it is sure to win the trick."""
        others, trump = self.other_cards(card), self.deal.trump
        if self.deal.trick:
            sure = beats(card, others[0], trump)
        else:
            sure = not any(beats(other, card, trump) for other in others)
        return self.points[card] + min(map(self.points.__getitem__, others)) if sure else None

    def trick_after(self, card: Card) -> tuple[float, int, float]:
        """Return *card*'s chance to win, the other card's points, and the strength spent on it."""
        deal, points, strength = self.deal, self.points, self.strength
        trick = deal.so_far.after[card]
        if deal.trick:
            return trick.place, points[deal.trick[0]], 0
        if not deal.stock:  # the other hand is no secret, so take its likeliest reply

            def gain(reply: Card) -> float:
                stake = points[card] + points[reply]
                return (stake if trick.after[reply].place else -stake) - strength[reply]

            reply = max(distinct(playable(self.theirs, trick.duties)), key=gain)
            return 1 - trick.after[reply].place, points[reply], strength[reply]

        beaten = self._chance_of(_HIGHER[card]) * TUNED.beats_in_suit
        trumped = 0.0
        if card.suit is not deal.trump:
            eager = TUNED.trumps_anything + TUNED.trumps_points * points[card] / self.average
            trumped = (1 - beaten) * self._chance_of(_SUIT[deal.trump]) * min(eager, 0.99)
        return 1 - beaten - trumped, 0, trumped * strength[melding.dix_of(deal.trump)]

    def _chance_of(self, cards: Packed) -> float:
        """Roughly, the chance that the other seat holds any of these."""
        if self.theirs & cards:
            return 1
        in_stock = 1 - self.hidden / self.unseen.bit_count()
        return 1 - in_stock ** (self.unseen & cards).bit_count()
