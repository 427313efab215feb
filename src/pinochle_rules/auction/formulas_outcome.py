"""The ways for a deal to end, by which a table's formulas go."""

from pinochle_rules.cards.card import Named


class Outcome(Named):
    """How a deal ended. Later releases may add to these."""

    MADE = "made"
    """The deal was played, and the bidders reached their bid."""
    SET = "set"
    """The deal was played, and the bidders fell short."""
    NO_MARRIAGE = "no_marriage"
    """The declarer could name no trump."""
    SHORT_OF_MELD = "short_of_meld"
    """The bidders held less than ``min_meld``."""
    UNREACHABLE = "unreachable"
    """Every trick would not have made the bid."""
    CONCEDED = "conceded"
    """The declarer gave up before the lead."""
    WINNING_MELD = "winning_meld"
    """A meld won the game outright."""
    MOON_MADE = "moon_made"
    """The bidders promised every trick, and took them. That is a made bid."""
    MOON_SET = "moon_set"
    """The bidders promised every trick, and lost one."""
    RENEGE = "renege"
    """A team broke a rule of play. Only :func:`score_renege` gives this."""
