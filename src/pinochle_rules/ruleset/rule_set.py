"""One table's rules, checked when built."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from attrs import field, frozen

from pinochle_rules.cards.hand import Hand
from pinochle_rules.common import options
from pinochle_rules.common.duties import MustHead
from pinochle_rules.common.options import LARGEST_VALUE, about
from pinochle_rules.ruleset import coherence
from pinochle_rules.ruleset.deck import counters_in_deck, deck_of
from pinochle_rules.ruleset.meld_table import MeldTable

USUAL_PLAYERS, MOST_PLAYERS = 4, 8

FirstLead = Literal["declarer", "declarer_trump", "dealers_left"]

_deal = partial(about, chapter="deal")
_auction = partial(about, chapter="auction")
_kitty = partial(about, chapter="kitty")
_trump = partial(about, chapter="trump")
_exchange = partial(about, chapter="exchange")
_meld = partial(about, chapter="meld")
_unplayed = partial(about, chapter="unplayed")
_play = partial(about, chapter="play")
_score = partial(about, chapter="score")
_end = partial(about, chapter="end")


def _numbers(values: Sequence[int]) -> tuple[int, ...]:
    numbers: tuple[int, ...] = options.as_tuples(values)
    return numbers


def _pairs(values: Sequence[Sequence[int]]) -> tuple[tuple[int, int], ...]:
    pairs: tuple[tuple[int, int], ...] = options.as_tuples(values, depth=2)
    return pairs


@options.described
@frozen(kw_only=True, cache_hash=True)
class RuleSet:
    """Every option of the game. Start from a preset, and change it with ``attrs.evolve``.

    One that cannot be played raises :class:`InvalidInput`, naming the field.
    """

    name: str = field(
        default="",
        eq=False,
        metadata=about("Your club's label. It changes no rule."),
    )

    players: int = field(
        default=USUAL_PLAYERS,
        metadata=_deal("Seats at the table, 3 to 8.", low=3, high=MOST_PLAYERS),
    )
    teams: int = field(
        default=2,
        metadata=_deal(
            "Teams, whose seats take turns round the table.",
            low=2,
            high=MOST_PLAYERS,
        ),
    )
    copies: Literal[2, 4, 6] = field(metadata=_deal("Copies of each card in the deck."))
    nines: bool = field(metadata=_deal("Whether the deck has nines."))
    packet: int = field(metadata=_deal("Cards dealt to a player at a time.", low=1))

    min_bid: int = field(metadata=_auction("The lowest bid.", low=1))
    bid_steps: tuple[tuple[int, int], ...] = field(
        converter=_pairs,
        metadata=_auction(
            "Pairs of (up to, step): bids up to each bound are multiples of its step."
        ),
    )
    raise_by: Literal["any_steps", "one_step", "step_or_more"] = field(
        default="any_steps",
        metadata=_auction(
            "How far a bid may climb: any steps, just one, or one and any odd points."
        ),
    )
    must_open: bool = field(
        default=False, metadata=_auction("Whether the first seat to call has to bid.")
    )
    one_round: bool = field(default=False, metadata=_auction("Whether each seat calls only once."))
    bid_needs_marriage: bool = field(
        default=False, metadata=_auction("Whether a hand needs a marriage, in any suit, to bid.")
    )
    all_pass: Literal["stick", "ask_dealer", "redeal", "next_dealer"] = field(
        default="stick", metadata=_auction("What follows when everyone before the dealer passes.")
    )
    stuck_bid: int | None = field(
        default=None, metadata=_auction("A stuck dealer's contract, if it is not min_bid.", low=1)
    )
    misdeal_nines: int = field(
        default=0,
        metadata=_auction("The nines that let a seat throw the cards in, or 0 if none do."),
    )

    kitty: int = field(
        default=0,
        metadata=_kitty(
            "Cards dealt face down for the declarer, 0 to 6.", high=coherence.LARGEST_KITTY
        ),
    )
    kitty_shown: bool = field(
        default=True, metadata=_kitty("Whether everyone sees the kitty as the declarer takes it.")
    )
    bury_trumps: Literal["free", "announced", "never"] = field(
        default="free",
        metadata=_kitty("Whether trumps may be buried, and whether their number is then told."),
    )

    trump_needs_marriage: bool = field(
        metadata=_trump("Whether the declarer must hold the king and queen of the suit named.")
    )
    no_marriage: Literal["set", "set_after_meld", "any_suit"] = field(
        metadata=_trump("What befalls a declarer who needs a marriage and has none.")
    )

    pass_cards: int = field(
        metadata=_exchange("Cards that the declarer and partner give each other, 0 to 4.", high=4)
    )
    pass_together: bool = field(
        metadata=_exchange("Whether both choose their cards before either sees the other's.")
    )

    meld_table: MeldTable = field(metadata=_meld("What each meld is worth."))
    min_meld: int = field(metadata=_meld("The meld that a side needs for any of it to count."))
    show_short_meld: bool = field(
        default=True, metadata=_meld("Whether a side under min_meld shows its meld all the same.")
    )

    short_of_meld: Literal["unplayed", "play_on"] = field(
        default="unplayed",
        metadata=_unplayed("Whether bidders under min_meld are set at once, or after the play."),
    )
    concede: Literal["never", "dealer", "declarer"] = field(
        metadata=_unplayed("Who may give up before the lead: any declarer, or one who also dealt.")
    )
    set_if_unreachable: bool = field(
        metadata=_unplayed("Whether a bid that every trick could not make is lost without play.")
    )
    unplayed_meld: bool = field(
        metadata=_unplayed("Whether the defenders score their meld in a deal that is not played.")
    )
    unplayed_bonus: int = field(
        metadata=_unplayed("Points for the defenders in a deal that is not played.")
    )

    moon_points: int = field(
        default=0,
        metadata=_play("The prize for promising and taking every trick, or 0 if there is none."),
    )
    first_lead: FirstLead = field(
        default="declarer",
        metadata=_play("Who leads to the first trick, and whether it has to be a trump."),
    )
    must_trump: bool = field(
        metadata=_play("Whether a player who cannot follow suit has to play a trump.")
    )
    must_head: MustHead = field(
        metadata=_play("On which leads a player who follows suit has to play higher if able.")
    )
    head_after_trump: bool = field(
        metadata=_play("Whether that duty lasts once a plain lead has been trumped.")
    )
    must_overtrump: bool = field(
        metadata=_play("Whether a player who has to trump has to beat earlier trumps if able.")
    )

    card_points: tuple[int, ...] = field(
        converter=_numbers, metadata=_score("Trick points for each A, 10, K, Q, J and 9 taken.")
    )
    last_trick_points: int = field(metadata=_score("Trick points for taking the last trick."))
    save_points: int = field(
        metadata=_score("The trick points that a side needs to keep its meld.")
    )
    last_trick_saves: bool = field(
        metadata=_score("Whether the last trick's points count towards save_points.")
    )
    short_of_save: Literal["lose_meld", "lose_all"] = field(
        metadata=_score("What a side under save_points loses: its meld, or its trick points too.")
    )
    save_needs_trick: bool = field(
        default=False, metadata=_score("Whether a side has to take a trick to keep its meld.")
    )
    set_penalty: Literal["bid", "double", "none"] = field(
        default="bid", metadata=_score("What it costs the bidders to be set after the play.")
    )

    winning_score: int = field(metadata=_end("The score that wins, once reached.", low=1))
    win_needs_bid: bool = field(
        default=False, metadata=_end("Whether a team can go out only by making a bid.")
    )
    both_out: Literal["bidders", "higher"] = field(
        default="bidders", metadata=_end("Who wins when several teams go out in one deal.")
    )
    losing_score: int | None = field(
        default=None,
        metadata=_end(
            "The score, under 0, at which a team loses, if there is one.",
            low=-LARGEST_VALUE,
            high=-1,
        ),
    )
    max_deals: int | None = field(
        metadata=_end("The deals after which the higher score wins, if there is a limit.", low=1)
    )

    def __attrs_post_init__(self) -> None:
        coherence.check(self)  # not by validators, which a host program can switch off

    @property
    def deck(self) -> Hand:
        """All the cards that this game is played with."""
        return deck_of(self.copies, self.nines)


def deck_counters(rules: RuleSet) -> int:
    """Return the card points in the whole deck."""
    return counters_in_deck(rules.copies, rules.nines, rules.card_points)
