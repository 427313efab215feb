"""One table's two-handed rules, checked when built."""

from functools import partial
from typing import Literal

from attrs import field, frozen

from pinochle_rules import checks
from pinochle_rules.cards.card import CARDS
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine import options
from pinochle_rules.engine.options import about
from pinochle_rules.errors import InvalidInput

_option = partial(about, required=True)  # of any file that extends no preset
_meld = partial(_option, chapter="meld")
_play = partial(_option, chapter="play")
_score = partial(_option, chapter="score")
_end = partial(_option, chapter="end")


class Unsaid(int):
    """Marks a ``round_up_from`` as a default, to be worked out again if ``card_points`` change."""


@options.described
@frozen(kw_only=True, cache_hash=True)
class Prices:
    """What each meld scores. One with a price of 0 is not played."""

    run: int = field(default=150, metadata=_option("A 10 K Q J of trump."))
    royal_marriage: int = field(default=40, metadata=_option("K Q of trump."))
    marriage: int = field(default=20, metadata=_option("K Q of one plain suit."))
    aces: int = field(default=100, metadata=_option("An ace of every suit."))
    kings: int = field(default=80, metadata=_option("A king of every suit."))
    queens: int = field(default=60, metadata=_option("A queen of every suit."))
    jacks: int = field(default=40, metadata=_option("A jack of every suit."))
    pinochle: int = field(default=40, metadata=_option("Q of spades with J of diamonds."))
    double_pinochle: int = field(default=300, metadata=_option("Both pinochles at once."))
    dix: int = field(default=10, metadata=_option("A nine of trump. At 0 it is still exchanged."))

    def __attrs_post_init__(self) -> None:
        options.check_plain_fields(self)


@options.described
@frozen(kw_only=True, cache_hash=True)
class Rules:
    """Every option of the two-handed game. Each default is the classic rule.

    Rules that cannot be played raise :class:`~pinochle_rules.InvalidInput`, naming the field.
    """

    players = 2
    teams = 2
    deck = Hand(CARDS * 2)
    hand_size = 12

    name: str = field(default="", eq=False, metadata=about("Your label. It changes no rule."))

    prices: Prices = field(default=Prices(), metadata=_meld("What each meld scores; 0 is none."))
    dix: Literal["exchange", "meld"] = field(
        default="exchange",
        metadata=_meld(
            "Whether a dix is traded for the turned card, or is a meld like the others."
        ),
    )
    reuse: Literal["other_class_or_higher", "other_name"] = field(
        default="other_class_or_higher",
        metadata=_meld("Which further melds a card on the table may join."),
    )

    playoff: Literal["head_trumps", "head_always", "none"] = field(
        default="head_trumps",
        metadata=_play("Which leads must be beaten once the stock is gone, or no duties at all."),
    )

    card_points: tuple[int, ...] = field(
        default=(11, 10, 4, 3, 2, 0),
        converter=options.numbers,
        metadata=_score("Trick points for each A, 10, K, Q, J and 9 taken."),
    )
    last_trick_points: int = field(
        default=10, metadata=_score("Trick points for taking the last trick.")
    )
    round_up_from: int = field(
        default=Unsaid(7),
        metadata=_score(
            "The last digit from which trick points round up to a ten, or 0 not to. "
            "Left out, it is 0 if no card is worth 10 or more.",
            high=9,
            follows="card_points",
        ),
    )

    declare_out: bool = field(
        default=True,
        metadata=_end("Whether a player may stop the game in mid-deal, to be counted."),
    )
    winning_score: int | None = field(
        default=1000, metadata=_end("The first target, if the game has one.", low=1)
    )
    raise_target: int = field(
        default=250,
        metadata=_end("What the target gains when both reach it; at 0 the higher wins."),
    )
    max_deals: int | None = field(
        default=None,
        metadata=_end("The deals after which the higher score wins, if there is a limit.", low=1),
    )
    next_dealer: Literal["alternate", "behind"] = field(
        default="alternate", metadata=_end("Whether the deal alternates, or the lower score deals.")
    )

    def __attrs_post_init__(self) -> None:
        if unsaid := isinstance(self.round_up_from, Unsaid):
            object.__setattr__(self, "round_up_from", 0)  # the checks take only a plain int
        options.check_plain_fields(self)
        options.check_name(self.name)
        options.check_card_points(self.card_points)
        if unsaid:
            in_tens = max(self.card_points) >= 10
            object.__setattr__(self, "round_up_from", Unsaid(7 if in_tens else 0))
        checks.instance(self.prices, Prices, "prices")
        if self.playoff == "none" and self.dix != "meld":
            raise InvalidInput(
                "playoff='none' needs dix='meld': melding outlasts the turned card, "
                "so a dix could not always be exchanged"
            )


CLASSIC = Rules(name="two-handed")
"""The classic game: a playoff of twelve tricks, trick points in tens, and 1,000 to win."""


def check_rules(rules: Rules) -> None:
    if not isinstance(rules, Rules):
        raise InvalidInput(
            f"rules must be two_handed.Rules, such as CLASSIC, not {checks.show(rules)}"
        )
