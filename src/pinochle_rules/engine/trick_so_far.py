"""A trick in progress, as a state machine: adding a card is one dictionary look-up.

Everything that plays cards, from the game to the solver, does it like this::

    so_far = so_far.after[card]
    seat = (seat + so_far.to_next) % players
    cards = playable(hands[seat], so_far.duties)

The rules themselves are in tricks.py. Each state is worked out from them when it is first reached.
There are few states, because tricks that differ only in their losing cards are the same state.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from pinochle_rules.cards.card import Card, Suit
from pinochle_rules.engine.tricks import Duty, Obligations, cards_that_matter, duties


class _State(NamedTuple):
    """All that sets one trick apart from another, under the same trump and obligations."""

    cards: tuple[Card, ...] = ()
    """Once the trick is led: the card of the led suit to be headed, and the winning card."""
    played: int = 0
    winning_place: int = 0
    must_lead_trump: bool = False


class TrickSoFar:
    """A trick, reduced to what matters to the rest of the play. Start from :func:`empty_trick`.

    A complete trick also stands for the next one before it is led, so play just carries on from it.
    """

    __slots__ = ("_id", "after", "complete", "duties", "place", "to_come", "to_next", "winning")

    winning: Card
    """The card that is winning. It is not set until one is led."""

    def __init__(self, tricks: "_Tricks", state: _State) -> None:
        self._id = tricks.trump, tricks.obligations, state
        if state.cards:
            self.winning = state.cards[-1]
        self.place = state.winning_place
        """How many cards were played before the winning one."""
        self.to_come = tricks.obligations.players - state.played
        """How many cards the trick still lacks."""
        self.complete = not self.to_come
        self.to_next = 1 + self.place if self.complete else 1
        """How many seats clockwise the next player is from the one who has just played.

        play.lead: the others follow the leader clockwise, and the winner leads to the next trick.
        """
        self.duties = tricks.duties(() if self.complete else state.cards, state.must_lead_trump)
        """What the next player must do if able, such as follow suit."""
        self.after: _After = tricks[_NOT_LED].after if self.complete else _After(tricks, state)
        """``after[card]`` is the trick with that card added."""

    def then(self, cards: Iterable[Card]) -> "TrickSoFar":
        """Return the trick with all of *cards* added."""
        so_far = self
        for card in cards:
            so_far = so_far.after[card]
        return so_far

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TrickSoFar) and self._id == other._id

    def __hash__(self) -> int:
        return hash(self._id)

    def __reduce__(self) -> tuple[object, ...]:
        """Have a pickle or a copy look this state up, and not carry every state that follows it."""
        return _look_up, self._id


class _After(dict[Card, TrickSoFar]):
    """Where each card leads from one state. It fills itself in as it is asked."""

    def __init__(self, tricks: "_Tricks", state: _State) -> None:
        self.tricks, self.state = tricks, state

    def __missing__(self, card: Card) -> TrickSoFar:
        before, tricks = self.state, self.tricks
        cards = cards_that_matter((*before.cards, card), tricks.trump, tricks.obligations)
        takes_over = not before.cards or cards[-1] is not before.cards[-1]
        place = before.played if takes_over else before.winning_place
        return self.setdefault(card, tricks[_State(cards, before.played + 1, place)])


class _Tricks(dict[_State, TrickSoFar]):
    """Every trick reached so far under one trump and one set of obligations."""

    def __init__(self, trump: Suit, obligations: Obligations) -> None:
        self.trump, self.obligations = trump, obligations
        self.duties = cache(self._duties)  # many states have the same duties, and share them

    def _duties(self, cards: tuple[Card, ...], must_lead_trump: bool) -> tuple[Duty, ...]:
        owed = duties(cards, must_lead_trump, self.trump, self.obligations)
        return tuple(duty for duty in owed if duty.cards)

    def __missing__(self, state: _State) -> TrickSoFar:
        return self.setdefault(state, TrickSoFar(self, state))


_tricks_under = lru_cache(maxsize=64)(_Tricks)
_NOT_LED, _TRUMP_TO_BE_LED = _State(), _State(must_lead_trump=True)


def _look_up(trump: Suit, obligations: Obligations, state: _State) -> TrickSoFar:
    return _tricks_under(trump, obligations)[state]


def empty_trick(trump: Suit, obligations: Obligations, lead_trump: bool = False) -> TrickSoFar:
    """Return a trick that is yet to be led. With *lead_trump*, the lead must be a trump."""
    return _tricks_under(trump, obligations)[_TRUMP_TO_BE_LED if lead_trump else _NOT_LED]


NO_TRICK = empty_trick(Suit.SPADES, Obligations(2, False, "never", False, False))
"""A stand-in for a deal that has not reached the play. It has no card, and so no duty."""
