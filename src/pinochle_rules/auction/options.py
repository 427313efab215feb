"""One table's options and meld prices, checked when built. They are data: nothing here plays."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import Literal, cast

import attrs
from attrs import field, frozen

from pinochle_rules import checks
from pinochle_rules.auction.formulas import Formulas, read_formulas
from pinochle_rules.cards.card import CARDS, SUITS, Card, Rank
from pinochle_rules.cards.hand import Hand
from pinochle_rules.engine import options
from pinochle_rules.engine.arguments import check_in_deck
from pinochle_rules.engine.options import LARGEST_VALUE, about
from pinochle_rules.engine.tricks import MustHead
from pinochle_rules.errors import InvalidInput

Cell = int | Literal["win"]
Row = tuple[Cell, ...]


_prices = partial(about, places="the prices of a single, double, triple and quadruple meld")


def _row(cells: Sequence[Cell]) -> Row:
    return options.as_tuple(cells)


@options.described
@frozen(kw_only=True, cache_hash=True)
class MeldTable:
    """The value of every meld.

    A row prices one, two, three and four of its meld; an empty row, or a value of 0, means that
    the meld is not played. The cell ``"win"`` wins the game outright.
    """

    run: Row = field(converter=_row, metadata=_prices("A 10 K Q J of trump."))
    royal_marriage: Row = field(converter=_row, metadata=_prices("K Q of trump, outside a run."))
    marriage: Row = field(converter=_row, metadata=_prices("K Q of one plain suit."))
    run_with_marriages: Row = field(
        converter=_row,
        metadata=about(
            "One run together with 1, 2 or 3 more royal marriages.",
            cells=3,
            places="the prices of a run with one, two and three more royal marriages",
        ),
    )
    run_extra: int = field(metadata=about("Each spare trump king or queen beside one run."))
    pinochle: Row = field(converter=_row, metadata=_prices("Q of spades with J of diamonds."))
    aces: Row = field(converter=_row, metadata=_prices("An ace of every suit."))
    kings: Row = field(converter=_row, metadata=_prices("A king of every suit."))
    queens: Row = field(converter=_row, metadata=_prices("A queen of every suit."))
    jacks: Row = field(converter=_row, metadata=_prices("A jack of every suit."))
    dix: int = field(metadata=about("Each nine of trump."))
    round_robin: Row = field(
        converter=_row,
        metadata=about(
            "K Q of every suit, single and double, in place of its parts.",
            cells=2,
            places="the prices of a single and a double round robin",
        ),
    )
    court_intrigue: int = field(metadata=about("K Q J of every suit, in place of its parts."))
    menage_a_trois: bool = field(
        metadata=about("Whether a lone marriage with its jack is shown as a Menage a Trois.")
    )
    runs_count_as_marriages: bool = field(
        default=False,
        metadata=about("Whether several runs with a spare marriage count their own marriages too."),
    )

    def __attrs_post_init__(self) -> None:
        options.check_plain_fields(self)
        for name, row, cells, places in _rows(self):
            options.check_list(row, f"{name} ({places})", 0, cells)
            for cell in row:
                if not (isinstance(cell, str) and cell == "win"):
                    options.check_number(cell, f"each value of {name}, unless it is 'win',")


def _rows(table: MeldTable) -> Iterator[tuple[str, Row, int, str]]:
    """Yield each row with its name, the cells that a double deck can reach, and what they mean."""
    for option in attrs.fields(MeldTable):
        if option.type == Row:
            cells, places = option.metadata.get("cells", 4), option.metadata["places"]
            yield option.name, getattr(table, option.name), cells, places


def check_cannot_win(table: MeldTable) -> None:
    """A winning meld is worth the winning score, so a game without one can have none."""
    for name, row, _, _ in _rows(table):
        if "win" in row:
            raise InvalidInput(
                f"meld_table.{name} has a 'win', which needs a winning_score: give it a price"
            )


def check_covers_deck(table: MeldTable, copies: int) -> None:
    """Refuse a table that has no price for a meld that a hand could hold."""
    for name, row, cells, places in _rows(table):
        needed = max(1, min(cells, cells - (4 - copies)))
        if 0 < len(row) < needed:
            raise InvalidInput(
                f"meld_table.{name} is too short: with copies={copies} it needs {needed} values, "
                f"not {len(row)}. In order, they are {places}"
            )


USUAL_PLAYERS, MOST_PLAYERS = 4, 8
MOST_BIDS = 10_000
LARGEST_KITTY = 6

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


def _pairs(values: Sequence[Sequence[int]]) -> tuple[tuple[int, int], ...]:
    pairs = options.as_tuple(values)
    if isinstance(pairs, tuple) and len(pairs) <= options.LONGEST_LIST:
        pairs = tuple(map(options.as_tuple, pairs))
    return cast(tuple[tuple[int, int], ...], pairs)  # _check_ladder makes sure of it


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
        metadata=_kitty("Cards dealt face down for the declarer, 0 to 6.", high=LARGEST_KITTY),
    )
    kitty_shown: bool = field(
        default=True, metadata=_kitty("Whether everyone sees the kitty as the declarer takes it.")
    )
    trump_before_kitty: bool = field(
        default=False, metadata=_kitty("Whether trump is named before the kitty is taken.")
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

    meld_table: MeldTable = field(
        metadata=_meld('The prices. A row is for one to four of a meld, and "win" wins the game.')
    )
    min_meld: int = field(metadata=_meld("The meld that a side needs for any of it to count."))
    show_short_meld: bool = field(
        default=True, metadata=_meld("Whether a side under min_meld shows its meld all the same.")
    )
    declare_meld: bool = field(
        default=False,
        metadata=_meld("Whether players choose what to meld, and may hold some back."),
    )

    short_of_meld: Literal["unplayed", "play_on"] = field(
        default="unplayed",
        metadata=_unplayed("Whether bidders under min_meld are set at once, or after the play."),
    )
    concede: Literal["never", "dealer", "declarer"] = field(
        metadata=_unplayed("Who may give up before the lead: any declarer, or one who also dealt.")
    )
    concede_early: bool = field(
        default=False,
        metadata=_unplayed("Whether conceding is also allowed sooner, at the turn to name trump."),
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
        converter=options.numbers,
        metadata=_score("Trick points for each A, 10, K, Q, J and 9 taken."),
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
    who_saves: Literal["all", "defenders"] = field(
        default="all", metadata=_score("Who has to save: every side, or all but the bidders.")
    )
    set_penalty: Literal["bid", "double", "none"] = field(
        default="bid", metadata=_score("What it costs the bidders to be set after the play.")
    )
    formulas: Formulas = field(
        default=Formulas(),
        converter=read_formulas,
        metadata=_score('What a team scores, by outcome and role: set.bidders = "-bid - meld".'),
    )

    winning_score: int | None = field(
        metadata=_end("The score that wins, once reached, if there is one.", low=1)
    )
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
        if self.players == 2:
            raise InvalidInput(
                "players must be at least 3: two play another game, whose preset is 'two-handed'"
            )
        options.check_plain_fields(self)  # not by validators, which a host program can switch off
        options.check_name(self.name)
        _check_seating(self)
        _check_ladder(self)
        check_covers_deck(checks.instance(self.meld_table, MeldTable, "meld_table"), self.copies)
        _check_points(self)
        _check_contradictions(self)

    @property
    def deck(self) -> Hand:
        """All the cards that this game is played with."""
        return _deck(self.copies, self.nines)

    @property
    def hand_size(self) -> int:
        """How many cards each seat is dealt."""
        return (len(self.deck) - self.kitty) // self.players


@cache
def _deck(copies: int, nines: bool) -> Hand:
    return Hand([card for card in CARDS if nines or card.rank is not Rank.NINE] * copies)


def deck_counters(rules: RuleSet) -> int:
    """Return the card points in the whole deck."""
    return sum(rules.card_points[: None if rules.nines else -1]) * rules.copies * len(SUITS)


def _check_seating(rules: RuleSet) -> None:
    players, teams, cards = rules.players, rules.teams, len(rules.deck)
    if players % teams:
        fitting = checks.either(n for n in range(2, players + 1) if not players % n)
        raise InvalidInput(f"teams={teams} does not divide players={players}: try teams={fitting}")
    if rules.pass_cards and players != 2 * teams:
        raise InvalidInput(
            f"pass_cards={rules.pass_cards} needs partners, in teams of two, but players={players} "
            f"and teams={teams} make teams of {players // teams}: set pass_cards to 0"
        )
    if (cards - rules.kitty) % players:
        fitting = checks.either(range(cards % players, LARGEST_KITTY + 1, players))
        raise InvalidInput(
            f"a deck of {cards} cards (copies={rules.copies}), less kitty={rules.kitty}, does not "
            f"divide among players={players}: try kitty={fitting}"
        )


def _check_ladder(rules: RuleSet) -> None:
    options.check_list(rules.bid_steps, "bid_steps", 1, options.LONGEST_LIST)
    previous = 0
    for pair in rules.bid_steps:
        options.check_list(pair, "each (up to, step) pair of bid_steps", 2, 2)
        bound, step = pair
        options.check_number(bound, "each bound in bid_steps", low=1)
        options.check_number(step, "each step in bid_steps", low=1)
        if bound <= previous:
            raise InvalidInput(f"bid_steps must climb, but the bound {bound} follows {previous}")
        previous = bound
    if rules.min_bid > previous:
        raise InvalidInput(f"min_bid is {rules.min_bid}, but bid_steps stop at {previous}")
    if (bids := _different_bids(rules)) > MOST_BIDS:
        raise InvalidInput(
            f"bid_steps allow {bids:,} different bids with raise_by={rules.raise_by!r}; "
            f"the limit is {MOST_BIDS:,}"
        )


def _different_bids(rules: RuleSet) -> int:
    """Measure the ladder without building it."""
    if rules.raise_by == "step_or_more":
        return rules.bid_steps[-1][0] - rules.min_bid + 1
    bids, floor = 1, rules.min_bid
    for bound, step in rules.bid_steps:
        if bound > floor:
            bids, floor = bids + bound // step - floor // step, bound
    return bids


def _check_points(rules: RuleSet) -> None:
    options.check_card_points(rules.card_points)
    most = deck_counters(rules) + (rules.last_trick_points if rules.last_trick_saves else 0)
    if rules.save_points > most:
        raise InvalidInput(
            f"save_points is {rules.save_points}, but the deck holds only {most} points that count"
        )


def _check_contradictions(rules: RuleSet) -> None:
    """Refuse options that contradict each other."""
    if rules.stuck_bid is not None and rules.stuck_bid > rules.min_bid:
        raise InvalidInput(
            f"stuck_bid is {rules.stuck_bid}, which is over min_bid, {rules.min_bid}"
        )
    if rules.winning_score is None:
        check_cannot_win(rules.meld_table)
    if rules.misdeal_nines and not rules.nines:
        raise InvalidInput("misdeal_nines needs a deck with nines, but nines is false")
    if rules.first_lead == "dealers_left":
        # Both are the declarer's choices, made in place of the first lead.
        if rules.concede != "never":
            raise InvalidInput(
                f"first_lead='dealers_left' needs concede='never', not {rules.concede!r}"
            )
        if rules.moon_points:
            raise InvalidInput(
                f"first_lead='dealers_left' needs moon_points=0, not {rules.moon_points}"
            )


def check_rules(rules: RuleSet) -> None:
    if type(rules) is not RuleSet:
        if isinstance(rules, str):
            raise InvalidInput("rules must be a RuleSet, not text; use PRESETS[name] or load_rules")
        if getattr(rules, "players", None) == 2:
            raise InvalidInput("rules must be a RuleSet: for two players, look in two_handed")
        checks.instance(rules, RuleSet, "rules")


def check_hand(hand: Hand, rules: RuleSet, beside: Sequence[Card] = ()) -> None:
    """Refuse a hand that, with the cards *beside* it, could not come from the rules' deck."""
    check_rules(rules)
    check_in_deck(hand, rules.deck, beside)
