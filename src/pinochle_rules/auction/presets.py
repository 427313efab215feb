"""The ready-made rule sets. The docs say which values are sourced, ruled or assumed."""

from collections.abc import Mapping
from types import MappingProxyType

from attrs import evolve

from pinochle_rules.auction.options import MeldTable, RuleSet

YACHT_CLUB = RuleSet(
    copies=4,
    nines=False,
    packet=4,
    min_bid=50,
    bid_steps=((60, 1), (500, 5)),
    trump_needs_marriage=False,
    no_marriage="set",
    pass_cards=0,
    pass_together=False,
    meld_table=MeldTable(
        run=(15, 150, 225, "win"),
        royal_marriage=(4, 30, 60, 120),
        marriage=(2, 4, 8, 12),
        run_with_marriages=(45, 75, 135),
        run_extra=0,
        pinochle=(4, 30, 90, 160),
        aces=(10, 100, 150, 200),
        kings=(8, 80, 120, 160),
        queens=(6, 60, 90, 120),
        jacks=(4, 40, 60, 80),
        dix=0,
        round_robin=(25, 200),
        court_intrigue=33,
        menage_a_trois=True,
    ),
    min_meld=20,
    concede="dealer",
    set_if_unreachable=False,
    unplayed_meld=False,
    unplayed_bonus=0,
    must_trump=True,
    must_head="always",
    head_after_trump=False,
    must_overtrump=False,
    card_points=(1, 1, 1, 0, 0, 0),
    last_trick_points=2,
    save_points=20,
    last_trick_saves=False,
    short_of_save="lose_meld",
    winning_score=501,
    max_deals=None,
)
"""The Joseph R. Pearson Yacht and Polo Club's game: rich meld, 20 to get down and 20 to save."""

BIG_MIKE = evolve(
    YACHT_CLUB,
    packet=5,
    trump_needs_marriage=True,
    meld_table=evolve(
        YACHT_CLUB.meld_table,
        run=(15, 150, 225, 300),
        royal_marriage=(4, 8, 12, 16),
        marriage=(2, 4, 6, 8),
        run_with_marriages=(),
        pinochle=(4, 30, 60, 90),
        round_robin=(),
        court_intrigue=0,
        menage_a_trois=False,
    ),
    min_meld=0,
    concede="never",
    must_overtrump=True,
    save_points=0,
    last_trick_saves=True,
    winning_score=500,
)
"""Big Mike's default table: a marriage to name trump, strict play, and no minimums."""

TWENTY_TWENTY = evolve(
    BIG_MIKE,
    no_marriage="set_after_meld",
    min_meld=20,
    concede="declarer",
    set_if_unreachable=True,
    unplayed_meld=True,
    save_points=20,
    short_of_save="lose_all",
)
"""A double-deck game as many clubs play it, needing 20 in meld and 20 in tricks."""

SINGLE_DECK = evolve(
    BIG_MIKE,
    copies=2,
    nines=True,
    packet=3,
    min_bid=250,
    bid_steps=((2000, 10),),
    trump_needs_marriage=False,
    pass_cards=4,
    meld_table=evolve(
        BIG_MIKE.meld_table,
        run=(150, 1500),
        royal_marriage=(40, 80),
        marriage=(20, 40),
        pinochle=(40, 300),
        aces=(100, 1000),
        kings=(80, 800),
        queens=(60, 600),
        jacks=(40, 400),
        dix=10,
    ),
    concede="declarer",
    set_if_unreachable=True,
    unplayed_meld=True,
    card_points=(10, 10, 10, 0, 0, 0),
    last_trick_points=10,
    save_points=10,
    winning_score=1500,
)
"""Partnership auction Pinochle with 48 cards, an exchange of four, and scores in tens."""

SINGLE_DECK_ONES = evolve(
    SINGLE_DECK,
    min_bid=25,
    bid_steps=((200, 1),),
    meld_table=evolve(
        SINGLE_DECK.meld_table,
        run=(15, 150),
        royal_marriage=(4, 8),
        marriage=(2, 4),
        pinochle=(4, 30),
        aces=(10, 100),
        kings=(8, 80),
        queens=(6, 60),
        jacks=(4, 40),
        dix=1,
    ),
    card_points=(1, 1, 1, 0, 0, 0),
    last_trick_points=1,
    save_points=1,
    winning_score=150,
)
"""The single-deck game with its scores in ones: bids from 25, and a game of 150."""

THREE_HANDED = evolve(
    SINGLE_DECK,
    players=3,
    teams=3,
    kitty=3,
    bury_trumps="announced",
    pass_cards=0,
    save_points=0,
    save_needs_trick=True,
)
"""Three players, each alone, with a single deck and a kitty of three."""

SIX_HANDED = evolve(TWENTY_TWENTY, players=6, copies=6, min_bid=75, last_trick_points=3)
"""Two teams of three, with a triple deck of 120 cards."""

PRESETS: Mapping[str, RuleSet] = MappingProxyType(
    {
        "yacht-club": YACHT_CLUB,
        "big-mike": BIG_MIKE,
        "twenty-twenty": TWENTY_TWENTY,
        "single-deck": SINGLE_DECK,
        "single-deck-ones": SINGLE_DECK_ONES,
        "three-handed": THREE_HANDED,
        "six-handed": SIX_HANDED,
    }
)
"""Every preset of the auction game, by the name that rule files and the command line use."""
