"""Every number that the rules of thumb go by, fitted to the outcomes of self-play.

``tests/benchmarks/tuning.py`` searches for better ones.
"""

from typing import NamedTuple


class Lead(NamedTuple):
    """The merit of one kind of lead: a start, plus a weight for each of four fractions."""

    start: float
    winners: float
    """The part of the hand that is winners of this suit."""
    losers: float
    """The part that is other cards of this suit."""
    unseen: float
    """The part of the other hands that is this suit."""
    early: float
    """The part of the deal that is still to play."""

    def merit(self, winners: float, losers: float, unseen: float, early: float) -> float:
        start, a, b, c, d = self
        return start + a * winners + b * losers + c * unseen + d * early


class Leading(NamedTuple):
    """The merit of leading from one suit."""

    winner: Lead
    loser: Lead
    to_partner: float
    """For a loser, if an ally should take it."""
    forcing: float
    """For a loser, if an opponent would have to trump it."""
    counter: float
    """For a loser that is worth points."""


class Playing(NamedTuple):
    """What to lead: from a plain suit, for each side, and from trumps."""

    defenders: Leading = Leading(Lead(-5, 0, 21, 12, 4), Lead(5, -15, 4, -29, -4), -2, 13, 1)
    bidders: Leading = Leading(Lead(9, -27, -8, 27, 1), Lead(12, -41, 11, -11, -15), -5, 2, -2)
    trumps: Leading = Leading(Lead(-2, 33, 20, -29, 5), Lead(-18, 7, 34, 32, 10), 5, 0, -12)


class Giving(NamedTuple):
    """What a card is worth in the declarer's hand, in tricks, as cards are given or buried."""

    trump: float = 3
    ace: float = 2
    rank: float = 0.1
    """For each rank that it stands above another card."""
    half_a_pinochle: float = 2
    """For a Q♠ or J♦, when one of those suits is trump."""
    second_copy: float = -1.2
    """For a trump of which one is being sent already. A run takes only one of each."""
    dix: float = -1
    """For the nine of trumps, which is in no run either. Both should go after a side ace."""
    partners_trump_meld: float = 0.25
    """How much of partner's meld in trumps is lost by sending it. The declarer remakes most."""
    length_given: float = 0.2
    """For each other card of its suit. Short suits are the ones to empty."""
    length_buried: float = 0.3


class Valuing(NamedTuple):
    """What a declarer's side should take, in tricks over an even share, and what it should meld.

    A kind of card counts for each one that a hand has over the average.
    """

    trick_point: float = 2.5
    """In choosing trump, its worth in points of meld. The others lose it, and it saves meld."""
    declaring: float = -0.95
    partner: float = 0.45
    """For each partner."""
    trump: float = 0.66
    trump_ace: float = 0.65
    trump_ten: float = 0.27
    plain_ace: float = 0.62
    plain_ten: float = 0.15
    shape: float = 0.22
    """For each card by which the longest plain suit exceeds the shortest."""
    card_passed: float = 1.14
    """A card from partner wins back this much of the tricks that one card of the hand loses."""
    card_in_kitty: float = 0.8
    """The same, for a card from the kitty."""
    strength_after_draw: float = 0.75
    """How much more a hand's own strength would count, if all of its cards could be swapped."""
    spread: float = 0.49
    """The standard deviation of the tricks, over the square root of their number."""

    once_sorted: float = 1.2
    """After the exchange or the bury, a hand's strength counts this much more, and is surer."""
    once_passed: float = -0.8
    """Tricks for each card passed, to offset the strength that the hand has by then gained."""
    once_buried: float = -0.35
    """The same for each card of the kitty."""

    meld_found: float = 1.15
    """A draw counts as this many tries at a meld, to allow for melds that are not foreseen."""


class Inference(NamedTuple):
    """What to suppose of the other hands, from the calls that they made.

    Meld is in units of a usual hand's, and tricks are those over an even share.
    """

    unheard_meld: float = 1.05
    unshown_meld: float = 0.85
    """Of a seat that has called, and shown none."""
    over_shown_meld: float = 0.4
    meld_spread: float = 1.0
    trump_meld: float = 0.35
    """What a declarer gains by naming trump."""
    best_suit: float = 1.3
    """The tricks that it gains by that."""
    asking: float = 0.6
    """The further tricks of a declarer who asked for the contract."""
    asking_meld: float = 0.3
    cover: float = 0.12
    """The least by which its side should beat the bid, as a part of the trick points."""
    cover_kept: float = 0.5
    """Meld is inferred to make up that cover. This part of it remains if another seat declares."""
    asking_support: float = 0.3
    """The tricks that such a seat brings its side when another declares."""
    passing_support: float = -0.1
    own_ace: float = 0.5
    """The tricks that each extra ace of one's own brings when another declares."""


class Bar(NamedTuple):
    """What a bid must promise."""

    margin: float
    """By how much it must beat a pass, as a part of the trick points."""
    chance: float
    """Its least chance of being made."""


class Bars(NamedTuple):
    """The bar that each kind of bid must clear. It is lower where a bid may push opponents up.

    Tuning alone would pass good hands to stick the dealer, and push on far poorer chances. These
    stop short of that, so that the player bids as a human partner expects.
    """

    opening: Bar = Bar(-0.5, 0.7)
    opening_before_partner: Bar = Bar(-0.3, 0.58)
    """When it is partner who would be stuck."""
    outbidding: Bar = Bar(-0.17, 0.7)
    outbidding_alone: Bar = Bar(-0.67, 0.47)
    """When partner has passed."""
    outbidding_with_no_partner: Bar = Bar(0, 0.4)
    taking_over: Bar = Bar(0.14, 0.6)
    """From a partner who has asked for it."""
    relieving_partner: Bar = Bar(-0.4, 0.45)
    """From a partner who has only shown meld."""
    showing_meld: Bar = Bar(-0.8, 0.3)


class Weights(NamedTuple):
    """One player's numbers."""

    playing: Playing = Playing()
    giving: Giving = Giving()
    valuing: Valuing = Valuing()
    inference: Inference = Inference()
    bars: Bars = Bars()
    game: float = 3
    """What it is worth to win the game, in deals' worth of trick points."""


TUNED = Weights()
