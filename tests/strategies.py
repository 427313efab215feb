"""Hypothesis strategies for rule sets and hands."""

import copy
import random

from attrs import evolve
from hypothesis import strategies as st

import pinochle_rules as pr
from pinochle_rules.auction.formulas import ROLES
from support import FIRST_PRESETS

presets = st.sampled_from(list(FIRST_PRESETS.values()))
seeds = st.integers(0, 2**32)
suits = st.sampled_from(pr.Suit)


def _row(cells):
    cell = st.sampled_from([0, 2, 4, 6, 15, 30, 40, 100, 150, 300, "win"])
    return st.just(()) | st.tuples(*[cell] * cells)


odd_tables = st.builds(
    pr.MeldTable,
    **dict.fromkeys(
        ["run", "royal_marriage", "marriage", "pinochle", "aces", "kings", "queens", "jacks"],
        _row(4),
    ),
    run_with_marriages=_row(3),
    round_robin=_row(2),
    run_extra=st.sampled_from([0, 2, 40]),
    dix=st.integers(0, 2),
    court_intrigue=st.sampled_from([0, 33, 90]),
    menage_a_trois=st.booleans(),
)
"""Tables that no club would play: rows that fall, have gaps, or win the game."""


@st.composite
def house_rules(draw):
    """Any playable mix of options, with a limit on deals so that games end."""
    base = draw(presets)
    tables = st.sampled_from([base.meld_table, pr.YACHT_CLUB.meld_table]) | odd_tables
    table = draw(tables)
    flags = [
        "nines",
        "trump_needs_marriage",
        "pass_together",
        "set_if_unreachable",
        "unplayed_meld",
        "must_trump",
        "head_after_trump",
        "must_overtrump",
        "last_trick_saves",
    ]
    return evolve(
        base,
        **{flag: draw(st.booleans()) for flag in flags},
        copies=draw(st.sampled_from([2, 4] if len(table.run) != 2 else [2])),
        meld_table=table,
        packet=draw(st.integers(1, 7)),
        min_bid=draw(st.sampled_from([1, 20, 50, 70])),
        bid_steps=draw(st.sampled_from([((60, 1), (100, 5)), ((75, 25),), ((30, 2), (90, 7))])),
        no_marriage=draw(st.sampled_from(["set", "set_after_meld", "any_suit"])),
        pass_cards=draw(st.sampled_from([0, 0, 1, 2, 3, 4])),
        min_meld=draw(st.sampled_from([0, 0, 20])),
        concede=draw(st.sampled_from(["never", "dealer", "declarer"])),
        unplayed_bonus=draw(st.sampled_from([0, 25])),
        must_head=draw(st.sampled_from(["always", "trump", "never"])),
        card_points=draw(st.sampled_from([(1, 1, 1, 0, 0, 0), (11, 10, 4, 3, 2, 1)])),
        last_trick_points=draw(st.sampled_from([0, 2, 10])),
        save_points=draw(st.sampled_from([0, 1, 20])),
        short_of_save=draw(st.sampled_from(["lose_meld", "lose_all"])),
        winning_score=draw(st.sampled_from([60, 500])),
        max_deals=draw(st.integers(1, 3)),
    )


rule_sets = presets | house_rules()
"""The four-handed games of the first release."""


@st.composite
def _seatings(draw, rules):
    players = draw(st.sampled_from([4, 4, 3, 3, 5, 6, 7, 8]))
    teams = draw(st.sampled_from([n for n in range(2, players + 1) if players % n == 0]))
    copies = draw(st.sampled_from([2, 2, 4, 6])) if rules.copies == 4 else 2
    cards = len(rules.deck) // rules.copies * copies
    return evolve(
        rules,
        players=players,
        teams=teams,
        copies=copies,
        kitty=draw(st.sampled_from([n for n in range(7) if (cards - n) % players == 0])),
        kitty_shown=draw(st.booleans()),
        bury_trumps=draw(st.sampled_from(["free", "announced", "never"])),
        pass_cards=min(rules.pass_cards, 2 if copies == 6 else 4) * (players == 2 * teams),
        save_points=min(rules.save_points, 20),
    )


@st.composite
def _formulas(draw):
    rng = random.Random(draw(seeds))
    sums = ["0", "total", "-bid - meld", "total + bid", "25 + total", "-2 * bid", "tricks + 3 meld"]
    return {
        outcome: {role: rng.choice(sums) for role in roles if rng.random() < 0.5}
        for outcome, roles in ROLES.items()
    }


formulas = _formulas()


@st.composite
def any_options(draw):
    """Any playable mix of every option, at any table."""
    rules = draw(house_rules())
    flags = ["must_open", "one_round", "bid_needs_marriage", "save_needs_trick", "win_needs_bid"]
    flags += ["declare_meld", "concede_early", "trump_before_kitty"]
    can_win = "'win'" in repr(rules.meld_table)
    first_lead = draw(st.sampled_from(["declarer", "declarer_trump", "dealers_left"]))
    declarer_leads = first_lead != "dealers_left"
    rules = evolve(
        rules,
        **{flag: draw(st.sampled_from([False, False, True])) for flag in flags},
        raise_by=draw(st.sampled_from(["any_steps", "one_step", "step_or_more"])),
        all_pass=draw(st.sampled_from(["stick", "ask_dealer", "redeal", "next_dealer"])),
        stuck_bid=draw(st.none() | st.integers(1, rules.min_bid)),
        misdeal_nines=draw(st.sampled_from([0, 0, 3, 5])) * rules.nines,
        meld_table=evolve(rules.meld_table, runs_count_as_marriages=draw(st.booleans())),
        short_of_meld=draw(st.sampled_from(["unplayed", "play_on"])),
        show_short_meld=draw(st.booleans()),
        first_lead=first_lead,
        moon_points=draw(st.sampled_from([0, 30, 500])) * declarer_leads,
        concede=rules.concede if declarer_leads else "never",
        set_penalty=draw(st.sampled_from(["bid", "double", "none"])),
        who_saves=draw(st.sampled_from(["all", "defenders"])),
        formulas=draw(st.just({}) | formulas),
        winning_score=draw(st.sampled_from([rules.winning_score] * 2 + [None] * (not can_win))),
        both_out=draw(st.sampled_from(["bidders", "higher"])),
        losing_score=draw(st.sampled_from([None, -1, -100])),
    )
    return draw(_seatings(rules))


any_rules = st.sampled_from(list(pr.PRESETS.values())) | any_options() | any_options()

json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 5)
    | st.integers()
    | st.floats()
    | st.text(max_size=5)
    | st.sampled_from(["AS", "9H", "H", "pass", "play AS", "play", "over", "none", "win"]),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=5,
)


def _places(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, (dict, list)):
            yield from _places(value)


@st.composite
def damaged(draw, data):
    """A copy of JSON data with one value, anywhere in it, replaced or removed."""
    data = copy.deepcopy(data)
    holder, key = random.Random(draw(seeds)).choice(list(_places(data)))
    if draw(st.integers(0, 4)):
        holder[key] = draw(json_values)
    else:
        del holder[key]
    return data
